"""The steps of a battle, with their notation. The two dice of a fight are a `Roll`."""

import re
from typing import NamedTuple, TypeAlias

from gaolkit.ghosts.engine.stacks import FIGURE, Figure, Stack, parse_stack, stack_text
from gaolkit.kit.checks import MalformedInput, shown
from gaolkit.kit.rules import Notation, Roll, Square, Word, written_as

_FIGURE = FIGURE, str.upper


class Fight(NamedTuple):
    """One figure of the smaller side, and those of the pairing side that are set against it."""

    lone: Figure
    group: Stack = ()

    def __str__(self) -> str:
        return f"{self.lone}+{stack_text(self.group)}" if self.group else self.lone


def parse_fight(text: str) -> Fight:
    lone, _, group = text.upper().partition("+")
    if not re.fullmatch(FIGURE, lone):
        raise MalformedInput(f"{shown(text.upper())} is not a fight, such as B or B+2R.")
    return Fight(lone, parse_stack(group))


@written_as("#{square}")
class Activate:
    square: Square


@written_as("{square}")
class Go:
    """Deploy, move or fall back: the figures singled out, or else all that are left."""

    square: Square


@written_as("x{square}")
class Fire:
    square: Square


@written_as("*{square}")
class Resolve:
    """Choose the contested square that fights next."""

    square: Square


@written_as("{count}{figure}", figure=_FIGURE)
class Take:
    """Single figures out, so that the next `Go` moves only them."""

    figure: Figure
    count: int = 1


@written_as("-{count}{figure}", figure=_FIGURE)
class Lose:
    """Give up figures to a volley."""

    figure: Figure
    count: int = 1


@written_as("{figure}/{fight}", figure=_FIGURE, fight=(".+", parse_fight))
class Pair:
    """Add a figure to a fight. Fights that are alike are the same choice."""

    figure: Figure
    fight: Fight


class Call(Word):
    STAY = "stay"
    END = "end"


STAY, END = Call


# A handful of dice is one step, which keeps only what the rules read from it.


@written_as("best{face}")
class Best:
    face: int


@written_as("successes{count}")
class Successes:
    """How many of a volley's dice succeed."""

    count: int


@written_as("saves{count}")
class Saves:
    """How many hits cover stops."""

    count: int


Action: TypeAlias = Activate | Take | Go | Fire | Lose | Resolve | Pair | Call
Chance: TypeAlias = Roll | Best | Successes | Saves
Step: TypeAlias = Action | Chance
NOTATION = Notation[Step](Step, "a step of Commanding Ghosts, such as #d4, 3R, d5, xd7 or [4,2]")
