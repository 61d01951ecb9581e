import pytest

from gaolkit import Game, IllegalStep, ghosts


def battle(white, black, steps="", actions=3, **settings):
    """A position with a leader for each side out of the way, after some steps."""
    start = ghosts.arrange(
        f"{white}; a1: leader", f"{black}; h8: leader", actions=actions, **settings
    )
    return Game(start, steps).state


def heads(state):
    """White's numbers by square, and Black's, without the two spare leaders."""
    return tuple(
        {square: len(stack) for square, stack in placed if square not in ("a1", "h8")}
        for placed in state.placed
    )


def refusal(state, step):
    """The id of the rule that forbids a step."""
    with pytest.raises(IllegalStep) as refused:
        state.apply(step)
    assert state.is_chance or state.parse_step(step) not in state.actions()
    return refused.value.rule
