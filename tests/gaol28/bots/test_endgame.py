"""The solver against an expectimax that knows nothing but the engine's steps."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

from gaolkit import Side, gaol28
from gaolkit.core.game import random_steps
from gaolkit.gaol28 import Faction, Options, Perk, arrange
from gaolkit.gaol28.bots import coach


def naive(side):
    """Gives `side`'s score and its chance of a win. Ties in the first go by the second."""

    @cache
    def value(state):
        if state.is_over:
            won = state.winner is side
            return Fraction(1, 2) if state.winner is None else Fraction(won), Fraction(won)
        if state.is_chance:
            after = state.chances().map(state.apply)
            return after.mean(lambda s: value(s)[0]), after.mean(lambda s: value(s)[1])
        best = max if state.to_act is side else min
        return best(value(state.apply(step)) for step in state.actions())

    return value


def check(start, seed):
    """Compare at the start, and at every step of a random way to the end."""
    side, value = start.active, naive(start.active)
    for state in [start, *(state for _, state in random_steps(start, Random(seed)))]:
        found = coach.chances(state, side)
        assert found.exact
        assert (found.score, found.win) == value(state), state
        if state.to_act is side:
            for step, left in coach.rank(state).items():
                assert (left.score, left.win) == value(state.apply(step)), (state, step)


def final_turn(mover, other, faction=None, debts=(1, 1), **options):
    return arrange(
        other,
        mover,
        black_faction=faction,
        debts=debts,
        turn=5,
        to_play="black",
        options=Options(**options),
    )


CASES = {
    "wanderers that could block each other": final_turn(
        "hero brawler a1, brawler a2, brawler b1", "hero hunter h8, hunter h7"
    ),
    "steering": final_turn("hero brawler a1, brawler h4", "hero hunter d8", "mortuary"),
    "a banishment frees a wanderer": final_turn("hunter c3, hero brawler a1", "hero hunter b2"),
    "a withdrawal off the board": final_turn("skirmisher a1", "brawler a2, brawler b1, hunter b2"),
    "a return": final_turn("hero skirmisher ether", "hunter b2", "infirmary"),
    "three bids": final_turn("hero hunter d4", "hero brawler d6", debts=(2, 0), bids=3),
    "no bids, defender's ties": final_turn("hunter d4", "hunter d6", bids=0, ties="defender"),
    "influence": final_turn("hunter c3, brawler a1", "hunter h8", influence="adjacent"),
    "own ally": final_turn("brawler d4", "brawler d5", own_ally=True, brawler_die=4),
    "a cheap, harmless return": final_turn(
        "hunter ether", "hunter d4", last_return_debt=0, return_attack=False
    ),
    "nobody at all": final_turn("", ""),
    "deep in Debt": final_turn("hero hunter d4", "hunter d6", debts=(999, 999)),
}


@pytest.mark.parametrize("name", CASES)
def test_the_solver_agrees_on_hard_cases(name):
    check(CASES[name], seed=1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_the_solver_agrees_under_any_options_and_perks(seed):
    rng = Random(seed)
    squares = rng.sample([file + rank for file in "abc" for rank in "123"], 4)
    white, black = (
        f"hero {rng.choice(list(gaol28.FighterType))} {squares.pop()}, "
        f"{rng.choice(list(gaol28.FighterType))} {squares.pop()}"
        for _ in Side
    )
    options = Options(
        **{name: rng.choice(list(about.choices)) for name, about in Options.catalogue().items()}
    )
    first = rng.choice(list(Side))
    start = arrange(
        white,
        black,
        white_faction=Faction("Ours", rng.sample(list(Perk), 2)),
        black_faction=Faction("Theirs", rng.sample(list(Perk), 2)),
        debts=(rng.randrange(4), rng.randrange(4)),
        turn=options.turns,
        first=first,
        to_play=first.other,
        options=options,
    )
    check(start, seed)
