"""Prints the rulebook: the built pages that make sense on paper, joined into one."""

import posixpath
import re
import subprocess
import tempfile
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import htpy as h
import yaml
from bs4 import BeautifulSoup
from markupsafe import Markup
from pypdf import PdfReader

from gaolkit.site.book import current_book
from gaolkit.site.errors import SiteError
from gaolkit.site.print.stills import parsed, still
from gaolkit.site.runtime.sealing import live_folder

_MAIN = re.compile(r"<main[^>]*>(.*)</main>", re.S)
_TITLE = re.compile(r"<h1>(.*?)<a class", re.S)
_NOT_PRINTED = re.compile(r'<noscript>.*?</noscript>|<a class="headerlink".*?</a>', re.S)
_LINK = re.compile(r'href="(?![a-z]+:)([^"#]*)#?([^"]*)"')
# These pages are there to be played, and a still of them teaches nothing.
_SCREEN_ONLY = re.compile(
    r"(play|resolver?|planner|first-game|lessons.*|puzzles|library|api)$"
    r"|^keeping/|^workshop/(?!findings)"
)


def write_pdf(site: Path, chromium: str) -> None:
    document, pdf = parsed(str(_document(site))), site / current_book().pdf_name
    _suit_to_paper(document)
    # Chromium cannot count the page that a link leads to, so a first printing finds out.
    _print(document, pdf, chromium)
    draft = PdfReader(pdf)
    pages = {unquote(name).lstrip("/"): place for name, place in draft.named_destinations.items()}
    for entry in document.select(".title-page li a"):
        number = draft.get_destination_page_number(pages[str(entry["href"])[1:]]) or 0
        entry.select(".folio")[0].string = str(number + 1)
    _print(document, pdf, chromium)


def _suit_to_paper(document: BeautifulSoup) -> None:
    """No control is left, and no link that leads nowhere."""
    for unprinted in document.select(".gaol-panel:has(+ .on-paper), .new-edition, .folded-code"):
        unprinted.decompose()
    for panel in document.select(".gaol-panel"):
        still(panel)
    places = {f"#{element['id']}" for element in document.select("[id]")}
    for link in document.select('a[href^="#"]'):
        if link["href"] not in places:
            link.name, link.attrs = "span", {"class": " ".join(link.get_attribute_list("class"))}


def _print(document: BeautifulSoup, pdf: Path, chromium: str) -> None:
    joined = pdf.with_name("print.html")
    joined.write_text(str(document), encoding="utf-8")
    pdf.unlink(missing_ok=True)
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
        return h.li[h.a(href=f"#{page}")[unescape(title), h.span(".folio")["0"]]]

    return h.html(lang="en")[
        h.head[
            h.meta(charset="utf-8"),
            h.title[book.title],
            h.link(rel="stylesheet", href=f"{live_folder(site)}book.css"),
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
