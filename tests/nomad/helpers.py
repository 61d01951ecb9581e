"""Combats and checks that the tests of the variant share."""

import pytest

from gaolkit import Game, IllegalStep
from gaolkit.nomad import Hex, Options, Unit, arrange
from gaolkit.nomad.engine.ground import CLOSURES, WAYS
from gaolkit.nomad.engine.tables import STRUCTURES, TERRAINS

NAMES = ["Riders", "Herd", "Idol", '<b>"Odd" #1: name</b>']


def random_combat(rng, most_units=6, rolled=False):
    drawn = [(rng.choice(NAMES), rng.choice([-1, 0, 4])) for _ in range(rng.randint(1, most_units))]
    baggage = [name for name, mf in drawn if mf < 0]
    units = [
        Unit(
            name,
            rng.randint(0, 9),
            rng.randint(0, 6),
            mf,
            rng.choices(["plain", "hero", "superhero"], [20, 4, 1])[0],
            [load for load in baggage if rng.random() < 0.7],
        )
        for name, mf in drawn
    ]
    here = Hex(rng.choice(list(TERRAINS)), rng.choice([*[None] * 40, *STRUCTURES]))
    shut = rng.choice([0.3, 0.8, 0.9])
    around = {
        way: Hex(
            rng.choice(["clear", "devils-marsh"]),
            closed=rng.choice(CLOSURES) if rng.random() < shut else None,
            friends=rng.randint(0, 2),
        )
        for way in WAYS
    }
    typed = len(here.multipliers) > 1 or rng.random() < 0.1
    return arrange(
        units,
        **{"total" if rolled else "points": rng.randint(0, 7 * len(units))},
        here=here,
        around=around,
        spirit=rng.random() < 0.15,
        multiplier=rng.choice(["9/4", "1/3", "3"]) if typed else None,
        options=Options(
            fractions=rng.choice(["exact", "exact", "up", "down"]),
            stacking_limit=rng.choice([None, 1, 2, 3]),
        ),
    )


def every_step(state):
    endings = ["x", "r", "d", "refuse", "accept", "lost", "stay"]
    endings += [sign + way for sign in ">+" for way in WAYS]
    words = [f"#{n}{ending}" for n in range(len(state.units) + 2) for ending in endings]
    return [state.parse_step(word) for word in [*words, "announce", "[3]", "[7]", "[1,1]"]]


def after(state, steps):
    return Game(state, steps).state


def refused(state, steps, rule):
    """The reason why the last of the steps is refused, once it is known to cite the rule."""
    *legal, last = steps.split()
    state = after(state, legal)
    with pytest.raises(IllegalStep) as refusal:
        state.apply(last)
    assert refusal.value.rule == rule
    return refusal.value.reason


def only_open(**ways):
    return {way: ways.get(way, "enemy") for way in WAYS}
