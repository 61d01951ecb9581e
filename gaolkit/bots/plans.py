"""A plan: what a player commits to before any die is rolled, in a game of single activations.

It runs from picking a figure up to that figure's attack, or to the end of its activation.
"""

from collections.abc import Iterator
from typing import Any

from gaolkit.core import Game, Step
from gaolkit.core.steps import Activate


def is_choosing(state: Any) -> bool:
    """Whether a figure is about to be picked."""
    return state.to_act is not None and isinstance(state.actions()[0], Activate)


def _ends_a_plan(start: Any, state: Any) -> bool:
    return state.to_act is not start.to_act or is_choosing(state)


def every_plan(start: Any) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """The steps of each, with the position that they leave."""

    def onward(state: Any, steps: tuple[Step, ...]) -> Iterator[tuple[tuple[Step, ...], Any]]:
        for step in state.actions():
            after, longer = state.apply(step), (*steps, step)
            yield from [(longer, after)] if _ends_a_plan(start, after) else onward(after, longer)

    return onward(start, ())


def plan_in(game: Game[Any]) -> Game[Any] | None:
    """The game as far as its first plan goes. None while that is still being made."""
    ends = (n for n, state in enumerate(game.states) if n and _ends_a_plan(game.start, state))
    return next((game.rewound(length) for length in ends), None)
