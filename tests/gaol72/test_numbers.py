"""The game's numbers as options: in play, and in odds that are checked against play."""

from fractions import Fraction
from random import Random

import pytest

from gaolkit import MalformedInput
from gaolkit.core.distribution import certain
from gaolkit.gaol72 import Mini, Options, arrange, new_game, odds
from gaolkit.gaol72.engine.attack import Attacking, Fleeing, Saving
from tests.helpers import after, random_options, refused


def test_each_special_roll_starts_where_its_option_says():
    options = Options(critical_roll=5, parry_roll=4, brutal_roll=2, flight_roll=3)
    start = after(arrange("2/6 a1", "1/5 b2, 1/2 f5, 1/2 f6", options=options), "#1 xb2")
    assert after(start, "[5]").places[1] == "slain"
    hit = after(start, "[4]")
    assert hit.prompt().text.endswith("parries on 4 or more.")
    assert after(hit, "[4]").phase.mini == 0
    assert not isinstance(after(hit, "[3]").phase, Fleeing)
    assert after(hit, "[2] [3] [4]").places[1:] == ("slain", "fled", "f6")


def test_a_critical_roll_hits_even_if_it_is_not_above_the_attack():
    options = Options(critical_roll=4)
    rolling = after(arrange("5/6 a1", "1/2 d4", options=options), "#1 xd4")
    assert "needs 4 or more" in rolling.prompt().text
    assert odds.to_hit(5, options=options) == Fraction(1, 2)


@pytest.mark.parametrize(("size", "die"), [(5, 6), (6, 6), (7, 8), (8, 8)])
def test_terrain_can_fall_on_every_square_and_nowhere_else(size, die):
    start = new_game(options=Options(board_size=size))
    assert [each.sides for each in start.dice()] == [die, die]
    laid = start.chances().map(lambda roll: min(start.apply(roll).terrain.objectives))
    assert dict(laid) == dict.fromkeys(start.setup.board.squares, Fraction(1, size * size))
    assert start.apply(f"[{size},1]").terrain.objectives == {"abcdefgh"[size - 1] + "1"}
    assert refused(start, f"[{size + 1},1]") == "g72-terrain"


@pytest.mark.parametrize("seed", range(12))
def test_an_attack_has_the_odds_that_the_engine_plays(seed):
    rng = Random(seed)
    options = random_options(Options, rng).updated(["counter_parry=no"])  # so that it ends
    ours, theirs = Mini(rng.randint(2, 5), 6), Mini(1, rng.randint(2, 5))
    square = rng.choice(["b2", "c3"])
    start = arrange(f"{ours} a1, 1/2 a5", f"{theirs} {square}, 1/2 e4, 1/2 e5", options=options)

    def losses(state):
        if isinstance(state.phase, Attacking | Saving | Fleeing):
            return state.chances().then(lambda roll: losses(state.apply(roll)))
        return certain((2 - len(state.on_board(0)), 3 - len(state.on_board(1))))

    assert losses(after(start, f"#1 x{square}")) == odds.losses(
        ours,
        defender_speed=theirs,
        adjacent=square == "b2",
        attacker_allies=1,
        defender_allies=2,
        options=options,
    )


def test_by_default_the_rest_of_the_warband_may_run():
    for size in 3, 6:
        lost = odds.losses(2, defender_speed=3, options=Options(warband_size=size))
        assert max(each.defender for each in lost) == size


def test_the_odds_take_a_mini_however_it_is_spelt():
    expected = odds.slain(4, attacker_speed=5, defender_speed=3, adjacent=True)
    for greta in "Greta", "4/5", "Somebody 4/5", Mini(4, 5):
        assert odds.slain(greta, defender_speed="Bones", adjacent=True) == expected
        assert (odds.to_hit(greta), odds.to_save(greta)) == (odds.to_hit("4"), odds.to_save(5))
    with pytest.raises(MalformedInput, match="Did you mean 'greta'"):
        odds.to_hit("Gretta")
