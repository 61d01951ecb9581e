"""Squares as bytes: sixteen times the rank plus the file, so a step is an addition."""

from functools import cache

import numpy as np

from gaolkit.gaol28.batch.lanes import Ints, Mask, column
from gaolkit.kit.rules import DIRECTIONS, Grid, grid

LARGEST = 8
"""The widest board that bytes can hold like this."""

CODES = {square: 16 * y + x for square, (x, y) in grid(LARGEST).xy.items()}
NAMES = {code: square for square, code in CODES.items()}
COMPASS = column(16 * dy + dx for dx, dy in DIRECTIONS)

AWAY = -114
"""The Ether, or the reserve. It is further from every square than any two squares are apart."""

_FAR_CORNER = max(NAMES)


class Board:
    def __init__(self, board: Grid) -> None:
        self.size = board.size
        self.squares: Ints = np.array([CODES[square] for square in board.squares], np.int8)
        self.edge: Ints = np.array([CODES[square] for square in board.edge], np.int8)
        self._margin = _FAR_CORNER - CODES[board.squares[-1]]

    def inside(self, squares: Ints) -> Mask:
        # Slid into the largest board's far corner, a smaller one ends where that does.
        both = squares | squares + self._margin if self._margin else squares
        return both & ~_FAR_CORNER == 0

    def numbered(self, squares: Ints) -> Ints:
        """Each square's row in `squares`. It means nothing off the board."""
        row: Ints = (squares >> 4 & LARGEST - 1) * self.size + (squares & LARGEST - 1)
        return row


board_of = cache(Board)


def distance(these: Ints, those: Ints) -> Ints:
    """King's steps. It means nothing if both ends are away."""
    files = (these & 15) - (those & 15)
    ranks = (these >> 4) - (those >> 4)
    steps: Ints = np.maximum(np.abs(files, out=files), np.abs(ranks, out=ranks), out=files)
    return steps


def distances(these: Ints, those: Ints) -> Ints:
    """From each of `those` (the first axis) to each of `these`."""
    return distance(these, those[(slice(None), *[None] * (these.ndim - 1))])
