"""The search bot's estimate of a position with turns still to play.

Both sides' features are weighed into one lead, and an ordered logit turns the lead into chances.
"""

import json
from math import exp, sqrt
from operator import mul
from pathlib import Path
from typing import TypeAlias

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.bitboards import BIT
from gaolkit.gaol28.bots.search.features import Look, Observer
from gaolkit.gaol28.bots.values import ONE, Value
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.wandering import Wandering
from gaolkit.kit.rules import Side

WEIGHTS = json.loads(Path(__file__).with_name("estimate_weights.json").read_bytes())
"""A row for each number of turns left, from one: the width of a draw, a bias, then the weights of
FEATURES for the side that has just acted and for its opponent. They were fitted to 1,200 bot games,
and stay as they are because `search` is the yardstick for `expert`."""

# Rounding to this many parts hides the last digits, in which machines can differ.
_PARTS = 2**20
_PART = ONE // _PARTS
_SURE = 30.0

Scene: TypeAlias = tuple[Look, Look]


class Estimate:
    """Judges for `side`, whose opponent is about to play the first of the `turns_left`."""

    def __init__(self, setup: Setup, side: Side, turns_left: int) -> None:
        self._us, self._them = side, side.other
        self._ours = Observer(setup, side, turns_left, is_next=False)
        self._theirs = Observer(setup, side.other, turns_left, is_next=True)
        # A longer game than was fitted uses the nearest weights with the same player last.
        fitted = min(turns_left, len(WEIGHTS) - (len(WEIGHTS) - turns_left) % 2)
        row = [weight * sqrt(fitted / turns_left) for weight in WEIGHTS[fitted - 1]]
        self._draw_band, self._bias, *self._weights = row

    def scene(self, state: State) -> Scene:
        places = state.places
        queue = state.phase.queue if isinstance(state.phase, Wandering) else ()
        drifting = sum([BIT[places[fighter]] for fighter in queue])
        ours, theirs = self._ours.occupied(places), self._theirs.occupied(places)
        return (
            self._ours.look(places, ours, theirs, drifting),
            self._theirs.look(places, theirs, ours, drifting),
        )

    def features(self, scene: Scene, debts: tuple[int, int]) -> tuple[float, ...]:
        ours = self._ours.features(scene[0], debts[self._us])
        return ours + self._theirs.features(scene[1], debts[self._them])

    def value(self, scene: Scene, debts: tuple[int, int]) -> Value:
        lead = self._bias + sum(map(mul, self._weights, self.features(scene, debts)))
        lead = min(max(lead, -_SURE), _SURE)
        # An estimate is never certain.
        wins = 1 + int((_PARTS - 3) / (1 + exp(self._draw_band - lead)))
        losses = 1 + int((_PARTS - 3) / (1 + exp(self._draw_band + lead)))
        return (wins - losses) * _PART, wins * _PART, round(lead * _PARTS) * _PART
