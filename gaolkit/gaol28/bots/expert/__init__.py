"""Gaol28's expert: it tries the enemy's replies to the few choices that the coach likes best."""

from collections.abc import Mapping

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import is_before_play, is_exact, step_values
from gaolkit.gaol28.bots.expert.placements import weigh_placements
from gaolkit.gaol28.bots.expert.plans import weigh_plans
from gaolkit.gaol28.bots.values import Value
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.steps import Action


def weigh(state: State) -> Mapping[Action, Value | int]:
    if isinstance(state.phase, Deploying) and state.on_board(state.phase.side.other):
        return weigh_placements(state)
    if is_before_play(state) or is_exact(state):
        return step_values(state)
    return weigh_plans(state)
