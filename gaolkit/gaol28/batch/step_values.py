"""What each step of an activation would earn. It follows `bots.greedy`."""

from functools import cached_property

import numpy as np

from gaolkit.gaol28.batch import merits
from gaolkit.gaol28.batch.activation import ATTACK, OFF, claim_and_stop, targets
from gaolkit.gaol28.batch.board import COMPASS, distances
from gaolkit.gaol28.batch.lanes import Ints, Mask, count, either, ones, picked
from gaolkit.gaol28.batch.merits import ALLY_MARGINS, NEVER, at
from gaolkit.gaol28.batch.table import Table


def only(allowed: Mask, values: Ints) -> Ints:
    """The values, with NEVER wherever they are not allowed."""
    return either(allowed, values, NEVER)


class Outlook:
    """The board as the active seat sees it now, whichever fighter it picks."""

    def __init__(self, table: Table) -> None:
        ours, theirs = table.ours, table.theirs
        self.table = table
        more_turns = table.turn // 2 + 1 < table.options.turns
        self.ground = merits.ground(ours.faction, table.options, more_turns)
        self.prizes = merits.prizes(ours.warband, theirs.warband, table.options)
        self.engaged: Mask = distances(theirs.places, ours.places) == 1
        """By friend, then by enemy."""
        guards = count(distances(theirs.places, theirs.places) == 1)
        self.ally_margin: Ints = count(self.engaged) - guards

    @cached_property
    def empty(self) -> Mask:
        return ~self.table.occupied(self.table.board.squares[:, None])

    @cached_property
    def refuge(self) -> Ints:
        """For each square, the best footing among the empty squares within one step."""
        size = self.table.board.size
        best = ones(self.empty) * at(self.ground.footing, self.table.board.squares)[:, None]
        board = best.reshape(size, size, -1)
        for lines in board, board.swapaxes(0, 1):
            pairs = np.maximum(lines[:-1], lines[1:])
            lines[0], lines[-1] = pairs[0], pairs[-1]
            np.maximum(pairs[:-1], pairs[1:], out=lines[1:-1])
        return best

    @cached_property
    def from_edge(self) -> Ints:
        return distances(self.table.board.edge[:, None], self.table.theirs.places)


class Prospect:
    """The merits of one fighter's steps. `chosen` marks it, in each game or for them all."""

    def __init__(self, outlook: Outlook, chosen: Mask) -> None:
        self._outlook, self._table = outlook, outlook.table
        ours, theirs = self._table.ours, self._table.theirs
        self.here = picked(chosen, ours.places)
        self.worth = picked(chosen, ours.worth)
        self.standing = self._worth_on(self.here)
        self._range = picked(chosen, ours.range)
        self._it_aims, self._it_withdraws, self._it_charges = (
            (chosen & kind).any(0) for kind in (ours.aims, ours.withdraws, ours.charges)
        )
        pairing = (picked(chosen, ours.fighters) * theirs.size + theirs.fighters).astype(np.int16)
        margin = outlook.ally_margin - picked(chosen[:, None], ones(outlook.engaged))
        self._entry = pairing * len(ALLY_MARGINS) + (margin - ALLY_MARGINS.start)

    def arrivals(self) -> Ints:
        """For each edge square, the merit of returning there, before the Debt."""
        outlook, edge = self._outlook, self._table.board.edge
        edge_rows = self._table.board.numbered(edge)
        best = self.worth * outlook.refuge[edge_rows]
        if self._table.options.return_attack:
            attack = self._charges(outlook.from_edge).max(0) + self._worth_on(edge[:, None])
            np.maximum(best, attack, out=best)
        return only(outlook.empty[edge_rows], best)

    def first_half(self) -> Ints:
        """For each row of the menu, the most that an activation which starts so can earn."""
        table = self._table
        claim, stop = claim_and_stop(table)
        around = self.here + COMPASS
        free = table.board.inside(around) & ~table.occupied(around)
        there = self._worth_on(around)
        values = np.zeros((stop + 1, table.games), np.int16)
        cells = table.board.numbered(around).astype(np.intp) * table.games + np.arange(table.games)
        refuge = self._outlook.refuge.take(cells, mode="clip")
        further = np.maximum(self.worth * refuge, self.standing)
        attack = self._charges(distances(around, table.theirs.places)).max(0) + there
        values[:OFF] = only(free, np.maximum(further, attack))

        away = distances(self.here[None], table.theirs.places)
        allowed = targets(table.ours, away[:, 0], self._range)
        plain, claimed = (self._prizes(stance, away)[:, 0] for stance in (0, 1))
        withdrawn = (ones(free) * there).max(0)
        values[ATTACK:claim] = only(allowed, plain + np.maximum(withdrawn, self.standing))
        after = either(self._it_aims, self.standing, withdrawn)
        values[claim:stop] = only(allowed & (self._it_aims | self._it_withdraws), claimed + after)
        values[stop] = self.standing
        return values

    def second_half(self) -> Ints:
        table = self._table
        claim, stop = claim_and_stop(table)
        values = np.zeros((stop + 1, table.games), np.int16)
        values[:OFF] = self._worth_on(self.here + COMPASS)
        away = distances(self.here[None], table.theirs.places)
        values[ATTACK:claim] = self._charges(away)[:, 0] + self.standing
        values[stop] = self.standing
        return values

    def _worth_on(self, squares: Ints) -> Ints:
        worth: Ints = self.worth * at(self._outlook.ground.footing, squares)
        return worth

    def _charges(self, away: Ints) -> Ints:
        """By enemy and by square, the prize for attacking after a move there, or 0."""
        allowed = targets(self._table.ours, away, self._range)
        prizes: Ints = ones(allowed) * self._prizes(ones(self._it_charges), away)
        return prizes

    def _prizes(self, stance: Ints | int, away: Ints) -> Ints:
        prizes = self._outlook.prizes
        entry = self._entry + stance * np.int16(prizes.shape[1])
        alone: Ints = prizes.take(entry, mode="clip")[:, None]
        if not self._table.options.own_ally:
            return alone
        return either(away == 1, prizes.take(entry + 1, mode="clip")[:, None], alone)
