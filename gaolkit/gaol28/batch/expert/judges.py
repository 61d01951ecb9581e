"""Our side's score in many positions, out of CERTAIN: by the network, or exactly at the end."""

from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from gaolkit.gaol28 import Options
from gaolkit.gaol28.batch.board import AWAY, CODES
from gaolkit.gaol28.batch.expert.sight import sight
from gaolkit.gaol28.batch.lanes import Ints, Mask, count, ones
from gaolkit.gaol28.batch.merits import at
from gaolkit.gaol28.batch.table import Band
from gaolkit.gaol28.bots.endgame import scores
from gaolkit.gaol28.bots.network import inputs
from gaolkit.gaol28.bots.network.layers import (
    CERTAIN,
    MOST_ACTIVE,
    SHIFTS,
    SUREST,
    UNIT_BITS,
    share,
)
from gaolkit.gaol28.bots.network.weights import Weights
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.gaol28.odds import Standing
from gaolkit.kit.rules import Side

_SHARES = np.array([share(logit) for logit in range(-SUREST, SUREST + 1)], np.int32)


class Scene(NamedTuple):
    """All that matters apart from the Debts."""

    seen: Ints
    """A row for each position."""
    ours: Ints
    """The side's row among its `Standings`, were it free of Debt."""
    theirs: Ints

    def part(self, lanes: slice) -> "Scene":
        return Scene(self.seen[lanes], self.ours[lanes], self.theirs[lanes])


class Judge(Protocol):
    def scene(self, ours: Ints, theirs: Ints, drifting: Mask) -> Scene: ...

    def value(self, scene: Scene, our_debts: Ints, their_debts: Ints) -> Ints: ...


class Standings:
    """Every way in which a side can meet the collection, numbered."""

    def __init__(self, setup: Setup, side: Side) -> None:
        self.hero = Band((setup.white, setup.black)[side], setup.options, 0).hero
        rules = inputs.collection(setup, side)
        self._most = inputs.ruinous_debts(rules)
        self.hero_rows = self._most + 1
        """The hero adds so many to a side's row, and any fighter twice as many."""
        self.ledgers, self.scores = _standings(rules)

    def rows(self, places: Ints) -> Ints:
        on_board = places != AWAY
        kinds = 2 * count(on_board) + count(on_board & self.hero)
        found: Ints = kinds.astype(np.intp) * self.hero_rows
        return found

    def owing(self, rows: Ints, debts: Ints) -> Ints:
        found: Ints = rows + np.minimum(debts, self._most)
        return found


@lru_cache(maxsize=64)
def _standings(rules: Options) -> tuple[Ints, Ints]:
    """For each standing, its ledger, and how many faces of the die leave each score."""
    every = [
        Standing(on_board, hero and on_board > 0, debts, None, rules)
        for on_board in range(rules.warband_size + 1)
        for hero in (False, True)
        for debts in range(inputs.ruinous_debts(rules) + 1)
    ]
    faces = np.zeros((len(every), rules.warband_size + rules.hero_score), np.int64)
    for row, standing in zip(faces, every, strict=True):
        left, ways = zip(*scores(standing), strict=True)
        row[list(left)] = np.array(ways) * (rules.collection_die // sum(ways))
    return np.array(list(map(inputs.ledger, every)), np.uint8), faces


standings = lru_cache(maxsize=8)(Standings)


class Matrices:
    """The weights as floats, since only floats multiply quickly.

    Each is a whole number times a power of two, and no sum needs more than float32's 24 bits.
    So nothing is ever rounded, and the order in which a processor adds makes no difference.
    """

    def __init__(self, weights: Weights) -> None:
        shifts = SHIFTS[0], SHIFTS[0], *SHIFTS
        self.sight, self.ledgers, self.setting, self.second, self.outputs = (
            np.array(rows, np.float32) / (1 << shift)
            for rows, shift in zip(weights, shifts, strict=True)
        )


class Network:
    """It follows `bots.network.judge`."""

    def __init__(self, weights: Matrices, setup: Setup, side: Side, turns_left: int) -> None:
        self._weights, self.sight = weights, sight(setup, side)
        self.setting = np.array(inputs.setting(setup, side, turns_left), np.uint8)
        self.ours, self.theirs = standings(setup, side), standings(setup, side.other)
        ours, theirs = np.split(weights.ledgers, 2)
        self._our_ledgers = self.ours.ledgers @ ours + self.setting @ weights.setting
        self._their_ledgers = self.theirs.ledgers @ theirs

    def scene(self, ours: Ints, theirs: Ints, drifting: Mask) -> Scene:
        return self.scene_of(self.sight.look(ours, theirs, drifting), ours, theirs)

    def scene_of(self, seen: Ints, ours: Ints, theirs: Ints) -> Scene:
        sums = seen.astype(np.float32).T @ self._weights.sight
        return Scene(sums, self.ours.rows(ours), self.theirs.rows(theirs))

    def value(self, scene: Scene, our_debts: Ints, their_debts: Ints) -> Ints:
        sums = self._our_ledgers.take(self.ours.owing(scene.ours, our_debts), 0)
        sums += self._their_ledgers.take(self.theirs.owing(scene.theirs, their_debts), 0)
        sums += scene.seen
        for layer in self._weights.second, self._weights.outputs[:, 0]:
            np.floor(sums.clip(0, MOST_ACTIVE, out=sums), out=sums)
            sums = sums @ layer[:-1]
            sums += layer[-1] * (1 << UNIT_BITS)
        found: Ints = _SHARES.take(np.floor(sums).astype(np.intp) + SUREST, mode="clip")
        return found


class Endgame:
    """It follows `bots.endgame`, and rounds only its answer."""

    def __init__(self, setup: Setup, side: Side) -> None:
        self._ours, self._theirs = standings(setup, side), standings(setup, side.other)
        rolls = setup.factions[side].wander_rolls
        self._ways = WANDER_DIE**rolls
        self._ways_off = np.zeros(256, np.int64)
        for square, around in setup.board.compass.items():
            self._ways_off[CODES[square]] = around.count(None) ** rolls
        ours, theirs = self._ours.scores, self._theirs.scores
        points = range(ours.shape[1])
        halves = np.sign(np.subtract.outer(points, points)) + 1
        self._results = ours @ halves @ theirs.T
        self._all = 2 * int(ours[0].sum() * theirs[0].sum())

    def scene(self, ours: Ints, theirs: Ints, drifting: Mask) -> Scene:
        """What is seen is the ways for the wanders to take each multiple of `hero_rows`."""
        size = len(ours)
        exits = np.zeros((2 * size + 2, ours.shape[1]), np.int64)
        exits[0] = 1
        leaving = ones(drifting) * at(self._ways_off, ours)
        for off, hero in zip(leaving, self._ours.hero.flat, strict=True):
            gone, further = exits * off, 2 + hero
            exits *= self._ways
            exits -= gone
            exits[further:] += gone[:-further]
        return Scene(exits.T, self._ours.rows(ours), self._theirs.rows(theirs))

    def value(self, scene: Scene, our_debts: Ints, their_debts: Ints) -> Ints:
        width = self._results.shape[1]
        entry = self._ours.owing(scene.ours, our_debts) * width
        entry += self._theirs.owing(scene.theirs, their_debts)
        fewer = np.arange(scene.seen.shape[1])[:, None] * self._ours.hero_rows * width
        total = (scene.seen.T * self._results.take(entry - fewer, mode="clip")).sum(0)
        found: Ints = total * CERTAIN // (self._all * self._ways ** len(self._ours.hero))
        return found.astype(np.int32)


@lru_cache(maxsize=4)
def judge_after(weights: Matrices, setup: Setup, turn: int) -> Judge:
    """For the seat that plays this turn, once its activation is over."""
    side, left = Side(turn & 1), 2 * setup.options.turns - turn - 1
    return Network(weights, setup, side, left) if left else Endgame(setup, side)
