"""A melee and its aftermath, rule by rule."""

from fractions import Fraction

import pytest

from gaolkit import Game, Side
from gaolkit.ghosts import Options, melee, odds, suggest
from tests.ghosts.helpers import battle, heads, refusal

WHITE, BLACK = Side


def charge(white, black, steps="", **settings):
    return battle(f"d4: {white}", f"d5: {black}", f"#d4 d5 {steps}", **settings)


def fights(state):
    return list(map(str, state.phase.lineup.fights))


@pytest.mark.rule("gh-pairing")
def test_the_larger_side_pairs_and_the_mover_breaks_a_tie():
    assert charge("banner, trooper", "banner, 2 troopers").to_act is BLACK
    assert charge("banner, trooper", "banner, trooper").to_act is WHITE
    assert melee("banner, trooper", "banner, trooper", mover="black").to_act is BLACK


@pytest.mark.rule("gh-pairing")
def test_spares_are_spread_evenly():
    state = melee("banner, musician, 3 troopers", "leader, trooper").apply("B/L")
    assert refusal(state, "T/L+B") == refusal(state, "B/T") == refusal(state, "T/M") == "gh-pairing"
    state = Game(state, "M/T").state
    assert fights(state) == ["L+B,T", "T+M,T"]
    assert fights(state.apply("T/T+M,T")) == ["L+B,T", "T+M,2T"]


def test_a_pairing_with_no_choice_in_it_takes_no_steps():
    assert fights(melee("7 troopers", "3 troopers")) == ["T+2T", "T+2T", "T+3T"]
    assert fights(melee("leader, banner, 9 troopers", "leader")) == ["L+B,L,9T"]


def test_the_suggestion_shields_leaders_and_gangs_up_on_theirs():
    state = melee("leader, 3 troopers", "leader +2, trooper, musician -1")
    assert fights(Game(state, suggest.steps(state)).state) == ["L+2T", "M+L", "T+T"]


@pytest.mark.rule("gh-fight")
def test_the_higher_total_kills_and_a_tie_is_rolled_again():
    state = charge("trooper +2", "trooper")
    assert heads(state.apply("[3,4]")) == ({"d5": 1}, {})
    assert heads(state.apply("[3,6]")) == ({}, {"d5": 1})
    assert refusal(state, "[3,5]") == "gh-fight"


@pytest.mark.rule("gh-outnumbered")
def test_a_group_rolls_once_and_dies_together():
    state = charge("3 troopers", "trooper")
    assert heads(state.apply("[3,4]")) == ({"d5": 3}, {})
    assert heads(state.apply("[3,6]")) == ({}, {"d5": 1})


@pytest.mark.rule("gh-outnumbered")
@pytest.mark.parametrize(("bonus", "tie"), [("best", "[1,5]"), ("worst", "[1,3]")])
def test_a_mixed_group_uses_one_bonus(bonus, tie):
    state = charge("trooper +3, trooper +1", "trooper", options=Options(group_bonus=bonus))
    assert refusal(state, tie) == "gh-fight"


@pytest.mark.rule("gh-long-shot")
def test_the_reference_chances_at_each_gap():
    expected = "1/2 10/31 3/16 1/11 1/34 1/36 1/36".split()  # noqa: SIM905
    assert [odds.pairing(0, gap) for gap in range(7)] == list(map(Fraction, expected))
    assert all(odds.pairing(gap, 0) + odds.pairing(0, gap) == 1 for gap in range(12))


@pytest.mark.rule("gh-long-shot")
def test_a_six_against_a_one_wins_for_either_side_and_for_groups():
    state = charge("2 troopers", "trooper +6")
    assert heads(state.apply("[6,1]")) == ({"d5": 2}, {})
    assert state.narrate("[6,1]")[0].rule == "gh-long-shot"
    assert heads(state.apply("[6,2]")) == ({}, {"d5": 1})
    assert heads(charge("20 troopers", "trooper", "[1,6]")) == ({}, {"d5": 1})


@pytest.mark.rule("gh-loser")
def test_the_dead_are_counted_by_heads_after_all_the_fights():
    state = charge("leader, 2 troopers", "3 troopers", "[1,6]")
    assert heads(state) == ({"d5": 3}, {"d5": 3})
    lines = state.apply("[6,1]").narrate("[6,1]")
    assert "Black loses the melee on d5, with 2 dead to 1." in [line.text for line in lines]


@pytest.mark.rule("gh-loser")
def test_with_equal_losses_both_stay_or_fight_again():
    state = charge("2 troopers", "2 troopers", "[6,1] [1,6]")
    assert (heads(state), state.to_act) == (({"d5": 1}, {"d5": 1}), WHITE)
    state = charge("2 troopers", "2 troopers", "[6,1] [1,6]", options=Options(equal_losses="again"))
    assert heads(state.apply("[6,1]")) == ({"d5": 1}, {})


@pytest.mark.rule("gh-wipe-out")
def test_a_smaller_loser_is_destroyed():
    assert heads(charge("3 troopers", "3 troopers", "[6,1] [6,1] [1,6]")) == ({"d5": 2}, {})


@pytest.mark.rule("gh-fall-back")
def test_a_loser_of_equal_size_falls_back_together_where_its_owner_likes():
    white = "d4: 2 troopers; e6: trooper"
    state = battle(white, "d5: 3 troopers; d6: trooper", "#d4 d5 [6,1] [6,1]")
    assert heads(state)[BLACK] == {"d6": 1}
    state = battle(white, "d5: 3 troopers; d6: trooper", "#d4 d5 [1,6] [6,1]")
    assert state.to_act is BLACK
    assert refusal(state, "e6") == refusal(state, "d7") == refusal(state, "d5") == "gh-fall-back"
    assert heads(state.apply("d6")) == ({"d5": 1, "e6": 1}, {"d6": 2})


@pytest.mark.rule("gh-fall-back")
def test_a_loser_with_nowhere_to_go_is_destroyed():
    white = "a7: trooper; b8: trooper; b7: 3 troopers"
    state = battle(white, "a8: 4 troopers", "#b7 2T a8 stay")
    assert odds.fates(odds.melee_at(state, "a8"))["Black falls back"] == 0
    assert heads(Game(state, "[6,1] [1,6]").state)[BLACK] == {}


@pytest.mark.rule("gh-size")
@pytest.mark.parametrize(
    ("survivor", "left"), [("leader", 1), ("banner", 1), ("musician", 1), ("trooper", 0)]
)
def test_a_leader_banner_or_musician_counts_three(survivor, left):
    state = charge(f"{survivor}, 3 troopers", "4 troopers", "[6,1] [1,6] [1,6] [1,6]")
    assert len(state.stack(WHITE, "d5")) == left


@pytest.mark.rule("gh-size")
@pytest.mark.parametrize(("killed_leader", "left"), [(-3, 1), (0, 0)])
def test_the_winners_killed_leader_counts_against_it_too(killed_leader, left):
    options = Options(killed_leader=killed_leader)
    state = charge("leader, 2 troopers", "3 troopers", "[1,6] [6,1]", options=options)
    assert ("Size 1 against −1" in state.narrate("[6,1]")[-1].text) == bool(left)
    assert len(state.apply("[6,1]").stack(BLACK, "d5")) == left
