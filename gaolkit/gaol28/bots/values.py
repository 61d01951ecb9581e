"""How good a position is, in whole numbers, so that sums are exact and ties are real ties."""

from collections.abc import Hashable, Iterable
from math import lcm
from typing import Protocol, TypeAlias, TypeVar

from gaolkit.gaol28 import State
from gaolkit.gaol28.engine.options import WARBAND_SIZES
from gaolkit.gaol28.engine.tables import ONE_SIZE_UP, WANDER_DIE

_ANY_DIE = lcm(*ONE_SIZE_UP, *ONE_SIZE_UP.values())
ONE: int = (_ANY_DIE * _ANY_DIE * WANDER_DIE ** WARBAND_SIZES[-1]) ** 2
"""Certainty. The dice of one attack, a warband's wanders and both collections divide it evenly."""

Value: TypeAlias = tuple[int, int, int]
"""Out of ONE, for the side whose turn it is: wins less losses, then wins, then the margin.

The first is what a player wants. The others settle ties, so a won game is still played sensibly.
"""

Scene = TypeVar("Scene")


class Judge(Hashable, Protocol[Scene]):
    """Values the positions in which one turn's activation is over."""

    def scene(self, state: State) -> Scene:
        """All that matters apart from the Debts, so that each bid need not look at the board."""

    def value(self, scene: Scene, debts: tuple[int, int]) -> Value: ...


def average(weighted: Iterable[tuple[int, Value]]) -> Value:
    total = edge = wins = margin = 0
    for ways, value in weighted:
        total += ways
        edge += ways * value[0]
        wins += ways * value[1]
        margin += ways * value[2]
    return edge // total, wins // total, margin // total


def opposite(value: Value) -> Value:
    """The same value, for the other side."""
    edge, wins, margin = value
    return -edge, wins - edge, -margin
