"""What may befall a figure before its owner can do anything about it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from gaolkit.core.checks import whole
from gaolkit.core.errors import MalformedInput
from gaolkit.core.grid import Grid, Square
from gaolkit.core.muster import RESERVE


class Threat(NamedTuple):
    """The worst that one enemy can do."""

    enemy: int
    """Its index in the position's `places`."""
    chance: Fraction
    steps: str
    """Its line in the game's notation, up to the roll."""
    words: str


class Danger(NamedTuple):
    """The `chance` that a figure is lost, the `threats` with the worst first, and `is_exact`."""

    chance: Fraction
    threats: tuple[Threat, ...] = ()
    is_exact: bool = True


def worst_of_each(threats: Iterable[Threat]) -> tuple[Threat, ...]:
    """Each enemy's worst line, and of equal lines its shortest."""
    worst: dict[int, Threat] = {}
    for threat in sorted(threats, key=lambda each: (-each.chance, len(each.steps.split()))):
        if threat.chance:
            worst.setdefault(threat.enemy, threat)
    return tuple(worst.values())


def figure_on(square: Square, board: Grid, places: Sequence[str], figure: int | None) -> int:
    """Who stands on a square, or else the `figure` that is to be imagined there."""
    square = board.square(square)
    if RESERVE in places:
        raise MalformedInput("Nobody is in danger until both sides are deployed.")
    standing = places.index(square) if square in places else None
    if figure is not None:
        if standing not in (None, whole(figure, "A figure's index", 0, len(places) - 1)):
            raise MalformedInput(f"Somebody else is on {square}.")
        return int(figure)
    if standing is None:
        raise MalformedInput(f"There is nobody on {square}.")
    return standing
