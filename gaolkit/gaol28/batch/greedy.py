"""The `greedy` bot for many games at once, and two variants that misjudge the price of Debt."""

import numpy as np

from gaolkit.gaol28.batch import merits
from gaolkit.gaol28.batch.activation import Activation
from gaolkit.gaol28.batch.attack import Bid
from gaolkit.gaol28.batch.board import AWAY, distance
from gaolkit.gaol28.batch.lanes import Ints, Mask, either, ones, picked
from gaolkit.gaol28.batch.merits import FRIENDSHIP, NEVER, POINT, at
from gaolkit.gaol28.batch.policy import Fork, Policy
from gaolkit.gaol28.batch.step_values import Outlook, Prospect, only
from gaolkit.gaol28.batch.table import Table


class Greedy(Policy):
    """Takes the step that the engine's bot would, with merits rounded to 1/2048 of a point."""

    def __init__(self, table: Table, seat: int) -> None:
        super().__init__(table, seat)
        self._band = table.bands[seat]
        self._danger = merits.ground(self._band.faction, table.options, True).danger

    def price(self, more: int) -> Ints:
        """What so many more Debts cost."""
        prices = merits.prices(self._band.faction, self.table.options, more, self.table.is_last)
        return at(prices, self._band.debts)

    def deploy(self, section: Table) -> tuple[Ints, Ints]:
        band, squares = section.bands[self.seat], section.board.squares[:, None]
        friends = np.zeros((len(squares), section.games), np.int8)
        for places in band.places:
            friends += ones(distance(squares, places) == 1)
        merit = friends * np.int16(FRIENDSHIP) - at(self._danger, squares)
        square = squares.take(self._best(only(~section.occupied(squares), merit)))
        return section.chance.among(~band.on_board), square

    def activate(self) -> Ints:
        table = self.table
        self._outlook = outlook = Outlook(table)
        gains = np.zeros((self._band.size + 1, table.games), np.int16)
        loose = ~outlook.engaged.any(1)
        fare = self.price(table.return_debt)
        for fighter in range(self._band.size):
            prospect = Prospect(outlook, fighter == self._band.fighters)
            saved = ones(loose[fighter]) * prospect.worth * at(outlook.ground.slip, prospect.here)
            gains[fighter] = prospect.first_half().max(0) - prospect.standing + saved
            if (away := prospect.here == AWAY).any():
                gains[fighter] = either(away, prospect.arrivals().max(0) - fare, gains[fighter])
        choice = self._best(gains)
        self._prospect = Prospect(outlook, choice == self._band.fighters)
        return choice

    def arrive(self, asked: Mask) -> Ints:
        square: Ints = self.table.board.edge.take(self._best(self._prospect.arrivals()))
        return square

    def act(self, activation: Activation, menu: Mask) -> Ints:
        if activation.fresh:
            return self._best(only(menu, self._prospect.first_half()))
        prospect = Prospect(Outlook(self.table), activation.chosen)
        return self._best(only(menu, prospect.second_half()))

    def bid(self, bid: Bid) -> Mask:
        gain = picked(bid.roll.target, self.table.theirs.worth) * np.int16(POINT)
        for more in range(1, self.table.options.bids + 1):
            gain -= ones(bid.price == more) * self.price(more)
        return self._prefer(gain)

    def steer(self, fork: Fork) -> Mask:
        return self._prefer(at(self._danger, fork.first) - at(self._danger, fork.second))

    def _best(self, values: Ints) -> Ints:
        return self.table.chance.among(values == values.max(0))

    def _prefer(self, gain: Ints) -> Mask:
        return (gain > 0) | ((gain == 0) & self.toss())


class Spendthrift(Greedy):
    """Greedy, but it plays as if Debt were free."""

    def price(self, more: int) -> Ints:
        return np.zeros(self.table.games, np.int16)


class Miser(Greedy):
    """Greedy, but it never takes a Debt."""

    def price(self, more: int) -> Ints:
        return np.full(self.table.games, -NEVER if more else 0, np.int16)
