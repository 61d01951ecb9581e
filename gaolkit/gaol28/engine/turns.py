"""The order of turns and the end of the game: g28-length."""

from gaolkit.gaol28.engine.position import Position


def is_last(state: Position) -> bool:
    """Whether this is the second player's final turn."""
    return state.turn == 2 * state.setup.options.turns - 1


def turn_number(state: Position) -> int:
    """Which of their own turns the active player is on, from 1."""
    return min(state.turn // 2 + 1, state.setup.options.turns)
