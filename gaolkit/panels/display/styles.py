"""The CSS, joined into cascade layers, with each game's kept to what that game draws."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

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
    import tinycss2  # a browser has the page's stylesheet, and never comes here

    scope = f'[data-system="{system.name}"]'

    def selectors(tokens: list[Any]) -> str:
        found: list[list[str]] = [[]]
        for token in tokens:
            if token == ",":
                found.append([])
            elif token.type == "ident" and token.value == "gaol" and found[-1][-1:] == ["."]:
                found[-1][-1] = scope
            else:
                found[-1].append(token.serialize())
        return ", ".join(
            f"{scope} " * (scope not in each) + "".join(each).strip() for each in found
        )

    def rules(source: Any) -> Iterable[str]:
        for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                yield f"{selectors(rule.prelude)} {{{tinycss2.serialize(rule.content)}}}\n"
            elif rule.type == "at-rule" and rule.lower_at_keyword in GROUPS and rule.content:
                head = f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}"
                yield f"{head}{{\n{''.join(rules(rule.content))}}}\n"
            elif rule.type == "at-rule":
                yield rule.serialize()

    try:
        return "".join(css for sheet in system.styles for css in rules(_read(Path(sheet))))
    except (OSError, UnicodeError) as error:
        report(fault_in(f"The game {system.name}'s styles", error))
        return ""


def _read(sheet: Path) -> str:
    return sheet.read_text(encoding="utf-8")
