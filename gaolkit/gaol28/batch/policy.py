"""What the rules ask of a player, for every game at once, and the player that answers at random."""

from typing import NamedTuple

import numpy as np

from gaolkit.gaol28.batch.activation import Activation
from gaolkit.gaol28.batch.attack import Bid
from gaolkit.gaol28.batch.lanes import Ints, Mask
from gaolkit.gaol28.batch.table import Table


class Fork(NamedTuple):
    """Two places that a wanderer could go to."""

    asked: Mask
    fighter: int
    first: Ints
    second: Ints
    waiting: Mask
    """The fighters that are still to wander."""


class Policy:
    """Takes any open step, each as likely as the next, like the engine's `random` bot.

    An answer for a game that was not asked is ignored.
    """

    at_once = 16_384
    """The most games in a batch. Changing it changes the games that every seed gives."""

    def __init__(self, table: Table, seat: int) -> None:
        self.table, self.seat = table, seat

    def deploy(self, section: Table) -> tuple[Ints, Ints]:
        """A fighter from the reserve, and an empty square."""
        fighter = section.chance.among(~section.bands[self.seat].on_board)
        return fighter, empty_square(section, section.board.squares, np.ones(section.games, bool))

    def activate(self) -> Ints:
        """A fighter, or the band's size to pass."""
        return self.table.chance.below(self.table.ours.size + 1, self.table.games)

    def arrive(self, asked: Mask) -> Ints:
        """An empty edge square for a returning fighter."""
        return empty_square(self.table, self.table.board.edge, asked)

    def act(self, activation: Activation, menu: Mask) -> Ints:
        """One of the marked rows of the menu."""
        return self.table.chance.among(menu)

    def bid(self, bid: Bid) -> Mask:
        """Whether to pay."""
        return self.toss()

    def steer(self, fork: Fork) -> Mask:
        """Whether to take the second place."""
        return self.toss()

    def toss(self) -> Mask:
        return self.table.chance.below(2, self.table.games).view(bool)


def empty_square(table: Table, squares: Ints, asked: Mask) -> Ints:
    """Any of `squares` that has nobody on it."""
    found: Ints = squares.take(table.chance.below(len(squares), table.games))
    while (clashes := np.flatnonzero(table.occupied(found) & asked)).size:
        found[clashes] = squares.take(table.chance.below(len(squares), clashes.size))
    return found
