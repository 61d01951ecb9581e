"""Square boards. A square is its chess name, such as "e4"."""

from collections.abc import Iterable
from functools import cache
from math import dist
from string import ascii_lowercase
from typing import TypeAlias

from gaolkit.core.checks import shown
from gaolkit.core.errors import BrokenRule, MalformedInput

Square: TypeAlias = str

# Towards the top rank, then clockwise.
DIRECTIONS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class Grid:
    """A board's geometry as look-up tables. Diagonals are adjacent; distance is in king's steps."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.files = ascii_lowercase[:size]
        at = {(x, y): f"{self.files[x]}{y + 1}" for y in range(size) for x in range(size)}
        self.squares: tuple[Square, ...] = tuple(at.values())
        self.xy = {square: xy for xy, square in at.items()}
        self.rows = tuple(tuple(at[x, y] for x in range(size)) for y in reversed(range(size)))
        """The squares as they are drawn, top rank first."""
        self.compass = {
            square: tuple(at.get((x + dx, y + dy)) for dx, dy in DIRECTIONS)
            for square, (x, y) in self.xy.items()
        }
        """What lies in each direction from a square; None is off the board."""
        self.neighbours = {
            square: tuple(near for near in around if near)
            for square, around in self.compass.items()
        }
        self.edge = tuple(square for square in self.squares if None in self.compass[square])
        self.on_edge = frozenset(self.edge)
        self.around = {square: frozenset(near) for square, near in self.neighbours.items()}
        """`neighbours` as sets."""
        self.distance = {
            square: {other: max(abs(x - u), abs(y - v)) for other, (u, v) in self.xy.items()}
            for square, (x, y) in self.xy.items()
        }

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return grid, (self.size,)

    def square(self, name: object) -> Square:
        """The square that a user named."""
        square = name.strip().lower() if isinstance(name, str) else ""
        if square not in self.xy:
            raise MalformedInput(
                f"{shown(name)} is not a square: they run from a1 to {self.squares[-1]}."
            )
        return square


@cache
def grid(size: int) -> Grid:
    """The one `Grid` of a size."""
    return Grid(size)


def check_on_board(places: Iterable[str], old: Grid, new: Grid, rule: str) -> None:
    """Refuse to shrink a board from under whatever stands on it."""
    for place in places:
        if place in old.xy and place not in new.xy:
            size = f"{new.size}×{new.size}"
            raise BrokenRule(rule, f"This position uses {place}, which a {size} board lacks.")


def moved_onto(places: Iterable[str], old: Grid, new: Grid) -> list[str]:
    """The places, with each square that a smaller board lacks swapped for the nearest free one."""
    moved = list(places)
    for index, place in enumerate(moved):
        if place in old.xy and place not in new.xy:
            free = (square for square in new.squares if square not in moved)
            moved[index] = min(free, key=lambda square: dist(old.xy[place], new.xy[square]))
    return moved
