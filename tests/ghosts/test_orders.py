"""Set-up, command, movement, shooting and victory, rule by rule."""

from fractions import Fraction

import pytest

from gaolkit import BrokenRule, Game, IllegalStep, Side, ghosts
from gaolkit.ghosts import Army, Options, Troop, arrange, new_game, odds, suggest
from tests.ghosts.helpers import battle, heads, refusal

WHITE, BLACK = Side
GUNS = [Troop("Gun", fire_power=3, kill_rate=1), Troop("Pike", fire_power=0, kill_rate=0)]


@pytest.mark.rule("gh-board")
def test_diagonals_are_adjacent_and_a_square_has_no_limit():
    state = battle("d4: 99 troopers; e5: 100 troopers", "a8: trooper", "#d4")
    assert heads(state.apply("e5"))[WHITE] == {"e5": 199}
    assert refusal(state, "f6") == "gh-move"


@pytest.mark.rule("gh-army")
def test_the_winner_of_the_roll_off_deploys_first_in_home_ranks_and_starts():
    assert refusal(new_game(), "[3,3]") == "gh-army"
    state = new_game().apply("[2,5]")
    assert state.to_act is BLACK
    assert refusal(state, "d6") == refusal(state, "d2") == refusal(state, "44B") == "gh-army"
    state = Game(state, "10B 1C d7 e8").state
    assert heads(state) == ({}, {"d7": 11, "e8": 39})
    assert refusal(state, "d3") == "gh-army"
    state = state.apply("d2")
    assert (state.active, len(state.dice())) == (BLACK, 4)


@pytest.mark.rule("gh-army")
def test_an_army_needs_a_leader():
    with pytest.raises(BrokenRule, match="at least one leader"):
        new_game(Army("Mob", [Troop("Rioter", 30)]))


@pytest.mark.parametrize(
    "army", [ghosts.PARATROOPS, *ghosts.SKIRMISH_ARMIES, Army("", [Troop(role="leader")])]
)
def test_the_suggested_deployment_places_everyone_and_spreads_the_leaders(army):
    state = new_game(army, army).apply("[6,1]")
    for side in Side:
        state = Game(state, suggest.steps(state)).state
        assert len(state.figures(side)) == army.figures
        assert max(state.setup.leaders(side, stack) for _, stack in state.placed[side]) == 1


@pytest.mark.rule("gh-command")
def test_the_best_of_a_die_for_each_leader_gives_the_actions():
    state = arrange("d4: 2 leaders, 5 troopers; a1: leader", "h8: leader")
    assert len(state.dice()) == 3
    assert state.chances()[state.parse_step("best6")] == odds.actions(3)[6] == Fraction(91, 216)
    assert odds.actions(0) == {0: 1}
    state = state.apply(state.step_for([1, 2, 1]))
    assert Game(state, "#d4 d5").state.to_act is WHITE
    assert Game(state, "#d4 d5 #a1 a2").state.active is BLACK


@pytest.mark.rule("gh-command")
def test_unused_actions_lapse():
    state = battle("d4: trooper", "d8: trooper", "end best1 end best2", actions=6)
    assert (state.active, state.actions_left) == (WHITE, 2)


@pytest.mark.parametrize("faces", [[], [1, 2], [1, 2, 7], [0, 1, 1], [1, 2, "3"], [1, 1, 1, 1]])
def test_real_dice_are_checked(faces):
    with pytest.raises(IllegalStep):
        arrange("d4: 3 leaders", "h8: leader").step_for(faces)


@pytest.mark.rule("gh-move")
def test_one_action_splits_a_stack_any_way():
    state = battle("d4: banner, 9 troopers", "a8: trooper", "#d4 3T c5 1B 2T e3 stay")
    assert heads(state)[WHITE] == {"c5": 3, "e3": 3, "d4": 4}
    assert state.stack(WHITE, "e3") == ("B'", "T'", "T'")
    assert state.stack(WHITE, "d4") == ("T'",) * 4
    assert state.actions_left == 2


@pytest.mark.rule("gh-move")
def test_melees_wait_for_the_whole_move_and_then_all_fight_in_the_movers_order():
    state = battle("d4: 2 troopers; g2: trooper", "d5: trooper; g2: trooper", "#d4 1T d5")
    assert not state.is_chance
    state = state.apply("c4")
    assert list(map(str, state.actions())) == ["*d5", "*g2"]
    state = Game(state, "*g2 [6,1]").state
    assert heads(state)[BLACK] == {"d5": 1}
    assert heads(state.apply("[1,6]")) == ({"c4": 1, "g2": 1}, {"d5": 1})


@pytest.mark.rule("gh-move")
def test_figures_may_leave_a_contested_square_but_not_the_board():
    state = battle("a4: 2 troopers", "a4: trooper", "#a4")
    moves = {str(step) for step in state.actions()} - {"1T", "2T", "stay"}
    assert moves == {"a3", "a5", "b3", "b4", "b5"}
    assert heads(state.apply("b4")) == ({"b4": 2}, {"a4": 1})


@pytest.mark.rule("gh-twice")
def test_activations_are_counted_for_each_figure():
    state = battle("d2: 3 troopers; d4: 2 troopers", "d8: trooper", "#d2 d3 #d3 d4", actions=6)
    assert len(state.apply("#d4").apply("xd8").dice()) == 2
    state = Game(state, "#d4 d5").state
    assert heads(state)[WHITE] == {"d4": 3, "d5": 2}
    assert refusal(state, "#d4") == "gh-twice"
    assert Game(state, "end best1 end best1 #d4").state.to_act is WHITE


@pytest.mark.rule("gh-twice")
def test_fighting_and_falling_back_are_not_activations():
    state = battle("d4: 4 troopers", "d5: 2 troopers", "#d4 d5 [6,1] [1,6] c4")
    assert state.stack(WHITE, "c4") == ("T'", "T'")


@pytest.mark.rule("gh-fire")
def test_a_square_fires_together_and_never_into_or_out_of_a_melee():
    white, black = "d2: 4 troopers; f5: trooper; b2: pike", "d6: trooper; f5: trooper"
    state = battle(white, black, troops=GUNS)
    for opening, shot in (
        ("#d2", "xf5"),
        ("#d2", "xd5"),
        ("#f5", "xd6"),
        ("#d2 2T", "xd6"),
        ("#d2 2T d3", "xd6"),
        ("#b2", "xd6"),
    ):
        assert refusal(Game(state, opening).state, shot) == "gh-fire"
    after = Game(state, "#d2 xd6 successes0").state
    assert (after.to_act, after.stack(WHITE, "d2")) == (WHITE, ("T'",) * 4)


@pytest.mark.rule("gh-volley")
@pytest.mark.parametrize(("successes", "dead"), [(1, 0), (2, 1), (5, 2), (7, 3), (12, 4)])
def test_hits_are_successes_over_range_up_to_the_kill_rate(successes, dead):
    state = battle("d2: 4 guns", "f4: 9 troopers", "#d2 xf4", troops=GUNS)
    step = state.step_for([4] * successes + [3] * (12 - successes))
    assert heads(state.apply(step))[BLACK] == {"f4": 9 - dead}


@pytest.mark.rule("gh-volley")
def test_the_owner_chooses_the_dead():
    state = battle("d4: 6 troopers", "d5: banner, leader, 2 troopers", "#d4 xd5 successes3")
    assert state.to_act is BLACK
    assert refusal(state, "-3T") == "gh-volley"
    assert Game(state, "-1L -2T").state.stack(BLACK, "d5") == ("B",)
    assert Game(state, suggest.steps(state)).state.stack(BLACK, "d5") == ("L",)


@pytest.mark.rule("gh-cover")
@pytest.mark.parametrize(("cover", "saved"), [("soft", 2), ("hard", 4)])
def test_cover_saves(cover, saved):
    state = battle("d4: 6 troopers", "d5: 6 troopers", "#d4 xd5 successes6", cover={"d5": cover})
    assert heads(state.apply(state.step_for([1, 2, 3, 4, 5, 6])))[BLACK] == {"d5": saved}


@pytest.mark.rule("gh-victory")
def test_the_last_leader_loses_the_battle_once_the_action_is_over():
    start = arrange("d4: leader, 2 troopers", "d5: leader; h1: 30 troopers", actions=5)
    assert Game(start, "#d4 xd5 successes1").state.winner is WHITE
    assert Game(start, "#d4 d5 [1,6]").state.winner is BLACK
    start = arrange("d4: leader, trooper", "c5: trooper; e5: leader", actions=5)
    state = Game(start, "#d4 1L c5 e5 *e5 [6,1]").state
    assert not state.is_over
    assert (state.apply("[1,6]").is_over, state.apply("[1,6]").winner) == (True, None)


@pytest.mark.rule("gh-victory")
@pytest.mark.parametrize("turns", [1, 8, 20])
@pytest.mark.parametrize(("troopers", "winner"), [(5, WHITE), (6, None), (7, BLACK)])
def test_after_the_last_turn_the_larger_size_wins(turns, troopers, winner):
    state = battle("d2: banner, musician", f"d7: {troopers} troopers", options=Options(turns=turns))
    state = Game(state, "end best1 " * (2 * turns - 1)).state
    assert not state.is_over
    assert (state.apply("end").is_over, state.apply("end").winner) == (True, winner)
