"""The value of any position of Gaol28 and of each step in it, for the bots and the coach."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from types import MappingProxyType
from typing import Any, TypeAlias

from gaolkit.gaol28 import State, odds
from gaolkit.gaol28.bots.endgame import Endgame, collected
from gaolkit.gaol28.bots.lookahead import Lookahead
from gaolkit.gaol28.bots.network.judge import Network
from gaolkit.gaol28.bots.values import Judge, Value, average, opposite
from gaolkit.gaol28.engine.deployment import Deploying, RollingOff
from gaolkit.gaol28.engine.phase import RESERVE
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.steps import Action
from gaolkit.kit.rules import SIDES, Side

Valuer: TypeAlias = Callable[[State], Value]
Estimator: TypeAlias = Callable[[Setup, Side, int], Judge[Any]]
"""Makes the judge for a side that has just acted, with so many turns left."""


def turns_after(state: State) -> int:
    """How many turns follow this one. It is −1 once the last is finished."""
    return 2 * state.options.turns - state.turn - 1


def is_before_play(state: State) -> bool:
    return isinstance(state.phase, Deploying | RollingOff)


def is_exact(state: State) -> bool:
    return turns_after(state) <= 0


def judge_of(state: State, estimator: Estimator = Network) -> Judge[Any]:
    """The judge of what this turn's activation leaves."""
    left = turns_after(state)
    return _estimating(estimator, state.setup, state.active, left) if left else Endgame(state)


@lru_cache(maxsize=4)
def _estimating(estimator: Estimator, setup: Setup, side: Side, turns_left: int) -> Judge[Any]:
    """A judge remembers its sums, which the next step of the turn asks for again."""
    return estimator(setup, side, turns_left)


def valuer(state: State, estimator: Estimator = Network) -> Valuer:
    """Values a position and those that follow it in the same turn, all for `state.active`."""
    if is_before_play(state):
        return _opening(state)
    if turns_after(state) >= 0:
        return Lookahead(state, judge_of(state, estimator)).value
    us, them = state.active, state.active.other
    return lambda later: collected(odds.standing(later, us), odds.standing(later, them))


def _opening(start: State) -> Valuer:
    judges = cache(partial(Network, start.setup, turns_left=2 * start.options.turns))

    def value(state: State) -> Value:
        # Before a roll-off, either side may be the one that has to wait.
        waiting: Sequence[Side] = SIDES
        if not isinstance(state.phase, RollingOff):
            waiting = [side for side in SIDES if side is not state.to_act]
        values = []
        for side in waiting:
            judge = judges(side, deploying=RESERVE in state.places)
            found = judge.value(judge.scene(state), state.debts)
            values.append((1, found if side is start.active else opposite(found)))
        return average(values)

    return value


@lru_cache(maxsize=256)
def step_values(state: State, estimator: Estimator = Network) -> Mapping[Action, Value]:
    """What each open step is worth to the player who is choosing."""
    value = valuer(state, estimator)
    values = {step: value(state.apply(step)) for step in state.actions()}
    if state.to_act is not state.active:
        values = {step: opposite(found) for step, found in values.items()}
    return MappingProxyType(values)


def position_value(state: State) -> Value:
    """What a position is worth to `state.active`."""
    if state.to_act is None or is_before_play(state):
        return valuer(state)(state)
    values = step_values(state).values()
    return max(values) if state.to_act is state.active else min(map(opposite, values))
