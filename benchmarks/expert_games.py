"""Self-play for expert_train.py: positions, each with the score that it should be given."""

from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from gaolkit import Side, gaol28
from gaolkit.gaol28.batch import game
from gaolkit.gaol28.batch.activation import activate
from gaolkit.gaol28.batch.chance import Chance
from gaolkit.gaol28.batch.expert.judges import Matrices, Network
from gaolkit.gaol28.batch.expert.policy import Expert
from gaolkit.gaol28.batch.lanes import Ints, Mask, either
from gaolkit.gaol28.batch.policy import Policy
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.batch.wandering import destination, wanderers
from gaolkit.gaol28.bots.network.layers import CERTAIN
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.tables import WANDER_DIE

WHIMS = 1, 2, 2, 4, 4, 8, 40
"""The games take turns to add up to so many points in 100, at random, to each choice's value."""


def any_setup(rng: Random) -> Setup:
    """Mostly whole warbands under the printed rules, but any rules and any numbers too."""
    rate = rng.choices((0, 0.08, 0.4), (7, 2, 1))[0]
    options = gaol28.Options(
        **{
            name: rng.choice(list(about.choices))
            for name, about in gaol28.Options.catalogue().items()
            if rng.random() < rate
        }
    )
    whole, size, warbands = rng.random() < 0.9, rng.randint(1, options.warband_size), []
    for _ in Side:
        some = min(max(size + rng.randint(-1, 1), 1), options.warband_size)
        kinds = rng.choices(list(gaol28.FighterType), k=options.warband_size if whole else some)
        hero = rng.randrange(len(kinds)) if whole or rng.random() < 0.6 else None
        perks = rng.sample(list(gaol28.Perk), rng.choice((0, 0, 1, 2, 2, 2)))
        if rng.random() < 0.7:
            perks = rng.choice(list(gaol28.FACTIONS.values())).perks
        fighters = [gaol28.Fighter(kind, n == hero) for n, kind in enumerate(kinds)]
        warbands.append(gaol28.Warband(gaol28.Faction("Any", perks), fighters))
    return Setup(*warbands, options)


class Pupil(Expert):
    """Often chooses less than the best, and remembers the value of what it should have chosen."""

    # A narrower look plays more games in the time.
    finalists, squares, placements = 2, 5, 12

    def best(self, games: Ints, values: Ints) -> Ints:
        self.expected = values[super().best(games, values)] / CERTAIN
        most = np.take(WHIMS, games, mode="wrap") * CERTAIN // 100
        return super().best(games, values + self.table.chance.below(100, len(games)) * most // 100)

    def activate(self) -> Ints:
        fighter = super().activate()
        self.promised = self.expected
        return fighter

    def deploy(self, section: Table) -> tuple[Ints, Ints]:
        chosen, scattered = super().deploy(section), Policy.deploy(self, section)
        # "Deploy at random" is the usual way to start in the book.
        at_random = np.isin(self.table.numbers % 13, (self.seat, 2))
        return tuple(either(at_random, *pair) for pair in zip(scattered, chosen, strict=True))


class Moment(NamedTuple):
    """A position in every game, judged for the seat that has just acted."""

    seat: int
    seen: Ints
    """A row of inputs for each game."""
    value: np.ndarray

    def for_first_seat(self, scores: np.ndarray) -> np.ndarray:
        """It also turns the first seat's scores into this seat's."""
        return 1 - scores if self.seat else scores


class Lessons(NamedTuple):
    seen: Ints
    scores: np.ndarray
    """Those that the positions should have been given."""


def new_table(rng: Random, games: int) -> Table:
    setup = any_setup(rng)
    return Table((setup.white, setup.black), setup.options, games, Chance(rng.getrandbits(64)))


def look(weights: Matrices, table: Table, seat: int, left: int, drifting: Mask = None) -> Moment:
    ours, theirs = table.bands[seat], table.bands[1 - seat]
    judge = Network(weights, table.setup, Side(seat), left)
    drifting = ours.on_board & False if drifting is None else drifting
    board = judge.sight.look(ours.places, theirs.places, drifting)
    scene = judge.scene_of(board, ours.places, theirs.places)
    seen = [
        board.T,
        judge.ours.ledgers[judge.ours.owing(scene.ours, ours.debts)],
        judge.theirs.ledgers[judge.theirs.owing(scene.theirs, theirs.debts)],
        np.tile(judge.setting, (table.games, 1)),
    ]
    return Moment(seat, np.hstack(seen), judge.value(scene, ours.debts, theirs.debts) / CERTAIN)


def looking_back(moments: list[Moment], promised: list[np.ndarray], trace: float) -> list[Lessons]:
    """Each moment should score what the best next choice promised the first seat.

    To that it adds a share, TD's λ, of the error in the moment that followed.
    """
    lessons, error = [], 0
    for moment, promise in zip(moments[::-1], promised[::-1], strict=True):
        score = promise + trace * error
        error = score - moment.for_first_seat(moment.value)
        lessons.append(Lessons(moment.seen, moment.for_first_seat(score)))
    return lessons[::-1]


def deploy(table: Table, opener: int, trace: float) -> list[Lessons]:
    """The last placement is judged by the network for play, which ends the chain."""
    pupils, moments, promised = [Pupil(table, seat) for seat in Side], [], []
    for placed, seat in product(range(table.options.warband_size), (opener, 1 - opener)):
        if placed < (band := table.bands[seat]).size:
            moments.append(look(Pupil.deployment_weights, table, 1 - seat, 2 * table.options.turns))
            fighter, square = pupils[seat].deploy(table)
            promised.append(abs(seat - pupils[seat].expected))
            band.place(fighter == band.fighters, square)
    return looking_back(moments, promised, trace)


def play(table: Table, trace: float) -> list[Lessons]:
    """From the first turn to the exact last one. The dice's luck never passes back."""
    pupils, turns = [Pupil(table, seat) for seat in Side], 2 * table.options.turns
    for band in table.bands:
        band.debts += table.chance.below(4, table.games) * (table.numbers % 11 == 0)
    moments, promised, lucks, settled = [look(Pupil.weights, table, 1, turns)], [], [0], []
    for table.turn in range(turns):
        seat, left = table.seat, turns - table.turn - 1
        chosen = activate(table, pupils).chosen
        promised.append(moments[-1].for_first_seat(1 - pupils[seat].promised - lucks[-1]))
        drifting = wanderers(table.ours.places, table.theirs.places, chosen, table.options)
        if left:
            moments.append(look(Pupil.weights, table, seat, left, drifting))
        lucks.append(wander(table, pupils[seat], drifting))
        if left:
            settled.append(look(Pupil.weights, table, seat, left).seen)
    for band in table.bands:
        game.collect(table, band)
    lessons, some = looking_back(moments, promised, trace), slice(table.games // 3)
    # Positions after the wanders are asked about less often, so fewer of them are kept.
    after = zip(settled, lessons[1:], lucks[1:], strict=False)
    return lessons + [Lessons(seen[some], (each.scores + luck)[some]) for seen, each, luck in after]


def wander(table: Table, pupil: Pupil, drifting: Mask) -> np.ndarray:
    """Roll for the wanderers, and give how much better than average their rolls were."""
    ours, theirs, rolls = table.ours, table.theirs, table.ours.faction.wander_rolls
    fighter, lane = np.nonzero(drifting)
    faces, lanes = np.arange(WANDER_DIE + 1), np.tile(lane, WANDER_DIE)
    ends = np.array([destination(table, here, faces[1:, None]) for here in ours.places])
    moved = np.tile(fighter, WANDER_DIE) == ours.fighters
    places = either(moved, ends[fighter, :, lane].T.ravel(), ours.places.take(lanes, 1))
    scene = pupil.judge.scene(places, theirs.places.take(lanes, 1), drifting[:, lanes] & ~moved)
    values = pupil.judge.value(scene, ours.debts[lanes], theirs.debts[lanes]) / CERTAIN
    values = values.reshape(WANDER_DIE, -1)
    # A roll picks a face by its rank, so that the higher of two rolls is the better.
    ranks = table.chance.below(WANDER_DIE, rolls * len(lane)).reshape(rolls, -1).max(0)
    every, taken = np.arange(len(lane)), np.ones(drifting.shape, np.int8)
    face = np.argsort(values, 0, kind="stable")[ranks, every]
    par = np.diff((faces / WANDER_DIE) ** rolls) @ np.sort(values, 0)
    taken[fighter, lane] += face.astype(np.int8)
    for here, wandering, its_face in zip(ours.places, drifting, taken, strict=True):
        here[...] = either(wandering, destination(table, here, its_face), here)
    return np.bincount(lane, values[face, every] - par, table.games)
