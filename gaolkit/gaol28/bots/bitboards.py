"""Sets of squares as the bits of an int. A square has the same bit on a board of any size."""

from collections.abc import Iterable
from functools import cache

from gaolkit.gaol28.engine.options import BOARD_SIZES
from gaolkit.kit.rules import Grid, Square, grid

BIT = {square: 1 << n for n, square in enumerate(grid(BOARD_SIZES[-1]).squares)}


def _bits(squares: Iterable[Square]) -> int:
    return sum([BIT[square] for square in squares])


class Bitboards:
    def __init__(self, board: Grid) -> None:
        self._distance = board.distance
        self.edge = _bits(board.edge)
        self.ring = {square: _bits(around) for square, around in board.neighbours.items()}
        self.within = [
            {
                square: _bits(other for other, away in distance.items() if away <= reach)
                for square, distance in board.distance.items()
            }
            for reach in range(BOARD_SIZES[-1])
        ]
        """By range, then by square."""
        self.no_nearer = cache(self._no_nearer)

    def _no_nearer(self, target: Square, other: Square) -> int:
        """The squares from which `other` does not screen `target`."""
        ours, theirs = self._distance[target], self._distance[other]
        return _bits(square for square in ours if ours[square] <= theirs[square])


bitboards = cache(Bitboards)
