"""A board that plays the dice and the other side for a learner, and stops at a verdict."""

from collections.abc import Callable
from typing import Any

from gaolkit.core import Game, Side, Step
from gaolkit.panels.learn.lessons import Judge
from gaolkit.panels.play.table import Table

TAPS = ("square", "drag", "fighter", "step", "undo")
"""The events by which a learner plays on a board of single figures."""


def played_on(
    table: Table[Any], judged: int, judge: Judge, side: Side, other: Callable[[Game[Any]], Step]
) -> Table[Any]:
    """The table at its verdict, or at `side`'s next choice.

    Its first `judged` steps are known to have none. `other` gives each roll and each reply.
    """
    while True:
        # A table plays forced steps by itself, so it may have run on past the verdict.
        game, state = table.game, table.state
        for length in range(judged + 1, len(game.steps) + 1):
            if judge(game.rewound(length)):
                return table.showing(game.rewound(length))
        if state.is_over or state.to_act is side:
            return table
        judged = len(game.steps)
        table = table.play(other(game))
