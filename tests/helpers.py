from contextlib import suppress

import pytest

from gaolkit import Game, IllegalStep, MalformedInput


def after(state, steps):
    return Game(state, steps).state


def offered(state):
    return {str(step) for step in state.actions()}


def refused(state, step):
    """The id of the rule that refuses a step."""
    with pytest.raises(IllegalStep) as refusal:
        state.apply(step)
    assert refusal.value.rule in str(refusal.value)
    return refusal.value.rule


def random_options(kind, rng):
    """Any options that a game can be played under."""
    while True:
        with suppress(MalformedInput):
            return kind(**{n: rng.choice(list(o.choices)) for n, o in kind.catalogue().items()})
