"""Figures, and the stacks that they stand in.

A figure is its troop's letter, with a tick for each activation this turn: `R`, `R'` or `R''`.
A stack is a sorted tuple of one side's figures. It is written `O,3R,2R'`.
"""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from gaolkit.ghosts.engine.options import MOST_ACTIVATIONS
from gaolkit.ghosts.engine.tables import MOST_FIGURES
from gaolkit.kit.checks import MalformedInput, shown

Figure: TypeAlias = str
Stack: TypeAlias = tuple[Figure, ...]

TICK = "'"
MOST_TICKS = MOST_ACTIVATIONS + 1  # with boots
FIGURE = rf"[A-Z]{TICK}{{0,{MOST_TICKS}}}"
_SEVERAL = re.compile(rf"([1-9][0-9]{{0,2}})?({FIGURE})")


def used(figure: Figure) -> int:
    """How many times it has been activated this turn."""
    return len(figure) - 1


def activated(stack: Stack) -> Stack:
    return tuple(figure + TICK for figure in stack)


def rested(stack: Stack) -> Stack:
    return tuple(figure[0] for figure in stack)


def plus(stack: Stack, more: Iterable[Figure]) -> Stack:
    return tuple(sorted([*stack, *more]))


def minus(stack: Stack, gone: Iterable[Figure]) -> Stack:
    left = list(stack)
    for figure in gone:
        left.remove(figure)
    return tuple(left)


def holds(stack: Stack, some: Iterable[Figure]) -> bool:
    return Counter(some) <= Counter(stack)


def stack_text(stack: Stack) -> str:
    return ",".join(f"{n}{figure}" if n > 1 else figure for figure, n in Counter(stack).items())


def parse_stack(text: str) -> Stack:
    figures: list[Figure] = []
    for word in text.upper().replace(",", " ").split():
        if not (found := _SEVERAL.fullmatch(word)):
            raise MalformedInput(f"{shown(word)} is not a number of figures, such as 3R or 2R'.")
        figures += [found[2]] * int(found[1] or 1)
        if len(figures) > MOST_FIGURES:
            raise MalformedInput(f"A stack can hold at most {MOST_FIGURES} figures.")
    return plus((), figures)
