"""The value of any position of Gaol28 and of each step in it, for the search bot and the coach."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from types import MappingProxyType
from typing import TypeAlias

from gaolkit.core.sides import SIDES
from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.endgame import Endgame, collecting
from gaolkit.gaol28.bots.estimate import Estimate
from gaolkit.gaol28.bots.lookahead import Lookahead
from gaolkit.gaol28.bots.values import Value, average, opposite
from gaolkit.gaol28.deployment import Deploying, RollingOff
from gaolkit.gaol28.steps import Action

Valuer: TypeAlias = Callable[[State], Value]


def turns_after(state: State) -> int:
    """How many turns follow this one. It is −1 once the last is finished."""
    return 2 * state.options.turns - state.turn - 1


def is_before_play(state: State) -> bool:
    return isinstance(state.phase, Deploying | RollingOff)


def is_exact(state: State) -> bool:
    return turns_after(state) <= 0


def valuer(state: State) -> Valuer:
    """Values a position and those that follow it in the same turn, all for `state.active`."""
    if is_before_play(state):
        return _opening(state)
    if (left := turns_after(state)) > 0:
        return Lookahead(state, Estimate(state.setup, state.active, left)).value
    if left == 0:
        return Lookahead(state, Endgame(state)).value
    return partial(collecting, state.active)


def _opening(start: State) -> Valuer:
    judges = [Estimate(start.setup, side, 2 * start.options.turns) for side in SIDES]

    def value(state: State) -> Value:
        values = []
        for second in SIDES if is_before_play(state) else [state.first.other]:
            found = judges[second].value(judges[second].scene(state), state.debts)
            values.append((1, found if second is start.active else opposite(found)))
        return average(values)

    return value


@lru_cache(maxsize=256)
def step_values(state: State) -> Mapping[Action, Value]:
    """What each open step is worth to the player who is choosing."""
    value = valuer(state)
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
