"""`survives` against a search of every step and roll that the engine offers."""

from fractions import Fraction
from functools import cache
from random import Random

import pytest

from gaolkit import MalformedInput, gaol28
from gaolkit.core import Side
from gaolkit.gaol28 import FACTIONS, Options, arrange, odds
from gaolkit.gaol28.engine.wandering import Wandering


def by_brute_force(start, square, bids=True):
    fighter = start.places.index(square)

    @cache
    def value(state):
        if state.places[fighter] != square:
            return Fraction(0)
        if state.turn != start.turn or isinstance(state.phase, Wandering):
            return Fraction(1)
        if state.is_chance:
            return state.chances().mean(lambda roll: value(state.apply(roll)))
        if state.to_act is start.active:
            return min(value(state.apply(step)) for step in state.actions())
        return max(
            value(state.apply(step)) for step in (("bid", "decline") if bids else ("decline",))
        )

    return value(start)


def drawn(rng):
    """A crowded small board under random options, with Black to play."""
    settings = {name: rng.choice(list(o.choices)) for name, o in Options.catalogue().items()}
    options = Options(**settings | {"board_size": 5, "warband_size": 3, "brawler_die": 6})
    places = [*rng.sample(options.board.squares, 5), "ether"]
    fighters = [f"{rng.choice(['hunter', 'skirmisher', 'brawler'])} {place}" for place in places]
    white, black = (rng.choice(list(FACTIONS)) for _ in range(2))
    sides = [f"hero {fighters[0]}", *fighters[1:3]], fighters[3:]
    return arrange(
        *sides, white_faction=white, black_faction=black, to_play="black", options=options
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_survival_agrees_with_brute_force_under_any_options(seed):
    state, bids = drawn(rng := Random(seed)), seed % 3 > 0
    square = state.places[rng.randrange(3)]
    assert odds.survives(state, square, bids=bids) == by_brute_force(state, square, bids)
    for threat in odds.danger(state, square, bids=bids).threats:
        declared = state
        for step in threat.steps.split():
            declared = declared.apply(step)
        assert by_brute_force(declared, square, bids) == 1 - threat.chance


def test_the_worst_line_is_named():
    state = arrange("hero brawler d4", "hunter d8, brawler f4, skirmisher ether", to_play="black")
    charge, *others = odds.danger(state, "d4").threats
    assert charge.chance == odds.banish("brawler", "hero brawler", stance=True)
    assert charge.steps in ("#2 e3 xd4", "#2 e4 xd4", "#2 e5 xd4")
    assert "moves to e" in charge.words
    assert "charging" in charge.words
    assert [each.steps for each in others] == ["#1 xd4+"]


def test_a_return_from_the_ether_is_a_threat_unless_an_option_forbids_it():
    sides = "hunter b2", "brawler ether"
    assert odds.survives(arrange(*sides), "b2") == 1 - odds.banish("brawler", "hunter", stance=True)
    assert odds.survives(arrange(*sides, options=Options(return_attack=False)), "b2") == 1


def test_nothing_threatens_once_the_enemy_has_had_its_last_turn():
    state = arrange("brawler d4", "brawler d5", turn=5, to_play=Side.BLACK)
    assert odds.survives(state, "d5") == 1
    assert odds.survives(state, "d4") < 1


@pytest.mark.parametrize(("roll", "bids", "left"), [("[4,5]", True, 1), ("[4,5]", False, 0)])
def test_an_attack_that_is_under_way_is_followed_through_its_bids(roll, bids, left):
    state = arrange("hunter d4", "hunter d6").apply("#1").apply("xd6").apply(roll)
    assert odds.survives(state, "d6", bids=bids) == left


@pytest.mark.parametrize(
    ("state", "square"),
    [(arrange("hunter a1", "hunter h8"), s) for s in ("d4", "z9", None)]
    + [(gaol28.new_game(), "d4"), ("position", "d4")],
)
def test_a_question_about_nobody_is_refused(state, square):
    with pytest.raises(MalformedInput):
        odds.survives(state, square)
