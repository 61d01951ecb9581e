"""Dice, and the step that rolls them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from gaolkit.core.distribution import Distribution, uniform
from gaolkit.core.errors import IllegalStep
from gaolkit.core.sides import BLACK, SIDES, WHITE, Side
from gaolkit.core.text.words import listed

ROLL_OFF_DIE = 6
_ROLL = re.compile(r"\[([0-9]{1,3}(?:,[0-9]{1,3}){0,999})\]")


class Die(NamedTuple):
    """A die that is about to be rolled: its size, whose it is and what it is for."""

    sides: int
    owner: Side | None = None
    label: str = ""

    def __str__(self) -> str:
        return f"D{self.sides}"


@dataclass(frozen=True, slots=True)
class Roll:
    """The faces shown, in the order of the position's `dice()`. Written `[4,2]`."""

    faces: tuple[int, ...]

    def __str__(self) -> str:
        return f"[{','.join(map(str, self.faces))}]"


def parse_roll(text: str) -> Roll | None:
    found = _ROLL.fullmatch(text)
    return Roll(tuple(map(int, found[1].split(",")))) if found else None


@cache
def rolls(*sizes: int) -> Distribution[Roll]:
    """Every way that dice of these sizes can fall."""
    return uniform(Roll(faces) for faces in product(*(range(1, size + 1) for size in sizes)))


def faces_of(step: object, sizes: Sequence[int], rule: str) -> tuple[int, ...]:
    """The faces of `step`, once it is known to be a roll that these dice can show."""
    if isinstance(step, Roll) and isinstance(step.faces, tuple) and len(step.faces) == len(sizes):
        for index, face in enumerate(step.faces):  # a strict zip costs a tenth of a whole step
            size = sizes[index]
            if type(face) is not int or not 1 <= face <= size:
                raise IllegalStep(rule, f"A D{size} shows a number from 1 to {size}.")
        return step.faces
    raise IllegalStep(rule, f"The next thing to do is to roll {listed(f'a D{n}' for n in sizes)}.")


ROLL_OFF_DICE = tuple(Die(ROLL_OFF_DIE, side, str(side)) for side in SIDES)
# Ties are rolled again, so leaving them out gives the same odds in one bounded step.
ROLL_OFF = uniform(roll for roll in rolls(ROLL_OFF_DIE, ROLL_OFF_DIE) if len(set(roll.faces)) == 2)


def roll_off_winner(step: object, rule: str) -> Side:
    white, black = faces_of(step, (ROLL_OFF_DIE, ROLL_OFF_DIE), rule)
    if white == black:
        raise IllegalStep(rule, "A tied roll-off settles nothing: roll both dice again.")
    return WHITE if white > black else BLACK
