"""The steps of a battle, with their notation. The two dice of a fight are `gaolkit.core.Roll`."""

import re
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple, TypeAlias

from gaolkit.ghosts.engine.stacks import FIGURE, Figure, Stack, parse_stack, stack_text
from gaolkit.kit.checks import MalformedInput, shown
from gaolkit.kit.rules import Grid, Roll, Square, parse_roll


class Fight(NamedTuple):
    """One figure of the smaller side, and those of the pairing side that are set against it."""

    lone: Figure
    group: Stack = ()

    def __str__(self) -> str:
        return f"{self.lone}+{stack_text(self.group)}" if self.group else self.lone


@dataclass(frozen=True)
class _OnSquare:
    square: Square
    mark: ClassVar[str] = ""

    def __str__(self) -> str:
        return self.mark + self.square


class Activate(_OnSquare):
    mark = "#"


class Go(_OnSquare):
    """Deploy, move or fall back: the figures singled out, or else all that are left."""


class Fire(_OnSquare):
    mark = "x"


class Resolve(_OnSquare):
    """Choose the contested square that fights next."""

    mark = "*"


@dataclass(frozen=True)
class _Several:
    figure: Figure
    count: int = 1
    mark: ClassVar[str] = ""

    def __str__(self) -> str:
        return f"{self.mark}{self.count}{self.figure}"


class Take(_Several):
    """Single figures out, so that the next `Go` moves only them."""


class Lose(_Several):
    """Give up figures to a volley."""

    mark = "-"


@dataclass(frozen=True, slots=True)
class Pair:
    """Add a figure to a fight. Fights that are alike are the same choice."""

    figure: Figure
    fight: Fight

    def __str__(self) -> str:
        return f"{self.figure}/{self.fight}"


class Call(Enum):
    """The steps that need no more than a word."""

    STAY = "stay"
    END = "end"

    def __str__(self) -> str:
        return self.value


STAY, END = Call


# A handful of dice is one step, which keeps only what the rules read from it.


@dataclass(frozen=True, slots=True)
class Best:
    face: int

    def __str__(self) -> str:
        return f"best{self.face}"


@dataclass(frozen=True)
class _Passes:
    count: int

    def __str__(self) -> str:
        return f"{type(self).__name__.lower()}{self.count}"


class Successes(_Passes):
    """How many of a volley's dice succeed."""


class Saves(_Passes):
    """How many hits cover stops."""


Action: TypeAlias = Activate | Take | Go | Fire | Lose | Resolve | Pair | Call
Chance: TypeAlias = Roll | Best | Successes | Saves
Step: TypeAlias = Action | Chance

_CALLS = {call.value: call for call in Call}
_PLACED: dict[str, type[Go | Activate | Fire | Resolve]]
_PLACED = {"": Go, "#": Activate, "x": Fire, "*": Resolve}
_ROLLED: dict[str, type[Best | Successes | Saves]]
_ROLLED = {"best": Best, "successes": Successes, "saves": Saves}


def parse_fight(text: str) -> Fight:
    lone, _, group = text.upper().partition("+")
    if not re.fullmatch(FIGURE, lone):
        raise MalformedInput(f"{shown(text)} is not a fight, such as B or B+2R.")
    return Fight(lone, parse_stack(group))


def parse_step(text: str, board: Grid) -> Step:
    word = "".join(text.lower().split()) if isinstance(text, str) else ""
    if step := _CALLS.get(word) or parse_roll(word):
        return step
    if found := re.fullmatch(r"(best|successes|saves)([0-9]{1,4})", word):
        return _ROLLED[found[1]](int(found[2]))
    if found := re.fullmatch(r"([#x*]?)([a-z][0-9]{1,2})", word):
        return _PLACED[found[1]](board.square(found[2]))
    if found := re.fullmatch(rf"(-?)([0-9]{{1,3}})({FIGURE})", word.upper()):
        return (Lose if found[1] else Take)(found[3], int(found[2]))
    if found := re.fullmatch(rf"({FIGURE})/(.+)", word.upper()):
        return Pair(found[1], parse_fight(found[2]))
    raise MalformedInput(
        f"{shown(text)} is not a step of Commanding Ghosts, such as #d4, 3R, d5, xd7 or [4,2]."
    )
