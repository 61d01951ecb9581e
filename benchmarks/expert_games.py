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
from gaolkit.gaol28.batch.wandering import wander, wanderers
from gaolkit.gaol28.bots.network import inputs, sight
from gaolkit.gaol28.bots.network.layers import CERTAIN
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS

GAMES = 400
SLIPS = 0, 0, 10, 30
"""The games take turns at these chances in 100 of a choice made at random, as a pupil's may be."""
INPUTS = 2 * (sight.SIDE + inputs.LEDGER) + len(
    inputs.setting(gaol28.new_game().setup, Side.WHITE, 1, False)
)


def any_setup(rng: Random) -> Setup:
    """Mostly whole warbands under the printed rules, but any rules and any numbers too."""
    rate = rng.choices((0, 0.08, 0.4), (5, 3, 2))[0]
    options = gaol28.Options(
        **{
            name: rng.choice(list(about.choices))
            for name, about in gaol28.Options.catalogue().items()
            if rng.random() < rate
        }
    )
    if rng.random() < 0.08:
        return Setup(*(band.fitted(options) for band in rng.sample(SAMPLE_WARBANDS, 2)), options)
    whole, size, warbands = rng.random() < 0.85, rng.randint(1, options.warband_size), []
    for _ in Side:
        some = min(max(size + rng.randint(-1, 1), 1), options.warband_size)
        kinds = rng.choices(list(gaol28.FighterType), k=options.warband_size if whole else some)
        hero = rng.randrange(len(kinds)) if whole or rng.random() < 0.6 else None
        perks = rng.sample(list(gaol28.Perk), rng.choice((0, 0, 1, 2, 2, 2)))
        fighters = [gaol28.Fighter(kind, n == hero) for n, kind in enumerate(kinds)]
        warbands.append(gaol28.Warband(gaol28.Faction("Any", perks), fighters))
    return Setup(*warbands, options)


class Pupil(Expert):
    """Sometimes chooses at random, and remembers the value of what it should have chosen."""

    # A narrower look plays more games in the time.
    finalists, squares, placements, contact, foresight = 1, 5, 6, 0, 0

    def best(self, games: Ints, values: Ints) -> Ints:
        best = super().best(games, values)
        self.expected = values[best] / CERTAIN
        anything = super().best(games, self.table.chance.below(100, len(games)))
        return np.where(self.slips()[games[best]], anything, best)

    def slips(self) -> Mask:
        return self.table.chance.below(100, self.table.games) < np.resize(SLIPS, self.table.games)

    def activate(self) -> Ints:
        fighter = super().activate()
        self.promised = self.expected
        return fighter

    def deploy(self, section: Table) -> tuple[Ints, Ints]:
        chosen, scattered = super().deploy(section), Policy.deploy(self, section)
        # "Deploy at random" is the usual way to start in the book.
        at_random = self.slips() | (self.table.numbers % 5 == 0)
        return tuple(either(at_random, *pair) for pair in zip(scattered, chosen, strict=True))


class Moment(NamedTuple):
    """Scores are the first seat's."""

    seat: int
    seen: Ints
    value: np.ndarray
    promised: np.ndarray
    """What the best choice, or the wanders, promised for the step that led here."""


def self_play(
    weights: Matrices, rng: Random, trace: float, games: int = GAMES
) -> tuple[np.ndarray, np.ndarray]:
    """A row of inputs for each position, and a row of its score and whether the game was drawn.

    `trace` is TD's λ: how much of each later error is passed back to a position.
    """
    setup = any_setup(rng)
    options, moments = setup.options, []
    table = Table((setup.white, setup.black), options, games, Chance(rng.getrandbits(64)))
    Pupil.weights = weights
    pupils, turns = [Pupil(table, seat) for seat in Side], 2 * options.turns

    def note(
        seat: int,
        left: int,
        promised: Ints | None = None,
        drifting: Mask = None,
        deploying: bool = False,
    ) -> None:
        ours, theirs = table.bands[seat], table.bands[1 - seat]
        judge = Network(weights, setup, Side(seat), left, deploying)
        places = ours.places, theirs.places, ours.on_board & False if drifting is None else drifting
        board = judge.sight.look(*places)
        scene = judge.scene_of(board, ours.places, theirs.places)
        value = judge.value(scene, ours.debts, theirs.debts) / CERTAIN
        seen = [
            board.T,
            judge.ours.ledgers[judge.ours.owing(scene.ours, ours.debts)],
            judge.theirs.ledgers[judge.theirs.owing(scene.theirs, theirs.debts)],
            np.tile(judge.setting, (games, 1)),
        ]
        scores = (abs(seat - each) for each in (value, value if promised is None else promised))
        moments.append(Moment(seat, np.hstack(seen), *scores))

    opener = rng.randrange(2)
    note(1 - opener, turns, deploying=True)
    for placed, seat in product(range(options.warband_size), (opener, 1 - opener)):
        if placed < (band := table.bands[seat]).size:
            fighter, square = pupils[seat].deploy(table)
            band.place(fighter == band.fighters, square)
            note(seat, turns, pupils[seat].expected, deploying=True)
    for band in table.bands:
        band.debts += table.chance.below(4, games) * (table.numbers % 7 == 0)
    note(1, turns)
    for table.turn in range(turns):
        pupil, left = pupils[table.seat], turns - table.turn - 1
        activation = activate(table, pupils)
        drifting = wanderers(table.ours.places, table.theirs.places, activation.chosen, options)
        if left:
            note(table.seat, left, pupil.promised, drifting)
        wander(table, activation, pupil)
        if left:
            note(table.seat, left)
    for band in table.bands:
        game.collect(table, band)
    drawn = table.bands[0].score == table.bands[1].score
    # Working back from the exact last turn. Only errors pass back, never the luck of an attack.
    score, targets = 1 - pupil.promised, []
    for moment in reversed(moments):
        targets.append(np.column_stack([abs(moment.seat - score.clip(0, 1)), drawn]))
        score = moment.promised + trace * (score - moment.value)
    return np.vstack([moment.seen for moment in moments]), np.vstack(targets[::-1])
