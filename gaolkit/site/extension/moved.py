"""Keeps the addresses of pages that have moved, which a book lists in its `_config.yml`."""

import json
from pathlib import Path

import htpy as h
from markupsafe import Markup
from sphinx.util.osutil import relative_uri

from gaolkit.files.writing import write_atomically
from gaolkit.site.book import Book
from gaolkit.site.runtime.sealing import DRAFT

_FORWARD = "location.replace({} + location.search + (location.hash || {}))"


def write_forwards(site: Path, book: Book) -> None:
    """A small page at each old address, which passes on the query and the fragment."""
    for old, new in book.moved.items():
        page, mark, anchor = new.partition("#")
        target, styles = (relative_uri(old, to) for to in (f"{page}.html", f"{DRAFT}book.css"))
        script = _FORWARD.format(json.dumps(target), json.dumps(mark + anchor))
        address = target + mark + anchor
        html = h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.title[book.title],
                h.script[Markup(script)],
                h.noscript[h.meta(http_equiv="refresh", content=f"0; url={address}")],
                h.link(rel="canonical", href=target),
                # The offline copy takes only pages that name its own release's folder.
                h.link(rel="stylesheet", href=styles),
            ],
            h.body[h.main[h.p["This page ", h.a(href=address)["has moved"], "."]]],
        ]
        write_atomically(site / f"{old}.html", str(html))
