"""A test for each rule. `gaolkit check newgame` names any rule that has none."""

import pytest
from newgame import State

from gaolkit.kit import IllegalStep, Side


@pytest.mark.rule("newgame-advance")
def test_a_raider_goes_forward_and_never_onto_a_friend():
    state = State.arrange(white="a1 b2")
    assert state.actions() == ["a1-a2", "b2-a3", "b2-b3", "b2-c3"]
    with pytest.raises(IllegalStep, match="newgame-advance"):
        state.apply("b2-b1")


@pytest.mark.rule("newgame-swim")
def test_water_needs_a_roll_and_the_bridge_does_not():
    state = State.arrange(white="b2 e1")
    assert state.apply("b2-b3").apply("[3]").white == {"b3", "e1"}
    assert state.apply("b2-b3").apply("[2]").white == {"e1"}
    assert state.apply("b2-c3").white == {"c3", "e1"}


@pytest.mark.rule("newgame-fight")
def test_the_loser_of_a_fight_is_removed():
    fight = State.arrange(white="c2 a1", black="c3 e5").apply("c2-c3")
    assert fight.apply("[5]") == State.arrange(white="c3 a1", black="e5", turn="black")
    assert fight.apply("[4]") == State.arrange(white="a1", black="c3 e5", turn="black")


@pytest.mark.rule("newgame-help")
def test_each_helper_adds_one():
    fight = State.arrange(white="b2 c2 d2", black="c3 e5").apply("c2-c3")
    assert "c3" in fight.apply("[3]").white
    assert "c3" in fight.apply("[2]").black


@pytest.mark.rule("newgame-win")
def test_the_far_rank_or_the_last_raider_wins():
    assert State.arrange(white="a4", black="e4").apply("a4-a5").winner is Side.WHITE
    assert State.arrange(white="a2").apply("a2-a3").apply("[1]").winner is Side.BLACK
