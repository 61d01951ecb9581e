"""The two players."""

from __future__ import annotations

from enum import IntEnum

from gaolkit.core.checks import one_of


class Side(IntEnum):
    """A player. It indexes any pair that holds White's value and then Black's."""

    WHITE = 0
    BLACK = 1

    @property
    def other(self) -> Side:
        return OTHER[self]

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
