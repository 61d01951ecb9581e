"""`survives` against a search of every step and roll that the engine offers."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

from gaolkit import MalformedInput, Side, TooLarge
from gaolkit.gaol72 import Options, arrange, odds
from gaolkit.gaol72.engine.attack import Saving


def by_brute_force(start, square):
    """White stands still. Two parries in a row bring a position back, which is solved for."""
    mini = start.places.index(square)

    def rolled(state):
        """The value of the rolls that end a save, and the chance and the position of a parry."""
        after = state.chances().map(state.apply)
        parried = [each for each in after if isinstance(each.phase, Saving)]
        ended = sum(chance * value(each) for each, chance in after.items() if each not in parried)
        return ended, *((after[parried[0]], parried[0]) if parried else (0, None))

    @cache
    def value(state):
        if state.places[mini] != square:
            return Fraction(0)
        if state.is_over or state.round != start.round:
            return Fraction(1)
        if isinstance(state.phase, Saving):
            first, parry, parried = rolled(state)
            second, counter, _ = rolled(parried) if parry else (0, 0, None)
            return (first + parry * second) / (1 - parry * counter)
        if state.is_chance:
            return state.chances().map(state.apply).mean(value)
        if state.to_act is Side.WHITE:
            return value(state.apply(state.actions()[-1]))
        return min(value(state.apply(step)) for step in state.actions())

    return value(start)


def drawn(rng, enemies):
    """A corner so cramped that minis get in each other's way."""
    rolls = ("counter_parry", "critical_roll", "parry_roll", "brutal_roll", "flight_roll")
    options = Options(
        **{name: rng.choice(list(Options.catalogue()[name].choices)) for name in rolls}
    )
    squares = rng.sample([file + rank for file in "abc" for rank in "123"], enemies + 2)
    minis = [f"{rng.choice((1, 1, 2))}/{rng.choice((3, 3, 6))} {square}" for square in squares]
    walls = "a4 b4 c4 d4 d3 d2 d1"
    return arrange(", ".join(minis[:2]), ", ".join(minis[2:]), obstructions=walls, options=options)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "enemies"), list(enumerate([1] * 4 + [2] * 12 + [3] * 2)))
def test_survival_agrees_with_brute_force_under_any_options(seed, enemies):
    state = drawn(Random(seed), enemies)
    square = state.places[0]
    assert odds.survives(state, square) == by_brute_force(state, square)


@pytest.mark.parametrize("steps", ["#1", "#1 b2", "#1 xa1 [1]"])
def test_an_activation_that_is_under_way_has_only_its_rest_to_play(steps):
    state = arrange("1/2 a1, 1/2 c1", "2/5 a3, 1/3 b3", obstructions="a4 b4 c4 c3 c2")
    for step in steps.split():
        state = state.apply(step)
    assert odds.survives(state, "a1") == by_brute_force(state, "a1")


def test_a_mini_out_of_reach_may_still_run():
    state = arrange("1/2 a1, Bait 1/3 f5", "Axe 1/4 f6")
    (threat,) = odds.danger(state, "a1").threats
    assert threat.words == "Axe attacks Bait from f6, to make it run"
    assert 0 < threat.chance == 1 - odds.survives(state, "a1")


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    state = arrange("1/3 c3, 1/3 d3", "1/4 b5, 1/4 c5, 1/4 d5, 1/4 e5")
    exact, rough = odds.danger(state, "c3"), odds.danger(state, "c3", effort=0)
    assert (exact.is_exact, rough.is_exact) == (True, False)
    assert exact.chance < rough.chance == 1 - (1 - rough.threats[0].chance) ** 4
    monkeypatch.setattr(odds, "_EFFORT", 0)
    with pytest.raises(TooLarge, match="exact"):
        odds.survives(state, "c3")


def test_an_attack_has_to_finish_its_rolls():
    state = arrange("1/3 c3", "1/4 c4").apply("#1").apply("xc3")
    with pytest.raises(MalformedInput, match="Finish"):
        odds.survives(state, "c3")
