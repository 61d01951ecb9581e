"""Prints the rulebook: the built pages that make sense on paper, joined into one."""

import posixpath
import re
import subprocess
import tempfile
from collections.abc import Iterator
from html import unescape
from pathlib import Path

import htpy as h
import yaml
from markupsafe import Markup

from gaolkit.site.book import current_book
from gaolkit.site.errors import SiteError
from gaolkit.site.runtime import live_folder

_MAIN = re.compile(r"<main[^>]*>(.*)</main>", re.S)
_TITLE = re.compile(r"<h1>(.*?)<a class", re.S)
_NOT_PRINTED = re.compile(r'<noscript>.*?</noscript>|<a class="headerlink".*?</a>', re.S)
_LINK = re.compile(r'href="(?![a-z]+:)([^"#]*)#?([^"]*)"')
# These pages are there to be played, and a still of them teaches nothing.
_SCREEN_ONLY = re.compile(
    r"(play|resolver?|planner|first-game|lessons.*|library|api)$|^keeping/|^workshop/(?!findings)"
)


def write_pdf(site: Path, chromium: str) -> None:
    joined, pdf = site / "print.html", site / current_book().pdf_name
    joined.write_text(str(_document(site)), encoding="utf-8")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # The sandbox cannot start as root or in most containers, and these are our own files.
        flags = "headless no-sandbox no-pdf-header-footer generate-pdf-document-outline"
        command = [chromium, *(f"--{flag}" for flag in flags.split())]
        command += ["--disable-background-networking", f"--user-data-dir={profile}"]
        command += [f"--print-to-pdf={pdf}", joined.resolve().as_uri()]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    joined.unlink()
    if not pdf.exists():
        raise SiteError(f"Chromium could not print the book: {done.stderr.strip()[-300:]}")


def _parts() -> Iterator[tuple[str, list[str]]]:
    contents = yaml.safe_load((current_book().folder / "_toc.yml").read_bytes())
    for part in contents.get("parts") or [{"chapters": contents.get("chapters", ())}]:
        pages = [c["file"] for c in part["chapters"] if not _SCREEN_ONLY.search(c["file"])]
        if pages:
            yield part.get("caption", ""), pages


def _document(site: Path) -> h.Element:
    book, parts = current_book(), dict(_parts())
    bodies = {page: _body(site, page) for pages in parts.values() for page in pages}

    def entry(page: str) -> h.Element:
        (title,) = _TITLE.findall((site / f"{page}.html").read_text(encoding="utf-8"))
        return h.li[h.a(href=f"#{page}")[unescape(title)]]

    return h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            h.title[book.title],
            h.link(rel="stylesheet", href=f"{live_folder()}book.css"),
        ],
        h.body(".bound")[
            h.main[
                h.header(".title-page")[
                    h.img(src="_static/icon.svg", alt=""),
                    h.p(".wordmark")[book.title],
                    h.p[book.subtitle],
                    h.nav[
                        (
                            h.div[h.b[title], h.ul[map(entry, pages)]]
                            for title, pages in parts.items()
                        )
                    ],
                ],
                (h.article(id=page)[body] for page, body in bodies.items()),
            ]
        ],
    ]


def _body(site: Path, page: str) -> Markup:
    def within(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), link[1]))
        return f'href="#{link[2] or target.removesuffix(".html")}"'

    (main,) = _MAIN.findall((site / f"{page}.html").read_text(encoding="utf-8"))
    return Markup(_LINK.sub(within, _NOT_PRINTED.sub("", main)))
