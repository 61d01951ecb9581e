"""Gaol72's greedy bot: it makes for the objectives and slays what it can, heedless of danger."""

from gaolkit.gaol72 import State
from gaolkit.gaol72.bots.lookahead import walks, weigh_with
from gaolkit.gaol72.engine.steps import Action
from gaolkit.kit.bots import overlooking
from gaolkit.kit.rules import Side

# In minis.
OBJECTIVE = 1.0
MOVE = 0.2
"""For each move between a mini and the nearest objective that its side still needs."""


def weigh(state: State) -> dict[Action, float]:
    return weigh_with(_judge, state)


novice = overlooking(weigh, 0.3)
"""The first level."""


def _judge(state: State, side: Side) -> float:
    ours, board = state.on_board(side), state.setup.board
    worth = OBJECTIVE * (state.score(side) - state.score(side.other))
    if state.is_over:
        return worth
    squares = [state.places[mini] for mini in ours]
    wanted = [moves for goal, moves in walks(board, state.terrain).items() if goal not in squares]
    for square in squares:
        if square not in state.terrain.objectives:
            away = min([moves.get(square, board.size) for moves in wanted], default=1)
            worth -= MOVE * min(away, 4)
    return worth + len(ours) - len(state.on_board(side.other))
