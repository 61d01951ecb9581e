"""Finds links within the built site that lead nowhere."""

from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit


class _Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids: set[str] = set()
        self.links: set[str] = set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name == "id":
                self.ids.add(value)
            elif value and name in ("href", "src"):
                self.links.add(value)


def broken_links(site: Path, *, still_to_come: tuple[str, ...] = ()) -> Iterator[str]:
    pages = {path.resolve(): _Page(path) for path in sorted(site.rglob("*.html"))}
    for path, page in pages.items():
        for link in sorted(page.links):
            parts = urlsplit(link)
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            if parts.scheme or parts.netloc or target.name in still_to_come:
                continue
            # A fragment with "/" is a panel's data, not an anchor.
            anchor = "" if "/" in parts.fragment else unquote(parts.fragment)
            found = target.is_file() and target.is_relative_to(site.resolve())
            if not found or (anchor and target in pages and anchor not in pages[target].ids):
                yield f"{path.relative_to(site.resolve())} has a broken link to {link}"
