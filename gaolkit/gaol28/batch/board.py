"""Squares as bytes: sixteen times the rank plus the file, so a step is an addition."""

import numpy as np

from gaolkit.core.grid import DIRECTIONS
from gaolkit.gaol28.batch.lanes import Ints, Mask, column
from gaolkit.gaol28.tables import BOARD

CODES = {square: 16 * y + x for square, (x, y) in BOARD.xy.items()}
NAMES = {code: square for square, code in CODES.items()}
SQUARES = np.array(list(CODES.values()), np.int8)
EDGE = np.array([CODES[square] for square in BOARD.edge], np.int8)
COMPASS = column(16 * dy + dx for dx, dy in DIRECTIONS)

AWAY = -114
"""The Ether, or the reserve. It is further from every square than any two squares are apart."""

_OUTSIDE = ~CODES[BOARD.squares[-1]]


def inside(squares: Ints) -> Mask:
    return squares & _OUTSIDE == 0


def numbered(squares: Ints) -> Ints:
    """Each square's row in SQUARES. What is off the board gets some row too."""
    last = BOARD.size - 1
    row: Ints = (squares >> 4 & last) * BOARD.size + (squares & last)
    return row


def distance(these: Ints, those: Ints) -> Ints:
    """King's steps. It means nothing if both ends are away."""
    files = (these & 15) - (those & 15)
    ranks = (these >> 4) - (those >> 4)
    steps: Ints = np.maximum(np.abs(files, out=files), np.abs(ranks, out=ranks), out=files)
    return steps


def distances(these: Ints, those: Ints) -> Ints:
    """From each of `those` (the first axis) to each of `these`."""
    return distance(these, np.expand_dims(those, tuple(range(1, these.ndim))))
