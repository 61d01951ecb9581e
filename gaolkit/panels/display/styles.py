"""The CSS, joined into cascade layers, with each game's kept to what that game draws."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from gaolkit.core.data import data_path
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.system import System, fault_in, report

STYLE_TAG = "<style data-gaol>"

GROUPS = ("container", "layer", "media", "supports")
# JupyterLab's styles are in no layer, so they would beat all of ours. This sends a panel back to
# the layers. Its rivals leave the inside of a drawing alone.
_SHIELD = ".gaol:not(#_), .gaol :not(#_, svg *) { all: revert-layer; }"
# A string, which is kept, or a comment or the space that lays a line out.
_SPARE = re.compile(r"""("[^"\n]*"|'[^'\n]*')|/\*.*?\*/|(?<=[{};,])\s+| (?={)""", re.S)


def layered(page: Iterable[Path] = ()) -> str:
    """The sheets of a `page`, the panels' and the games'. A later layer beats an earlier one.

    Shared sheets whose names start with "z-" go in the last layer, so as to overrule any game.
    """
    page, panels = list(page), sorted(data_path("widgets/css").glob("*.css"))
    last = [sheet for sheet in (*panels, *page) if sheet.name.startswith("z-")]
    layers = {
        "page": [_read(sheet) for sheet in page if sheet not in last],
        "panels": [_read(sheet) for sheet in panels if sheet not in last],
        "games": [scoped(system) for system in SYSTEMS.values()],
        "overrides": [_read(sheet) for sheet in last],
    }
    return "".join(f"@layer gaol-{name} {{\n{''.join(css)}}}\n" for name, css in layers.items())


@cache
def stylesheet() -> str:
    """The panels' CSS, for a page that is not ours."""
    host = _read(data_path("widgets/notebook/host.css"))
    return _SPARE.sub(lambda found: found[1] or "", layered() + _SHIELD + host)


def styled(html: str) -> str:
    """HTML that looks right in a notebook. The book's build takes the style out again."""
    return f"{STYLE_TAG}{stylesheet()}</style>{html}"


def unstyled(html: str) -> str:
    return html.partition("</style>")[2] if html.startswith(STYLE_TAG) else html


def scoped(system: System) -> str:
    """A game's CSS, which reaches only into elements that carry its name as `data-system`.

    The selectors are rewritten, as Safari has `@scope` only from 17.4. `.gaol` is that element.
    """
    scope = f'[data-system="{system.name}"]'

    def within(selector: Selector) -> str:
        if "gaol" in selector.classes:
            return re.sub(r"\.gaol(?![\w-])", scope, selector.text)
        return selector.text if selector.text.startswith("@") else f"{scope} {selector.text}"

    try:
        return "".join(rewritten(_read(Path(sheet)), within) for sheet in system.styles)
    except (OSError, UnicodeError) as error:
        report(fault_in(f"The game {system.name}'s styles", error))
        return ""


class Selector(NamedTuple):
    """The head of a rule such as `@keyframes` counts as one."""

    text: str
    classes: frozenset[str]
    """Those without which it cannot match."""


def rewritten(css: str, change: Callable[[Selector], str]) -> str:
    """CSS with each selector changed. One that becomes no text is left out."""

    def rule(head: str | list[Selector], body: str) -> str:
        if isinstance(head, list):
            selectors = ",".join(filter(None, map(change, head)))
            return selectors and f"{selectors}{{{body}}}"
        inner = rewritten(body, change)
        # Layers rank as they first appear, so even an empty one stays.
        return f"{head}{{{inner}}}" if inner or head.startswith("@layer") else ""

    return "".join(rule(*each) for each in _rules(css))


@cache
def _rules(css: str) -> list[tuple[str | list[Selector], str]]:
    """Each rule's selectors, or the head of a group of rules, and what stands in its braces."""
    import tinycss2  # a browser has the page's stylesheet, and never comes here

    def head(rule: Any) -> str | list[Selector]:
        if rule.type == "at-rule":
            text = f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}"
            return text if rule.lower_at_keyword in GROUPS else [Selector(text, frozenset())]
        parts = groupby(rule.prelude, lambda token: token == ",")
        return [selector(list(tokens)) for is_comma, tokens in parts if not is_comma]

    def selector(tokens: list[Any]) -> Selector:
        classes = frozenset(token.value for before, token in pairwise(tokens) if before == ".")
        return Selector(tinycss2.serialize(tokens).strip(), classes)

    rules = (rule for rule in tinycss2.parse_stylesheet(css) if getattr(rule, "content", None))
    return [(head(rule), tinycss2.serialize(rule.content)) for rule in rules]


def _read(sheet: Path) -> str:
    return sheet.read_text(encoding="utf-8")
