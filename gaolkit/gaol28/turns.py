"""The order of turns and the end of the game: g28-length."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaolkit.gaol28 import activation
from gaolkit.gaol28.collection import Collecting

if TYPE_CHECKING:
    from gaolkit.gaol28.state import State


def is_last(state: State) -> bool:
    """Whether this is the second player's final turn."""
    return state.turn == 2 * state.setup.options.turns - 1


def turn_number(state: State) -> int:
    """Which of their own turns the active player is on, from 1."""
    return min(state.turn // 2 + 1, state.setup.options.turns)


def finish(state: State) -> State:
    phase = Collecting(state.first) if is_last(state) else activation.CHOOSING
    return state._next_turn(phase)
