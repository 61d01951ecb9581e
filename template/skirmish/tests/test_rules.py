"""A test for each rule. `gaolkit check newgame` names any rule that has none."""

import pytest
from newgame import State

from gaolkit.kit import Game, IllegalStep, Side

DUEL = "(white d3 (spear) 3) (black d4 (spear) 3)"


def after(steps, units=DUEL, **fields):
    return Game(State.arrange(units=units, **fields), steps).state


@pytest.mark.rule("newgame-move")
def test_a_move_goes_round_rocks():
    state = after("", "(white b3 (spear) 3) (black d7 (bow) 2)")
    assert "b3-c4" in state.actions()
    assert not {"b3-c3", "b3-d3"} & set(state.actions())


@pytest.mark.rule("newgame-attack")
def test_a_hit_takes_hit_points():
    assert after("d3-d4 [3]").on("d4").hit_points == 1
    assert after("d3-d4 [2]").on("d4").hit_points == 3


@pytest.mark.rule("newgame-sight")
def test_rocks_block_a_shot():
    with pytest.raises(IllegalStep, match="Rocks hide d3"):
        after("b3-d3", "(white b3 (bow) 2) (black d3 (bow) 2)")


@pytest.mark.rule("newgame-beacon")
def test_the_beacon_scores_at_the_start_of_its_holders_turn():
    assert after("pass").score == after("pass pass").score == (0, 1)


@pytest.mark.rule("newgame-win")
def test_points_or_the_last_fighter_win():
    assert after("pass", score="0 3").winner is Side.BLACK
    assert after("d3-d4 [6] pass d3-d4 [6]").winner is Side.WHITE
    assert after("pass", score="2 1", turns_played="23").winner is Side.WHITE
