"""Gaol28's search bot: the step with the best chances, once the whole turn is played out."""

from collections.abc import Mapping
from random import Random

from gaolkit.bots.bot import Weigher
from gaolkit.gaol28 import State
from gaolkit.gaol28.bots import greedy
from gaolkit.gaol28.bots.analysis import step_values, valuer
from gaolkit.gaol28.bots.values import Value, average, opposite
from gaolkit.gaol28.deployment import Deploying
from gaolkit.gaol28.steps import Action

SHORTLIST = 16
TRIALS = 6

_STAND_IN = Weigher("gaol28", "greedy", greedy.weigh)


def weigh(state: State) -> Mapping[Action, Value]:
    values = step_values(state)
    if not isinstance(state.phase, Deploying):
        return values
    # A half-deployed board misleads, so the likeliest placements are judged on finished ones.
    value = valuer(state)
    merits: dict[Action, Value] = {}
    steps = state.phase.actions(state)
    # A small board can run out of inland squares.
    inland = [step for step in steps if step.square not in state.setup.board.on_edge] or steps
    for step in sorted(inland, key=values.__getitem__, reverse=True)[:SHORTLIST]:
        boards = [_finish_deploying(state.apply(step), Random(seed)) for seed in range(TRIALS)]
        merit = average((1, value(board)) for board in boards)
        merits[step] = merit if state.to_act is state.active else opposite(merit)
    return merits


def _finish_deploying(state: State, rng: Random) -> State:
    while isinstance(state.phase, Deploying):
        state = state.apply(_STAND_IN.choose(state, rng))
    return state
