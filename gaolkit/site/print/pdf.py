"""Prints the rulebook: the built pages that make sense on paper, joined into one."""

import os
import posixpath
import re
import shutil
import subprocess
from html import unescape
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

import htpy as h
from bs4 import BeautifulSoup
from markupsafe import Markup
from pypdf import PdfReader

from gaolkit.site.book import current_book
from gaolkit.site.errors import SiteError
from gaolkit.site.order import pages_of
from gaolkit.site.print.stills import parsed, still
from gaolkit.site.runtime.sealing import live_folder

_MAIN = re.compile(r"<main[^>]*>(.*)</main>", re.S)
_TITLE = re.compile(r"<h1>(.*?)<a class", re.S)
_NOT_PRINTED = re.compile(r'<noscript>.*?</noscript>|<a class="headerlink".*?</a>', re.S)
_LINK = re.compile(r'href="(?![a-z]+:)([^"#]*)#?([^"]*)"')
_NOT_FOR_PRINT = shutil.ignore_patterns("*.html", "*.zip", "*.bin", "_pyodide", "_sources")
_OFF_PAPER = ".gaol-panel:has(+ .on-paper), .new-edition, .folded-code, .tag_needs-lab, .to-example"
# These pages are there to be played, and a still of them teaches nothing.
_SCREEN_ONLY = re.compile(
    r"(play|first-game|lessons.*|puzzles|library|api)$"
    r"|^keeping/|^workshop/(?!findings)"
)


def write_pdf(site: Path, chromium: str) -> None:
    document = parsed(str(_document(site)))
    _suit_to_paper(document)
    # A Chromium from a snap sees the home folder, but no hidden one and not the system's /tmp.
    home = Path.home() if os.access(Path.home(), os.W_OK) else None
    with TemporaryDirectory(prefix="gaolkit-print-", dir=home, ignore_cleanup_errors=True) as name:
        copy = shutil.copytree(site, Path(name, "site"), ignore=_NOT_FOR_PRINT)
        # Chromium cannot count the page that a link leads to, so a first printing finds out.
        draft = PdfReader(_print(document, copy, chromium))
        pages = {unquote(key).lstrip("/"): at for key, at in draft.named_destinations.items()}
        for entry in document.select(".title-page li a"):
            number = draft.get_destination_page_number(pages[str(entry["href"])[1:]]) or 0
            entry.select(".folio")[0].string = str(number + 1)
        shutil.copyfile(_print(document, copy, chromium), site / current_book().pdf_name)


def _suit_to_paper(document: BeautifulSoup) -> None:
    """No control is left, and no link that leads nowhere."""
    for unprinted in document.select(_OFF_PAPER):
        unprinted.decompose()
    for entry in document.select(".entry"):  # links lead to the rule in its chapter
        del entry["id"]
    for panel in document.select(".gaol-panel"):
        still(panel)
    places = {f"#{element['id']}" for element in document.select("[id]")}
    for link in document.select('a[href^="#"]'):
        if link["href"] not in places:
            link.name, link.attrs = "span", {"class": " ".join(link.get_attribute_list("class"))}


def _print(document: BeautifulSoup, folder: Path, chromium: str) -> Path:
    joined, pdf = folder / "print.html", folder / "print.pdf"
    joined.write_text(str(document), encoding="utf-8")
    pdf.unlink(missing_ok=True)
    # The sandbox cannot start as root or in most containers, and these are our own files.
    flags = "headless no-sandbox no-pdf-header-footer generate-pdf-document-outline"
    command = [chromium, *(f"--{flag}" for flag in flags.split())]
    command += ["--disable-background-networking", f"--user-data-dir={folder.parent / 'profile'}"]
    command += [f"--print-to-pdf={pdf}", joined.resolve().as_uri()]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if not pdf.exists():
        raise SiteError(f"Chromium could not print the book: {done.stderr.strip()[-300:]}")
    return pdf


def _parts() -> dict[str, list[str]]:
    parts: dict[str, list[str]] = {}
    for page in pages_of(current_book())[1:]:  # the title page stands for the front page
        if page.is_listed and not _SCREEN_ONLY.search(page.name):
            parts.setdefault(page.part, []).append(page.name)
    return parts


def _document(site: Path) -> h.Element:
    book, parts = current_book(), _parts()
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
                    h.p[str(book.config["subtitle"])],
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
