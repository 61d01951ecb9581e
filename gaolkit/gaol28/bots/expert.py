"""Gaol28's expert: the coach's values, with a closer look at the last placements."""

from collections.abc import Mapping
from functools import partial

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import step_values, valuer
from gaolkit.gaol28.bots.values import Value, opposite
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.phase import RESERVE
from gaolkit.gaol28.engine.steps import Action, Deploy

FORESIGHT = 6
"""With so few fighters left to place, a placement is judged on the finished board."""
SHORTLIST = 6


def weigh(state: State) -> Mapping[Action, Value]:
    values = step_values(state)
    if not isinstance(state.phase, Deploying) or state.places.count(RESERVE) > FORESIGHT:
        return values
    judged = valuer(state)

    def worth(before: State, board: State) -> Value:
        """To whoever was to place."""
        return judged(board) if before.to_act is state.active else opposite(judged(board))

    def finished(board: State) -> State:
        while isinstance(board.phase, Deploying):
            board = max(map(board.apply, _likely(board, board.phase)), key=partial(worth, board))
        return board

    likely = sorted(_likely(state, state.phase), key=values.__getitem__, reverse=True)
    return {step: worth(state, finished(state.apply(step))) for step in likely[:SHORTLIST]}


def _likely(state: State, phase: Deploying) -> list[Deploy]:
    """Placements beside a fighter and off the edge, for one of each kind of fighter that waits."""
    setup = state.setup
    kinds = {
        (setup.fighters[f].type, setup.fighters[f].hero): setup.number(f)
        for f in reversed(setup.members[phase.side])
        if state.places[f] == RESERVE
    }
    beside = {square for place in state.places for square in setup.board.compass.get(place, ())}
    steps = [step for step in phase.actions(state) if step.number in kinds.values()]
    near = [s for s in steps if s.square in beside and s.square not in setup.board.on_edge]
    return near or steps
