"""What lies round a piece of HTML that Python shows: where its links lead, and who styles it."""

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

_LINK = re.compile(f'href="(?:{ROOT}|{re.escape(LOCAL_SITE)})([^"]*)"')
_ANCHOR = re.compile(r"\]\(#([\w-]+)\)")


@dataclass(frozen=True)
class Surroundings:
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
        page, _, anchor = target.partition("#")
        if not self.has_neighbours or "/" in anchor:  # that is a panel's data, for the site
            return self.site + target
        here = posixpath.dirname(self.page) or "."
        path = posixpath.relpath(re.sub(r"\.html$", ".ipynb", page), here)
        return path + f"#cell-id={anchor}" * bool(anchor)

    def linked(self, html: str) -> str:
        return _LINK.sub(lambda found: f'href="{escape(self.address(unescape(found[1])))}"', html)

    def with_rule_links(self, markdown: str) -> str:
        """A chapter's "[words](#anchor)", which only the site's build would resolve by itself."""

        def resolved(found: re.Match[str]) -> str:
            system = SYSTEMS.find(lambda each: found[1] in each.rules)
            page = system.rules[found[1]].page if system else self.page
            return f"]({self.address(f'{page}.html#{found[1]}')})"

        return _ANCHOR.sub(resolved, markdown) if self.page else markdown

    def fitted(self, html: str) -> str:
        """A `div` as it should be sent."""
        return self.linked(
            f"{STYLE_TAG}</style>{html}" if self.has_styles else with_own_styles(html)
        )


_entered = [Surroundings()]


def here() -> Surroundings:
    return _entered[-1]


def enter(surroundings: Surroundings) -> None:
    _entered.append(surroundings)


@contextmanager
def within(surroundings: Surroundings) -> Iterator[None]:
    enter(surroundings)
    try:
        yield
    finally:
        _entered.pop()
