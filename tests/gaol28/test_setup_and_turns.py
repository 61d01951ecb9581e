from fractions import Fraction

import pytest

from gaolkit import BrokenRule, Game, MalformedInput, Side
from gaolkit.gaol28 import Options, Warband, arrange, new_game
from gaolkit.gaol28.engine.options import PRINTED
from tests.helpers import after, offered, refused

DEPLOYED = "[2,5] 1@a8 1@a1 2@b8 2@b1 3@c8 3@c1 4@d8 4@d1 5@e8 5@e1"


@pytest.mark.rule("g28-warband")
@pytest.mark.parametrize(
    ("fighters", "reason"),
    [
        (["hero hunter"] + ["hunter"] * 3, "5 fighters, not 4"),
        (["hero hunter"] + ["hunter"] * 5, "5 fighters, not 6"),
        (["hunter"] * 5, "must be the hero"),
        (["hero hunter"] * 2 + ["hunter"] * 3, "only one hero"),
    ],
)
def test_a_warband_is_five_fighters_with_one_hero(fighters, reason):
    with pytest.raises(BrokenRule, match=reason):
        new_game(Warband("watch", fighters))


def test_any_mix_and_the_same_faction_are_allowed():
    hunters = Warband("The Watch", ["hero hunter"] + ["hunter"] * 4)
    assert new_game(hunters, hunters).setup.die_of == (8, 6, 6, 6, 6) * 2
    with pytest.raises(MalformedInput, match="Did you mean 'brawler'"):
        Warband("watch", ["brawller"])


@pytest.mark.rule("g28-board")
def test_diagonals_are_adjacent_and_a_square_holds_one():
    assert [PRINTED.board.distance["a1"][to] for to in ("b2", "c2", "h8")] == [1, 2, 7]
    assert [len(PRINTED.board.neighbours[square]) for square in ("a1", "a4", "d4")] == [3, 5, 8]
    assert refused(after(new_game(), "[5,2] 1@d4"), "1@d4") == "g28-board"


@pytest.mark.rule("g28-deploy")
def test_the_winner_places_first_and_then_they_alternate():
    assert refused(new_game(), "[3,3]") == "g28-deploy"
    assert set(new_game().chances().values()) == {Fraction(1, 30)}
    states = Game(new_game(), DEPLOYED).states[1:-1]
    assert [state.to_act for state in states] == [Side.BLACK, Side.WHITE] * 5
    assert [len(state.actions()) for state in states[:3]] == [5 * 64, 5 * 63, 4 * 62]
    assert refused(states[2], "1@d4") == "g28-deploy"


@pytest.mark.rule("g28-first-turn")
def test_a_second_roll_off_settles_who_starts():
    deployed = after(new_game(), DEPLOYED)
    assert deployed.apply("[6,1]").to_act is Side.WHITE
    assert deployed.apply("[1,6]").to_act is Side.BLACK


@pytest.mark.rule("g28-activate")
@pytest.mark.parametrize(
    "steps", ["#1 d5 xe5 [1,6]", "#1 xe5 [1,6] c3", "#1 c3 b2", "#1 stop", "#1 c3 stop", "pass"]
)
def test_each_way_to_spend_a_turn(steps):
    assert after(arrange("brawler d4", "hunter e5"), steps).to_act is Side.BLACK


def test_one_attack_and_one_fighter_a_turn():
    state = after(arrange("brawler d4, hunter a1", "hunter e5"), "#1 xe5 [1,6]")
    assert refused(state, "xe5") == refused(state, "#2") == "g28-activate"


@pytest.mark.rule("g28-move")
def test_a_move_is_one_step_to_an_empty_square():
    state = after(arrange("brawler d4, hunter d5", "hunter e5"), "#1")
    assert offered(state) == {"c3", "c4", "c5", "d3", "e3", "e4", "xe5", "stop"}
    assert [refused(state, step) for step in ("d5", "e5", "d6", "d4")] == ["g28-move"] * 4


@pytest.mark.rule("g28-exit")
def test_stepping_off_is_free_and_ends_the_activation():
    state = after(arrange("hunter a4", "hunter h8"), "#1 off")
    assert (state.places[0], state.debts, state.to_act) == ("ether", (0, 0), Side.BLACK)
    assert refused(after(arrange("hunter b4", ""), "#1"), "off") == "g28-exit"


@pytest.mark.rule("g28-return")
def test_a_return_costs_a_debt_and_is_the_first_move():
    start = arrange("brawler ether", "hunter a1, hunter b5")
    state = after(start, "#1")
    assert len(state.actions()) == 27
    assert [refused(state, step) for step in ("@d4", "@a1", "stop")] == ["g28-return"] * 3
    back = state.apply("@a5")
    assert back.debts == (1, 0)
    assert back.apply("xb5").phase.stance
    assert back.apply("a4").to_act is Side.BLACK


def test_return_options():
    options = Options(return_debt=3, return_attack=False)
    back = after(arrange("hunter ether", "hunter b5", options=options), "#1 @a5")
    assert back.debts == (3, 0)
    assert refused(back, "xb5") == "g28-return"


@pytest.mark.rule("g28-last-return")
@pytest.mark.parametrize(
    ("turn", "to_play", "first", "debts"),
    [
        (5, "black", "white", (0, 2)),
        (5, "white", "black", (2, 0)),
        (5, "white", "white", (1, 0)),
        (4, "black", "white", (0, 1)),
    ],
)
def test_only_the_very_last_return_costs_two(turn, to_play, first, debts):
    state = arrange("hunter ether", "hunter ether", turn=turn, to_play=to_play, first=first)
    assert after(state, "#1 @a1").debts == debts


@pytest.mark.rule("g28-length")
@pytest.mark.parametrize("turns", [1, 5, 10])
def test_an_empty_board_plays_all_its_turns(turns):
    state = arrange("hunter ether", "hunter ether", options=Options(turns=turns))
    over = after(state, "pass " * 2 * turns + "[8] [8]")
    assert over.is_over
    assert refused(over, "pass") == "g28-length"
