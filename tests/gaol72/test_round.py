import pytest

from gaolkit import Game, Side
from gaolkit.gaol72 import Options, arrange, battle_report
from gaolkit.gaol72.engine.steps import Activate
from tests.helpers import after, offered, refused


def order(game):
    """Who was activated, in turn."""
    pairs = zip(game.states[1:], game.steps, strict=True)
    return [state.setup.name(state.actor) for state, step in pairs if isinstance(step, Activate)]


@pytest.mark.rule("g72-speed-steps")
def test_minis_act_from_the_fastest_down_in_every_round():
    start = arrange("Sheldon a1, Greta a3", "Hacker f6, Quick 1/6 f4")
    game = Game(start, "#2 stop #2 stop #1 stop #1 stop " * 2)
    assert order(game) == ["Quick", "Greta", "Sheldon", "Hacker"] * 2
    assert game.state.round == 3
    assert refused(start, "#1") == "g72-speed-steps"
    assert refused(start, "stop") == "g72-speed-steps"


def test_the_dead_neither_act_nor_force_a_roll_off():
    state = after(arrange("Greta a1, Davey a2", "Baldy c3"), "#1 xc3 [6] stop")
    assert (state.to_act, offered(state)) == (Side.WHITE, {"#2"})


@pytest.mark.rule("g72-tied-speed")
def test_a_tied_step_alternates_and_leftovers_act_in_a_row():
    start = arrange("Davey a1, Sheldon a2", "Stabby Jim f6, Baldy f5, Stabby Geoff f4, Bones f3")
    assert start.is_chance
    assert refused(start, "[3,3]") == "g72-tied-speed"
    game = Game(start, "[1,2] #3 stop #1 stop #1 stop #2 stop")
    assert order(game) == ["Stabby Geoff", "Davey", "Stabby Jim", "Baldy"]
    assert (game.state.is_chance, game.state.speed) == (True, 3)
    assert refused(game.states[5], "#3") == "g72-speed-steps"


def test_every_round_has_its_own_roll_off():
    state = after(arrange("Davey a1", "Baldy f6"), "[6,1] #1 stop #1 stop")
    assert (state.round, state.is_chance) == (2, True)


@pytest.mark.rule("g72-activate")
@pytest.mark.parametrize(
    "steps", ["b2 xd4 [1]", "xd4 [1] b2", "b2 c3", "b2 stop", "xd4 [1] stop", "stop"]
)
def test_the_ways_to_spend_an_activation(steps):
    game = Game(arrange("Davey a1", "Hacker d4"), f"#1 {steps}")
    assert {state.actor for state in game.states[1:-1]} == {0}
    assert game.state.to_act is Side.BLACK


def test_nobody_attacks_twice():
    assert refused(after(arrange("Davey a1", "Hacker d4"), "#1 xd4 [1]"), "xd4") == "g72-activate"


@pytest.mark.rule("g72-move")
def test_a_move_is_one_free_square_whatever_the_speed():
    state = after(arrange("1/6 a2, 1/2 a1", "1/2 f6", obstructions="a3 b2", objectives="b1"), "#1")
    assert offered(state) == {"b1", "b3", "stop"}
    for step in "a1", "a3", "c2", "a2":
        assert refused(state, step) == "g72-move"


def last_round(white, black, **options):
    return arrange(white, black, objectives="b2 d4 f6", round=3, options=Options(**options))


@pytest.mark.rule("g72-end")
@pytest.mark.parametrize(
    ("holding", "walk", "scores", "winner"),
    [
        ("standing", "stop", (1, 1), None),
        ("standing", "c3 stop", (0, 1), Side.BLACK),
        ("standing", "c3 d4", (1, 1), None),
        ("last", "c3 d4", (2, 1), Side.WHITE),
    ],
)
def test_most_objectives_held_wins(holding, walk, scores, winner):
    state = after(last_round("Greta b2", "Hacker f6", holding=holding), f"#1 {walk} #1 stop")
    assert state.is_over
    assert (tuple(map(state.score, Side)), state.winner) == (scores, winner)
    assert refused(state, "stop") == "g72-end"


def test_a_claim_passes_to_whoever_crosses_the_objective():
    state = after(last_round("Greta d4", "Hacker e5", holding="last"), "#1 c3 stop #1 d4 d3")
    assert tuple(map(state.score, Side)) == (0, 1)


def test_the_last_side_alive_must_still_stand_on_an_objective():
    state = after(arrange("Greta a1", "Hacker c3", objectives="f6"), "#1 xc3 [6] stop")
    assert not state.is_over
    state = after(state, "#1 stop #1 stop")
    assert (state.is_over, state.winner) == (True, None)


@pytest.mark.parametrize("rounds", [1, 3, 6])
def test_the_number_of_rounds_is_an_option(rounds):
    assert after(
        arrange("Greta a1", "", options=Options(rounds=rounds)), "#1 stop " * rounds
    ).is_over


def test_the_battle_report_is_legal_and_in_the_authors_order():
    game = battle_report()
    assert order(game) == ["Greta", "Gunter", "Davey", "Stabby Jim", "Stabby Geoff", "Baldy"]
    told = iter(line.text for line in game.log())
    for event in (
        "Greta moves to the objective",
        "Greta misses",
        "Gunter misses",
        "Davey attacks Stabby Jim",
        "Davey misses",
        "Stabby Jim moves",
        "Chopper fails to save, and is slain",
        "Stabby Geoff moves to the objective",
        "Baldy moves to the objective",
    ):
        assert any(text.startswith(event) for text in told), event
    assert game.state.places[1] == game.start.places[1]  # Gunter
    assert tuple(map(game.state.score, Side)) == (1, 2)
