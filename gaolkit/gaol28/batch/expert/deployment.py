"""The placements that deserve the expert's look, and what the boards that they make are worth."""

import numpy as np

from gaolkit.gaol28.batch.board import distances
from gaolkit.gaol28.batch.expert.judges import Matrices, Network
from gaolkit.gaol28.batch.expert.plans import ground
from gaolkit.gaol28.batch.lanes import Ints, Mask, either, ones
from gaolkit.gaol28.batch.table import Band, Table
from gaolkit.gaol28.bots.network.layers import CERTAIN
from gaolkit.kit.rules import Side


def waiting(band: Band) -> int:
    """How many are yet to be placed. It is the same in every game of a section."""
    return int(np.count_nonzero(~band.on_board[:, 0]))


def unlike(band: Band) -> Mask:
    """The fighters yet to be placed, but only the first of any that are alike."""
    found, fighters = ~band.on_board, band.warband.fighters
    for later, fighter in enumerate(fighters):
        for earlier, other in enumerate(fighters[:later]):
            if (other.type, other.hero) == (fighter.type, fighter.hero):
                found[later] &= band.on_board[earlier]
    return found


def likeliest(section: Table, seat: int, most: int, contact: int) -> Ints:
    """Empty squares, a row for each rank. `contact` is the merit of being next to an enemy."""
    board, foes = section.board, section.bands[1 - seat]
    squares = board.squares[:, None]
    near = ones((distances(squares, foes.places) == 1).any(0))
    merits = ground(section, section.bands[seat]) + contact * near
    merits = merits * ones(~section.occupied(squares))
    ranked = board.squares[np.argsort(-merits, 0, kind="stable")[:most]]
    return either(section.occupied(ranked), ranked[0], ranked)  # a small board runs short


def placed(section: Table, seat: int, game: Ints, fighter: Ints, square: Ints) -> Table:
    """A copy of a listed game for each placement, with the placement made."""
    boards = section.copies(game)
    boards.bands[seat].place(fighter == boards.bands[seat].fighters, square)
    return boards


def worth(weights: Matrices, boards: Table, seat: int, deploying: bool = True) -> Ints:
    """To the seat, if the other is next to place, or else to play."""
    ours, theirs = boards.bands[seat], boards.bands[1 - seat]
    judge = Network(weights, boards.setup, Side(seat), 2 * boards.options.turns, deploying)
    scene = judge.scene(ours.places, theirs.places, np.zeros(ours.places.shape, bool))
    return judge.value(scene, ours.debts, theirs.debts)


def finished_worth(weights: Matrices, boards: Table, seat: int) -> Ints:
    """Either seat may win the roll-off to start."""
    second, first = (worth(weights, boards, each, False) for each in (seat, 1 - seat))
    found: Ints = (second + CERTAIN - first) // 2
    return found
