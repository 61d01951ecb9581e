"""Where Python's HTML is being shown, which decides where its links lead and who styles it."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape, unescape

from gaolkit.panels.display.styles import STYLE_TAG
from gaolkit.panels.display.trimming import with_own_styles
from gaolkit.panels.text.statements import ROOT
from gaolkit.systems.registry import SYSTEMS

LOCAL_SITE = "http://127.0.0.1:8028/"
"""Where `gaolkit book` serves the book."""
LEDGER = ".gaolkit-chapters.json"
"""The file at the top of a reader's copy, which records the chapters that were put there."""

_LINK = re.compile(f'href="(?:{ROOT}|{re.escape(LOCAL_SITE)})([^"]*)"')


@dataclass(frozen=True)
class DisplayContext:
    """By default, anybody's notebook."""

    site: str = LOCAL_SITE
    page: str = ""
    """The chapter that this is, such as "moat/rules"."""
    has_styles: bool = False
    has_neighbours: bool = False
    """Whether the other chapters are there, as notebooks."""
    is_live: bool = True
    """False while a book is built, when no page is listening to the widgets."""

    def address(self, target: str) -> str:
        """Where "moat/rules.html#moat-win" is from here."""
        page, mark, anchor = target.partition("#")
        if not self.has_neighbours:
            return self.site + target
        here = posixpath.dirname(self.page) or "."
        path = posixpath.relpath(re.sub(r"\.html$", ".ipynb", page), here)
        is_cell = anchor and "/" not in anchor  # and not a panel's data
        return f"{path}#cell-id={anchor}" if is_cell else path + mark + anchor

    def linked(self, html: str) -> str:
        return _LINK.sub(lambda found: f'href="{escape(self.address(unescape(found[1])))}"', html)

    def anchored(self, link: str) -> str:
        """Where a chapter's link to "#anchor" leads, which may be to a rule in another chapter."""
        if not (self.page and link.startswith("#")):
            return link
        system = SYSTEMS.find(lambda each: link[1:] in each.rules)
        return self.address(f"{system.rules[link[1:]].page if system else self.page}.html{link}")

    def fitted(self, html: str) -> str:
        """A `div` as it should be sent."""
        return self.linked(
            f"{STYLE_TAG}</style>{html}" if self.has_styles else with_own_styles(html)
        )


_entered = [DisplayContext()]


def here() -> DisplayContext:
    return _entered[-1]


def enter(context: DisplayContext) -> None:
    _entered.append(context)


@contextmanager
def within(context: DisplayContext) -> Iterator[None]:
    enter(context)
    try:
        yield
    finally:
        _entered.pop()
