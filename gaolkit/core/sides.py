"""The two players."""

from __future__ import annotations

from enum import IntEnum
from typing import TypeVar

from gaolkit.core.checks import one_of, whole

T = TypeVar("T")


class Side(IntEnum):
    """A player. It indexes any pair that holds White's value and then Black's."""

    WHITE = 0
    BLACK = 1

    @property
    def other(self) -> Side:
        return OTHER[self]

    def pair(self, ours: T, theirs: T) -> tuple[T, T]:
        """This side's value and the other's, as White's and then Black's."""
        return (ours, theirs) if self is WHITE else (theirs, ours)

    def __bool__(self) -> bool:
        """Both are true, so that `if winner` does not take White's win for a draw."""
        return True

    def __str__(self) -> str:
        return ("White", "Black")[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


WHITE, BLACK = SIDES = (Side.WHITE, Side.BLACK)
OTHER = (BLACK, WHITE)


def side_named(name: Side | str) -> Side:
    if isinstance(name, Side):
        return name
    return one_of(name, "a side", {"white": WHITE, "black": BLACK})


def ahead(white: int, black: int) -> Side | None:
    """The side with the higher number, if there is one."""
    return None if white == black else WHITE if white > black else BLACK


def turns_finished(number: object, to_play: Side, first: Side, turns_each: int) -> int:
    """How many turns, counting both players', come before `to_play`'s turn of this number."""
    return 2 * (whole(number, "The turn", 1, turns_each) - 1) + (to_play is not first)
