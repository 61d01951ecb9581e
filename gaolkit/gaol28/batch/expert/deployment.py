"""The placements that deserve the expert's look, and what the boards that they make are worth."""

import numpy as np

from gaolkit.gaol28.batch.board import distances
from gaolkit.gaol28.batch.expert.judges import Matrices, Network
from gaolkit.gaol28.batch.expert.plans import ground
from gaolkit.gaol28.batch.lanes import Ints, either, ones
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.bots.network.layers import CERTAIN
from gaolkit.kit.rules import Side

_CONTACT = 6
"""The merit of being next to an enemy."""


def likeliest(section: Table, seat: int, most: int) -> Ints:
    """Empty squares, a row for each rank."""
    board, foes = section.board, section.bands[1 - seat]
    squares = board.squares[:, None]
    near = ones((distances(squares, foes.places) == 1).any(0))
    merits = ground(section, section.bands[seat]) + _CONTACT * near
    merits = merits * ones(~section.occupied(squares))
    ranked = board.squares[np.argsort(-merits, 0, kind="stable")[:most]]
    return either(section.occupied(ranked), ranked[0], ranked)  # a small board runs short


def placed(section: Table, seat: int, game: Ints, fighter: Ints, square: Ints) -> Table:
    """A copy of a listed game for each placement, with the placement made."""
    boards = section.copies(game)
    boards.bands[seat].place(fighter == boards.bands[seat].fighters, square)
    return boards


def worth(weights: Matrices, boards: Table, seat: int) -> Ints:
    """To the seat, if the other is next to place, or else to play."""
    ours, theirs = boards.bands[seat], boards.bands[1 - seat]
    judge = Network(weights, boards.setup, Side(seat), 2 * boards.options.turns)
    scene = judge.scene(ours.places, theirs.places, np.zeros(ours.places.shape, bool))
    return judge.value(scene, ours.debts, theirs.debts)


def finished_worth(weights: Matrices, boards: Table, seat: int) -> Ints:
    """Either seat may win the roll-off to start."""
    second, first = (worth(weights, boards, each) for each in (seat, 1 - seat))
    found: Ints = (second + CERTAIN - first) // 2
    return found
