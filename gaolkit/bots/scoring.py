"""A bot from a function that scores a position: expectimax over the rest of the bot's own turn."""

from collections.abc import Callable
from functools import cache
from numbers import Real
from typing import Any, TypeVar

from gaolkit.core import GameState, MalformedInput, Side, Step
from gaolkit.core.checks import shown

S = TypeVar("S", bound=GameState)

_WIN = 1e6
_DEPTHS = 1, 2, 3, 5
_MOST_LOOKED_AT = 3000
"""It counts work, not time, so a seed repeats a game."""
_PLACES = 6  # so that sums which differ only in their last digits tie


class _TooWide(Exception):
    pass


def scoring(score: Callable[[S, Side], float]) -> Callable[[S], dict[Step, float]]:
    """Make a bot of `score(position, side)`, a number that is higher the better off the side is.

    The bot tries each step, and then follows its dice by their odds and its own further choices,
    as far as a limit on work allows. It knows a win and a loss, which count ±1,000,000.
    """

    def weigh(state: S) -> dict[Step, float]:
        merits: dict[Step, float] = {}
        for depth in _DEPTHS:
            try:
                merits = _merits(score, state, depth)
            except _TooWide:
                break
        return merits

    return weigh


def _merits(score: Callable[[Any, Side], float], start: Any, depth: int) -> dict[Step, float]:
    side, looked_at = start.to_act, 0

    @cache
    def value(state: Any, left: int) -> float:
        nonlocal looked_at
        looked_at += 1
        if depth > _DEPTHS[0] and looked_at > _MOST_LOOKED_AT:
            raise _TooWide
        if state.winner is not None:
            return _WIN if state.winner is side else -_WIN
        if state.is_chance and left:
            odds = state.chances().items()
            return sum(float(p) * value(state.apply(roll), left - 1) for roll, p in odds)
        if state.to_act is side and left:
            return max(value(state.apply(step), left - 1) for step in state.actions())
        if not isinstance(worth := score(state, side), Real):
            raise MalformedInput(f"A position's score has to be a number, not {shown(worth)}.")
        return float(worth)

    return {step: round(value(start.apply(step), depth), _PLACES) for step in start.actions()}
