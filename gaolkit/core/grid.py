"""Boards of squares or hexes. A square, of either shape, is its chess name, such as "e4"."""

from collections.abc import Container, Iterable
from functools import cache
from math import dist, sqrt
from string import ascii_lowercase
from typing import ClassVar, TypeAlias

from gaolkit.core.checks import shown, whole
from gaolkit.core.errors import BrokenRule, MalformedInput

Square: TypeAlias = str

# Towards the top rank, then clockwise.
DIRECTIONS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))

_LONGEST_SIDE = len(ascii_lowercase)
_HEX_HEIGHT = 2 / sqrt(3)
_NUDGE = 1e-6


class Grid:
    """A board's geometry as look-up tables. Diagonals are adjacent; distance is in king's steps."""

    shape: ClassVar[str] = ""
    """The board's class in CSS."""

    def __init__(self, size: int, height: int | None = None) -> None:
        self.size = self.width = whole(size, "A grid's width", 1, _LONGEST_SIDE)
        self.height = whole(size if height is None else height, "A grid's height", 1, _LONGEST_SIDE)
        self.files = ascii_lowercase[: self.width]
        across, up = range(self.width), range(self.height)
        at = {(x, y): f"{self.files[x]}{y + 1}" for y in up for x in across}
        self.squares: tuple[Square, ...] = tuple(at.values())
        self.xy = {square: xy for xy, square in at.items()}
        self.rows = tuple(tuple(at[x, y] for x in across) for y in reversed(up))
        """The squares as they are drawn, top rank first."""
        self.compass = {
            square: tuple(at.get((x + dx, y + dy)) for dx, dy in self._directions(y))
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
        self.distance = {square: self._distances(x, y) for square, (x, y) in self.xy.items()}
        self.centres = {square: self._centre(x, y) for square, (x, y) in self.xy.items()}
        """Where each square is drawn, in squares' widths from the top left."""
        (_, top), (_, bottom) = self._centre(0, self.height - 1), self._centre(0, 0)
        self.extent = max(x for x, _ in self.centres.values()) + 0.5, top + bottom
        """The width and height of the whole picture, in the same unit."""
        self._lines: dict[tuple[Square, Square], list[tuple[Square, ...]]] = {}

    def _directions(self, y: int) -> tuple[tuple[int, int], ...]:
        return DIRECTIONS

    def _distances(self, x: int, y: int) -> dict[Square, int]:
        return {other: max(abs(x - u), abs(y - v)) for other, (u, v) in self.xy.items()}

    def _centre(self, x: int, y: int) -> tuple[float, float]:
        return x + 0.5, self.height - y - 0.5

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return _shared, (type(self), self.width, self.height)

    def square(self, name: object) -> Square:
        """The square that a user named."""
        square = name.strip().lower() if isinstance(name, str) else ""
        if square not in self.xy:
            raise MalformedInput(
                f"{shown(name)} is not a square: they run from a1 to {self.squares[-1]}."
            )
        return square

    def reach(self, start: Square, steps: int, blocked: Container[Square] = ()) -> list[Square]:
        """Where up to `steps` steps lead from `start` without entering `blocked`, nearest first."""
        found, front = {start: None}, [start]
        for _ in range(steps):
            onward = dict.fromkeys(near for at in front for near in self.neighbours[at])
            front = [near for near in onward if near not in found and near not in blocked]
            found |= dict.fromkeys(front)
        return list(found)[1:]

    def sees(self, start: Square, end: Square, blocked: Container[Square]) -> bool:
        """Whether the line between two squares' centres is clear. Neither end can block it.

        A line that only grazes `blocked` is clear if one of its two sides is, so sight is mutual.
        """
        if (start, end) not in self._lines:
            self._lines[start, end] = [self._line(start, end, side) for side in (_NUDGE, -_NUDGE)]
        return any(not any(at in blocked for at in line) for line in self._lines[start, end])

    def _line(self, start: Square, end: Square, aside: float) -> tuple[Square, ...]:
        """The squares between two that a line crosses, when it is moved a little to one side."""
        (x, y), (u, v) = self.centres[start], self.centres[end]
        x, y, dx, dy = x + aside * (v - y), y - aside * (u - x), u - x, v - y
        crossed, here = [], start
        while here != end:
            # A square is all that is nearest to its centre, so the line leaves by a bisector.
            (hx, hy), exits = self.centres[here], []
            for near in self.neighbours[here]:
                nx, ny = self.centres[near]
                towards = dx * (nx - hx) + dy * (ny - hy)
                shares_a_side = dist((hx, hy), (nx, ny)) < 1 + _NUDGE
                if towards > _NUDGE and shares_a_side:
                    gap = ((nx + hx) / 2 - x) * (nx - hx) + ((ny + hy) / 2 - y) * (ny - hy)
                    exits.append((gap / towards, near))
            crossed.append(here := min(exits)[1])
        return tuple(crossed[:-1])


class HexGrid(Grid):
    """Hexes in straight ranks, with the even ranks half a hex to the right.

    The six directions go clockwise from 0, which is up and to the right.
    """

    shape = "hexes"

    def _directions(self, y: int) -> tuple[tuple[int, int], ...]:
        right = y % 2
        return (right, 1), (1, 0), (right, -1), (right - 1, -1), (-1, 0), (right - 1, 1)

    def _distances(self, x: int, y: int) -> dict[Square, int]:
        slanted = {at: (x - y // 2 - (u - v // 2), y - v) for at, (u, v) in self.xy.items()}
        return {at: max(abs(q), abs(r), abs(q + r)) for at, (q, r) in slanted.items()}

    def _centre(self, x: int, y: int) -> tuple[float, float]:
        return x + 0.5 + y % 2 / 2, ((self.height - 1 - y) * 0.75 + 0.5) * _HEX_HEIGHT


@cache
def _shared(shape: type[Grid], width: int, height: int) -> Grid:
    return shape(width, height)


@cache
def grid(size: int) -> Grid:
    """The one square `Grid` of a size."""
    return _shared(Grid, size, size)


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
