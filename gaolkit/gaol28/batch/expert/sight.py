"""What the network sees of many positions. It follows `bots.network.sight`."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from gaolkit.gaol28.batch.board import AWAY, CODES, distances
from gaolkit.gaol28.batch.lanes import Ints, Mask, count, either, ones
from gaolkit.gaol28.batch.merits import at
from gaolkit.gaol28.batch.table import Band
from gaolkit.gaol28.bots.bitboards import BIT, bitboards
from gaolkit.gaol28.bots.bonuses import MOST_BONUS, head_start
from gaolkit.gaol28.bots.network.sight import (
    BEST_ATTACKS,
    COARSE,
    EDGE,
    FAR,
    GROUPS,
    SIDE,
    TRAITS,
    beside,
    chances,
    ground,
    groups,
)
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.kit.rules import Grid, Side

_BYTES = 256
_HALVES = range(-2 * MOST_BONUS, 2 * MOST_BONUS + 1)


class _Bits:
    """A board's bitboards, by the byte of each square. AWAY has none, and screens nobody."""

    def __init__(self, board: Grid) -> None:
        known, codes = bitboards(board), [CODES[square] for square in board.squares]

        def table(bits: dict[str, int]) -> Ints:
            found = np.zeros(_BYTES, np.uint64)
            found[codes] = [bits[square] for square in board.squares]
            return found

        self.bit, self.ring, self.edge = table(BIT), table(known.ring), np.uint64(known.edge)
        self.within = list(map(table, known.within))
        self.no_nearer = np.full((_BYTES, _BYTES), ~np.uint64(0))
        for target in board.squares:
            row = [known.no_nearer(target, other) for other in board.squares]
            self.no_nearer[CODES[target], codes] = np.array(row, np.uint64)


_bits = cache(_Bits)


class _Standing(NamedTuple):
    """One side's fighters, a row for each."""

    places: Ints
    squares: Ints
    """The same, as indexes."""
    on_board: Mask
    beside: Mask
    """By friend, then by friend."""
    close: Mask
    rings: Ints
    near: tuple[Ints, Ints, Ints]
    """The squares next to one, two and three of them."""
    away: Ints
    """By enemy, then by friend."""
    engaged: Mask
    held: Mask


class _Side:
    def __init__(self, setup: Setup, side: Side) -> None:
        warbands, self._options = (setup.white, setup.black), setup.options
        self._band, self._foes = (Band(warbands[s], setup.options, 0) for s in (side, side.other))
        self._groups = [groups(fighter, setup.options) for fighter in self._band.warband.fighters]
        self._bits, self._head_start = _bits(setup.board), head_start(setup, side)
        self._ground = np.zeros((3, _BYTES), np.int8)
        for square, values in ground(self._band.faction, setup.options).items():
            self._ground[:, CODES[square]] = values
        pairs = [chances(int(a), int(d)) for a in self._band.die.flat for d in self._foes.die.flat]
        self._chances = np.array([[odds[half] for half in _HALVES] for odds in pairs], np.int8)
        starts = np.arange(len(pairs), dtype=np.int16) * len(_HALVES) - _HALVES.start
        self._even = starts.reshape(self._band.size, -1, 1)

    def attacks(self, ours: _Standing, theirs: _Standing, shaky: Mask, free: Ints) -> Ints:
        """Each fighter's chance against each enemy. The `shaky` enemies are about to wander."""
        band, bits, options = self._band, self._bits, self._options
        here, steps = bits.bit.take(ours.squares), ours.rings & free
        if options.return_attack:
            steps |= ~ours.on_board * (bits.edge & free)
        zones = {reach: bits.within[reach].take(theirs.squares) for reach in set(band.range.flat)}
        if not band.any_target:
            pairs = theirs.squares * _BYTES + theirs.squares[:, None]
            clear = np.bitwise_and.reduce(bits.no_nearer.take(pairs, mode="wrap"))
            for zone in zones.values():
                zone &= clear
        standing, stepping = (
            np.array([zones[r] & row != 0 for r, row in zip(band.range.flat, squares, strict=True)])
            for squares in (here, steps)
        )
        charges = band.charges[:, None]
        stance = charges & stepping | (band.aims | band.withdraws)[:, None] & standing
        guards = count(theirs.beside) + ones(~shaky) * count(theirs.beside & ~shaky[:, None])
        allies = count(theirs.engaged) - ones(theirs.engaged) + ones(charges & options.own_ally)
        whole = self._head_start + options.stance_bonus * ones(stance)
        bonus = 2 * whole + options.ally_bonus * (2 * allies - guards)
        found: Ints = ones(standing | stepping) * self._chances.take(
            self._even + bonus, mode="wrap"
        )
        return found

    def see(
        self,
        ours: _Standing,
        theirs: _Standing,
        shaky: Mask,
        free: Ints,
        odds: list[Ints],
        out: Ints,
    ) -> None:
        """Fill in all of this side's inputs but the last, which depends on the enemy's wanders."""
        band, on_board, held = self._band, ones(ours.on_board), ones(ours.held)
        leaving, loose, exposed = (at(table, ours.places) for table in self._ground)
        attacks, danger = odds[0], odds[1].max(0)
        best, friends, enemies = attacks.max(1) >> COARSE, count(ours.beside), count(ours.engaged)
        traits = np.array(
            [
                on_board,
                on_board * band.die,
                held,
                friends,
                held * count(ours.beside & ours.held[:, None]),
                enemies,
                ones(shaky) * leaving,
                (1 - held) * loose,
                exposed,
                on_board * ours.away.min(0, initial=FAR),
                danger >> COARSE,
                on_board * best,
                on_board * count(ours.close),
                on_board * ones(friends == 0),
                ones(enemies == 1),
                ones(exposed == EDGE),
                ones(shaky) * ones(np.bitwise_count(ours.rings & free)),
                (danger >> 3) * enemies >> 1,
                (danger >> 3) * count(ours.engaged & (count(theirs.engaged) == 1)[:, None]),
                (1 - on_board) * best,
            ]
        )
        inland, summed = free & ~self._bits.edge, GROUPS * len(TRAITS)
        zones = inland, inland & theirs.near[0]
        out[summed:-BEST_ATTACKS] = [np.bitwise_count(z & n) for z in zones for n in ours.near]
        sums = out[:summed].reshape(GROUPS, len(TRAITS), -1)
        for row, its_groups in enumerate(self._groups):
            for group in its_groups:
                sums[group] += traits[:, row]
        ways = on_board, ones(~ours.on_board & ~band.hero), ones(~ours.on_board & band.hero)
        for start, victims in (-BEST_ATTACKS, ~self._foes.hero), (-4, self._foes.hero):
            against = attacks[:, victims[:, 0]].max(1, initial=0)
            out[start : start + 3] = [(way * against).max(0) for way in ways]


class Sight:
    """Looks at positions in which `side` has just acted."""

    def __init__(self, setup: Setup, side: Side) -> None:
        self._sides = _Side(setup, side), _Side(setup, side.other)
        self._bits = _bits(setup.board)

    def look(self, our_places: Ints, their_places: Ints, drifting: Mask) -> Ints:
        """A row for each input."""
        away = distances(our_places, their_places)
        away = either((their_places == AWAY)[:, None], FAR, away)
        both = self._standing(our_places, away), self._standing(their_places, away.swapaxes(0, 1))
        shaky = drifting, both[1].on_board & ~both[1].held
        taken = [np.bitwise_or.reduce(self._bits.bit.take(side.squares)) for side in both]
        free = ~(taken[0] | taken[1])
        attacks = [self._sides[n].attacks(both[n], both[1 - n], shaky[1 - n], free) for n in (0, 1)]
        seen = np.zeros((2, SIDE, our_places.shape[1]), np.int8)
        for n, side in enumerate(self._sides):
            side.see(both[n], both[1 - n], shaky[n], free, [attacks[n], attacks[1 - n]], seen[n])
            seen[n, -1] = (attacks[n].max(0) * ones(~shaky[1 - n])).max(0)
        return seen.reshape(2 * SIDE, -1).view(np.uint8)

    def _standing(self, places: Ints, away: Ints) -> _Standing:
        engaged, squares = away == 1, places.view(np.uint8).astype(np.intp)
        apart, rings = distances(places, places), self._bits.ring.take(squares)
        friends = apart == 1, apart <= 2, rings, beside(rings)
        return _Standing(places, squares, places != AWAY, *friends, away, engaged, engaged.any(0))


sight = lru_cache(maxsize=8)(Sight)
