"""A plan: what a player commits to before any die is rolled.

It runs up to a roll, a choice of the other player's, or the next activation. An activation begins
with a step that is written with "#", such as "#3" or "#d4".
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from gaolkit.core import Game, Step
from gaolkit.core.work import spend

STEP_COST = 20
"""What trying one step counts for, in the units of `core.work`."""

Plans: TypeAlias = Iterator[tuple[tuple[Any, ...], Any]]
"""The steps of each, with the position that they leave."""


def is_choosing(state: Any) -> bool:
    """Whether a figure or a stack is about to be picked."""
    return state.to_act is not None and str(state.actions()[0]).startswith("#")


def _ends_a_plan(start: Any, state: Any) -> bool:
    return state.to_act is not start.to_act or is_choosing(state)


def every_plan(start: Any, follows: Callable[[Any, Any], bool] = lambda steps, step: True) -> Plans:
    """`follows(steps, step)` can rule out a step, such as one that only changes their order."""

    def onward(state: Any, steps: tuple[Step, ...]) -> Plans:
        for step in state.actions():
            if follows(steps, step):
                spend(STEP_COST)
                after, longer = state.apply(step), (*steps, step)
                is_whole = _ends_a_plan(start, after)
                yield from [(longer, after)] if is_whole else onward(after, longer)

    return onward(start, ())


def plan_in(game: Game[Any]) -> Game[Any] | None:
    """The game as far as its first plan goes. None while that is still being made."""
    ends = (n for n, state in enumerate(game.states) if n and _ends_a_plan(game.start, state))
    return next((game.rewound(length) for length in ends), None)
