"""The marks that lists put in front of their items."""

import re
from collections.abc import Sequence

# Dots, arrows, shapes, boxes and dingbats, and the private letters that Word's bullets paste as.
_SIGN = "[•‣⁃\u2190-\u21ff\u25a0-\u25ff\u2605\u2610-\u2612\u2700-\u27bf\uf000-\uf0ff]"
_BULLET = re.compile(
    rf"""\s*(?:(?:
        {_SIGN} | [-*+–—>·]+\s | [-*–—](?=[^\W\d]) | [o§]\t | \[[ xX]\]
        | \(?[0-9]{{1,3}}[.)] | \(?[a-z][.)]\s
    )\s*){{1,3}}""",
    re.X,
)
_NUMBERED = re.compile(r"#?([0-9]{1,3})(?::| -)? (.*)")
_FEWEST_NUMBERED = 3


def unbulleted(line: str) -> str:
    return line[bullet.end() :] if (bullet := _BULLET.match(line)) else line


def unnumbered(names: Sequence[str]) -> list[str] | None:
    """The names without the 1, 2, 3… before them, if that is how they all start."""
    found = [numbered for name in names if (numbered := _NUMBERED.fullmatch(name))]
    counted = [int(numbered[1]) for numbered in found] == list(range(1, len(names) + 1))
    return (
        [numbered[2] for numbered in found] if counted and len(names) >= _FEWEST_NUMBERED else None
    )
