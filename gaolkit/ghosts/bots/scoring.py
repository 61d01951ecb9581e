"""How a battle is judged, for the expert and the coach."""

import json
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, reduce
from math import exp, log, sqrt
from pathlib import Path

from gaolkit.ghosts import State, suggest
from gaolkit.ghosts.bots.bodies import unsaved
from gaolkit.ghosts.bots.forecast import forecast
from gaolkit.ghosts.bots.shortlist import front, shortlist
from gaolkit.ghosts.engine.command import Commanding
from gaolkit.ghosts.engine.deployment import Deploying, RollingOff
from gaolkit.ghosts.engine.dice_pools import passes
from gaolkit.ghosts.engine.melees import FallingBack
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import Removing, Saving, Shooting, Volley
from gaolkit.ghosts.engine.steps import Go, Saves, Successes
from gaolkit.kit.bots import Plan, Scoring, Value
from gaolkit.kit.rules import Side

RECORD = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, float] = json.loads(RECORD.read_bytes())
"""`benchmarks/ghosts_fit.py` fits them to the results of the expert's games."""

_DIVISION = 0.8
"""What it costs, in log-odds, to have a whole army outside its largest stack."""
_LEAST = 1e-6
_OUTCOMES = 3


class GhostsScoring(Scoring[State]):
    def estimate(self, state: State, side: Side) -> float:
        return 1 / (1 + exp(-_lead(state, side)))

    def value(self, state: State, side: Side, effort: float = 1) -> Value:
        """A command roll is worth the mean of its results, after which the forecast sees further.

        Otherwise what it comes to see would be counted as luck.
        """
        if not isinstance(state.phase, Commanding):
            return super().value(state, side, effort)
        ends = self.outcomes(state)
        return Value(sum(chance * self.value(end, side, 0).score for chance, end in ends), False)

    def best_plans(self, state: State, effort: float = 1) -> list[Plan]:
        return Scoring.best_plans(_Hopeful(), state, effort)

    def shortlist(self, state: State) -> Iterable[Plan]:
        return shortlist(state)

    def work(self, state: State) -> int:
        """The forecast looks ahead, so the search need only try each plan and its dice."""
        return 0

    def is_settled(self, state: State) -> bool:
        """The forecast takes a melee as it stands."""
        return not isinstance(
            state.phase, RollingOff | Ordering | Shooting | Saving | Removing | FallingBack
        )

    def outcomes(self, state: State) -> Iterable[tuple[float | Fraction, State]]:
        """A large volley has three, which share its mean and its variance."""
        if not isinstance(phase := state.phase, Shooting):
            return super().outcomes(state)
        volley, side = phase.volley(state), state.active.other
        most = volley.hits(volley.fire_power)
        if most < _OUTCOMES:
            return super().outcomes(state)
        exposed = unsaved(state.setup, side, state.stack(side, phase.square), phase.square)
        return [
            (chance, _after_killing(state, volley, dead))
            for dead, chance in _dead(volley, state.options.success, exposed).items()
        ]


class _Hopeful(GhostsScoring):
    """The expert allows that its rival may play casually, which makes a trap worth setting."""

    def estimate(self, state: State, side: Side) -> float:
        sizes = [len(stack) for _, stack in state.placed[side]] or [1]
        divided = 0 if state.options.room else _to_come(state) * (1 - max(sizes) / sum(sizes))
        return 1 / (1 + exp(_DIVISION * divided - _lead(state, side, side.other)))


def traits(state: State, side: Side, rival: Side | None = None) -> dict[str, float]:
    """What speaks for a side. Each, times its weight, adds to the log-odds that it wins."""
    while isinstance(phase := state.phase, Deploying):
        state = state.apply(Go(front(state, phase.side)[0]))
    sign = 1 if side is state.active else -1
    chance = min(max(forecast(state, rival), _LEAST), 1 - _LEAST)
    return {"forecast": sign * log(chance / (1 - chance)), "on turn": sign * _to_come(state)}


def _to_come(state: State) -> float:
    return 1 - (state.turn + 1) / (2 * state.options.turns)


def _lead(state: State, side: Side, rival: Side | None = None) -> float:
    return sum(WEIGHTS[name] * value for name, value in traits(state, side, rival).items())


@lru_cache(maxsize=1024)
def _dead(volley: Volley, success: int, exposed: float) -> dict[int, float]:
    hits = passes(volley.fire_power, success).map(volley.hits)
    mean_hits = float(hits.mean())
    mean = exposed * mean_hits
    variance = exposed**2 * (hits.mean(lambda n: n * n) - mean_hits**2) + mean * (1 - exposed)
    most, step = max(hits), max(round(1.5 * sqrt(variance)), 1)
    middle = min(max(round(mean), 1), most - 1)
    points = max(middle - step, 0), middle, min(middle + step, most)
    chances = {
        point: max((variance + (mean - a) * (mean - b)) / ((point - a) * (point - b)), 0)
        for point, a, b in (points[n:] + points[:n] for n in range(_OUTCOMES))
    }
    return {point: chance / sum(chances.values()) for point, chance in chances.items()}


def _after_killing(state: State, volley: Volley, dead: int) -> State:
    state = state.apply(Successes(dead * volley.distance))
    if isinstance(state.phase, Saving):
        state = state.apply(Saves(0))
    return reduce(State.apply, suggest.steps(state), state)
