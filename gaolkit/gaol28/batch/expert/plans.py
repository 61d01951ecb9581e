"""The activations open to the active seat, and a rule of thumb for which deserve a look."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from gaolkit.gaol28.batch.activation import targets
from gaolkit.gaol28.batch.board import AWAY, distances
from gaolkit.gaol28.batch.lanes import Ints, Mask, count, ones
from gaolkit.gaol28.batch.table import Band, Table

# The merits of a square to end on. They only draw up the shortlist.
_BASE, _FRIEND, _HELD, _EDGE, _WHIM, _BONUS = 8, 5, 2, -5, 4, 24
# A key holds a merit, a square's row and whether the attack comes first. 0 is no plan.
_ROW_BITS = 6


class Plans(NamedTuple):
    """A list of whole activations. A band's size stands for no fighter, or for no target."""

    game: Ints
    fighter: Ints
    target: Ints
    square: Ints
    """Where the fighter ends."""
    attack_first: Mask

    def take(self, which: Ints) -> Plans:
        return Plans(*(values[which] for values in self))


def ground(table: Table, band: Band) -> Ints:
    """By square, the merit of standing there."""
    squares = table.board.squares[:, None]
    friends = count(distances(squares, band.places) == 1)
    whims = table.chance.below(_WHIM, friends.size).reshape(friends.shape)
    merits: Ints = friends * _FRIEND + whims + _BASE
    merits[table.board.numbered(table.board.edge)] += _EDGE
    return merits


class Shortlist:
    def __init__(self, table: Table) -> None:
        self._table = table
        ours, theirs, squares = table.ours, table.theirs, table.board.squares[:, None]
        empty = ~table.occupied(squares)
        self._away = distances(squares, theirs.places)
        self._in_range = {r: targets(ours, self._away, r) for r in set(ours.range.flat)}
        apart = distances(squares, ours.places)
        doors = np.isin(squares, table.board.edge) & (ours.places == AWAY)[:, None]
        self.steps: Mask = empty & (doors | (apart == 1))
        """By fighter, the squares that its first move can reach."""
        merits = ground(table, ours) + _HELD * ones((self._away == 1).any(0))
        merits = (merits - _FRIEND * ones(apart == 1)).astype(np.int16)
        keys = (merits << _ROW_BITS | np.arange(len(squares), dtype=np.int16)[:, None]) << 1
        self._keys = np.empty((ours.size, theirs.size + 1, *empty.shape), np.int16)
        self._keys[:, -1] = keys * (empty & _spread(self.steps, table.board.size) | (apart == 0))
        for fighter in range(ours.size):
            self._keys[fighter, :-1] = self._attacks(fighter, apart[fighter] == 0, keys[fighter])

    def _attacks(self, fighter: int, stay: Mask, keys: Ints) -> Ints:
        """Where a square allows either order, the one with the stance bonus is kept."""
        table, ours, step = self._table, self._table.ours, self.steps[fighter]
        here, reach = ours.places[fighter], ours.range[fighter, 0]
        from_here = targets(ours, distances(here, table.theirs.places), reach) & (here != AWAY)
        first = from_here[:, None] & (step | stay)
        after = self._in_range[reach] & step & ((here != AWAY) | table.options.return_attack)
        if ours.charges[fighter]:
            first, stance = first & ~after, after
        else:
            stance = first & (stay if ours.aims[fighter] else step)
        bonuses = ones(stance) * min(table.options.stance_bonus, int(ours.has_stance[fighter, 0]))
        if table.options.own_ally:
            bonuses += ones(~first & (self._away == 1))
        found: Ints = bonuses * np.int16(_BONUS << _ROW_BITS + 1)
        found += keys
        found += first
        found *= first | after
        return found

    def samples(self) -> Plans:
        """For each fighter and target, the likeliest plan. A pass is among them."""
        table, best = self._table, self._keys.max(2).transpose(2, 0, 1)
        keys = np.zeros((table.games, table.ours.size + 1, table.theirs.size + 1), np.int16)
        keys[:, :-1], keys[:, -1, -1] = best, 1
        game, fighter, target = np.nonzero(keys)
        return self._plans(game, fighter, target, keys[game, fighter, target])

    def variants(self, samples: Plans, most: int) -> Plans:
        """The same fighters and targets, on their next likeliest squares."""
        game, fighter, target, *_ = samples.take(samples.fighter < self._table.ours.size)
        keys = np.sort(self._keys[fighter, target, :, game])[:, ::-1][:, 1 : most + 1]
        plan, rank = np.nonzero(keys)
        return self._plans(game[plan], fighter[plan], target[plan], keys[plan, rank])

    def _plans(self, game: Ints, fighter: Ints, target: Ints, keys: Ints) -> Plans:
        square = self._table.board.squares.take(keys >> 1 & (1 << _ROW_BITS) - 1)
        return Plans(game, fighter.astype(np.int8), target.astype(np.int8), square, keys & 1 == 1)


def _spread(marks: Mask, size: int) -> Mask:
    """By fighter, the squares within a step of a marked one."""
    board = marks.reshape(len(marks), size, size, -1).copy()
    for lines in board.swapaxes(0, 1), board.swapaxes(0, 2):
        before = lines.copy()
        lines[1:] |= before[:-1]
        lines[:-1] |= before[1:]
    return board.reshape(marks.shape)
