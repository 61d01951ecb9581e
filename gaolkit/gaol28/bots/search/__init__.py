"""Gaol28's search bot: the step with the best chances, once the whole turn is played out."""

from collections.abc import Mapping
from random import Random

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots import greedy
from gaolkit.gaol28.bots.analysis import step_values
from gaolkit.gaol28.bots.search.estimate import Estimate
from gaolkit.gaol28.bots.values import Value, average, opposite
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.phase import RESERVE
from gaolkit.gaol28.engine.steps import Action, Deploy

SHORTLIST = 16
TRIALS = 6


def weigh(state: State) -> Mapping[Action, Value]:
    if not isinstance(state.phase, Deploying):
        return step_values(state, Estimate)
    us = state.phase.side
    ours, theirs = (Estimate(state.setup, s, 2 * state.options.turns) for s in (us, us.other))

    def value(board: State) -> Value:
        second, first = (judge.value(judge.scene(board), board.debts) for judge in (ours, theirs))
        return average([(1, second), (1, opposite(first))])

    # A half-deployed board misleads, so the likeliest placements are judged on finished ones.
    merits: dict[Action, Value] = {}
    steps = state.phase.actions(state)
    # A small board can run out of inland squares.
    inland = [step for step in steps if step.square not in state.setup.board.on_edge] or steps
    for step in sorted(inland, key=lambda step: value(state.apply(step)), reverse=True)[:SHORTLIST]:
        boards = [_finish_deploying(state.apply(step), Random(seed)) for seed in range(TRIALS)]
        merits[step] = average((1, value(board)) for board in boards)
    return merits


def _finish_deploying(state: State, rng: Random) -> State:
    """As `greedy` would, without weighing every fighter on every square."""
    while isinstance(phase := state.phase, Deploying):
        merits = greedy.deployment_merits(state, phase.side)
        most, setup = max(merits.values()), state.setup
        squares = [square for square, merit in merits.items() if merit == most]
        waiting = [f for f in setup.members[phase.side] if state.places[f] == RESERVE]
        fighter, square = divmod(rng.randrange(len(waiting) * len(squares)), len(squares))
        state = state.apply(Deploy(setup.number(waiting[fighter]), squares[square]))
    return state
