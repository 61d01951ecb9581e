"""Finds links within the built site that lead nowhere."""

import posixpath
from collections.abc import Container, Iterator, Mapping
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import unquote, urlsplit


class Links(NamedTuple):
    ids: set[str]
    targets: set[str]


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found = Links(set(), set())

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name == "id":
                self.found.ids.add(value)
            elif value and name in ("href", "src"):
                self.found.targets.add(value)


def links_in(html: str) -> Links:
    reader = _Reader()
    reader.feed(html)
    return reader.found


def broken_links(pages: Mapping[str, Links], files: Container[str]) -> Iterator[str]:
    """Pages and files go by their paths within the site."""
    for name, page in pages.items():
        for link in sorted(page.targets):
            parts = urlsplit(link)
            if parts.scheme or parts.netloc:
                continue
            path = posixpath.join(posixpath.dirname(name), unquote(parts.path))
            target = posixpath.normpath(path) if parts.path else name
            # A fragment with "/" is a panel's data, not an anchor.
            anchor = "" if "/" in parts.fragment else unquote(parts.fragment)
            if target not in files or (
                anchor and target in pages and anchor not in pages[target].ids
            ):
                yield f"{name} has a broken link to {link}"
