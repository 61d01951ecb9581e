"""Exact expectimax through an engine's own steps."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

from gaolkit.bots.plans import STEP_COST
from gaolkit.core import Distribution, MalformedInput, Side
from gaolkit.core.distribution import certain, rerolling
from gaolkit.core.work import spend

Worth: TypeAlias = Fraction | int
Valuer: TypeAlias = Callable[[Any], Worth]


def solver(side: Side, worth: Callable[[Any], Worth | None], is_chance: bool = False) -> Valuer:
    """Values any position, if `side` makes the most of `worth` and its enemy the least.

    It plays on through every choice and roll until `worth` gives a number. With `is_chance` it
    looks no further than a choice that is worth all or nothing.
    """
    settled = cache(worth)

    def after(state: Any, step: Any) -> Any:
        spend(STEP_COST)
        return state.apply(step)

    def rolled(state: Any, earlier: tuple[Any, ...] = ()) -> Distribution[Any]:
        """Where a run of rolls ends. One that comes back to itself, as parries do, is summed."""
        path = (*earlier, state)

        def onward(later: Any) -> Distribution[Any]:
            goes_on = later.is_chance and later not in path and settled(later) is None
            return rolled(later, path) if goes_on else certain(later)

        return rerolling(state.chances().map(lambda roll: after(state, roll)).then(onward), [state])

    @cache
    def value(state: Any) -> Worth:
        if (found := settled(state)) is not None:
            return found
        if state.is_over:
            raise MalformedInput("A goal has to give a number for a game that is over.")
        if state.is_chance:
            return rolled(state).mean(value)
        is_ours, values = state.to_act is side, []
        for step in state.actions():
            values.append(value(after(state, step)))
            if is_chance and values[-1] == is_ours:
                break
        return max(values) if is_ours else min(values)

    return value
