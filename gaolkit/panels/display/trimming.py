"""The few styles that one piece of HTML needs, so that it can carry them and stay small."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from gaolkit.panels.display.styles import GROUPS, STYLE_TAG, stylesheet

_NAMES = re.compile(r'(?:class|data-system)="([^"]*)"')


class _Selector(NamedTuple):
    start: str
    pseudo_element: str
    needs: frozenset[str]
    """The classes, and the game, without which it cannot match."""

    def confined(self, within: str) -> str:
        is_palette = not self.needs and self.start.startswith((":root", "body"))
        is_the_hosts = self.start.startswith(".jp-")
        return self.start + within * (not is_palette and not is_the_hosts) + self.pseudo_element


def with_own_styles(html: str) -> str:
    """A `div` after its styles. They reach nothing else, so no two pieces upset each other."""
    names = frozenset(" ".join(_NAMES.findall(html)).split())
    mark = f'data-styles="{zlib.crc32(" ".join(sorted(names)).encode()):x}"'
    css = "".join(_kept(_rules(), names, f":where([{mark}],[{mark}] *)"))
    return f"{STYLE_TAG}{css}</style><div {mark}{html.removeprefix('<div')}"


def _kept(rules: list[tuple[Any, Any]], names: frozenset[str], within: str) -> Iterator[str]:
    for head, body in rules:
        if isinstance(body, list):
            inner = "".join(_kept(body, names, within))
            if inner or head.startswith("@layer"):  # layers rank as they first appear
                yield f"{head}{{{inner}}}"
        elif wanted := [each for each in head if each.needs <= names]:
            yield f"{','.join(each.confined(within) for each in wanted)}{{{body}}}"


@cache
def _rules() -> list[tuple[Any, Any]]:
    import tinycss2  # a browser has the page's stylesheet, and never comes here

    def parsed(source: Any) -> Iterator[tuple[Any, Any]]:
        for rule in tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True):
            if rule.type == "qualified-rule":
                yield list(_selectors(rule.prelude)), tinycss2.serialize(rule.content)
            elif rule.type == "at-rule" and rule.lower_at_keyword in GROUPS and rule.content:
                head = f"@{rule.at_keyword}{tinycss2.serialize(rule.prelude)}"
                yield head, list(parsed(rule.content))

    return list(parsed(stylesheet()))


def _selectors(tokens: list[Any]) -> Iterator[_Selector]:
    parts: list[list[Any]] = [[]]
    for token in tokens:
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    for part in parts:
        needs = {token.value for before, token in pairwise(part) if before == "."}
        text = "".join(token.serialize() for token in part).strip()
        needs.update(re.findall(r'^\[data-system="([^"]*)"', text))
        if text.startswith(".jp-"):  # the host's classes are never in the piece
            needs = set(re.findall(r"\.(gaol-[\w-]+)", text))
        start, colons, pseudo_element = text.partition("::")
        yield _Selector(start, colons + pseudo_element, frozenset(needs))
