import pytest

from gaolkit import Side
from gaolkit.gaol72 import Options, arrange
from tests.helpers import after, offered, refused


def fight(ours, theirs, steps, **options):
    """White's mini on a1 attacks Black's first, in a Speed step of its own."""
    start = arrange(ours, theirs, to_play="white", options=Options(**options))
    return after(start, f"#1 x{start.places[len(start.setup.white.minis)]} {steps}")


@pytest.mark.rule("g72-range")
def test_range_is_attack_in_kings_steps_and_nothing_blocks_it():
    start = arrange("3/6 a1, 1/2 a2", "1/2 b2, 1/2 d4, 1/2 e1", obstructions="c3")
    state = after(start, "#1")
    assert {step for step in offered(state) if step.startswith("x")} == {"xb2", "xd4"}
    for step in "xe1", "xa2", "xc3":
        assert refused(state, step) == "g72-range"


@pytest.mark.rule("g72-hit")
@pytest.mark.parametrize("attack", range(1, 6))
def test_a_roll_above_the_attack_hits(attack):
    ends = {face: fight(f"{attack}/6 a1", "1/2 b2", f"[{face}]") for face in range(1, 6)}
    hits = [face for face, state in ends.items() if state.prompt().rule == "g72-save"]
    assert hits == list(range(attack + 1, 6))


@pytest.mark.rule("g72-critical")
def test_a_six_slays_with_no_save_and_no_flight():
    state = fight("5/6 a1", "1/2 b2, 1/2 c3", "[6]")
    assert (state.places, state.to_act) == (("a1", "slain", "c3"), Side.WHITE)


@pytest.mark.rule("g72-save")
@pytest.mark.parametrize("speed", range(2, 7))
def test_a_roll_above_the_speed_saves(speed):
    ends = {face: fight("2/6 a1", f"1/{speed} c3", f"[3] [{face}]") for face in range(1, 7)}
    assert [f for f, state in ends.items() if state.places[1] == "c3"] == [*range(speed + 1, 7)]


@pytest.mark.rule("g72-parry")
@pytest.mark.parametrize(
    ("saves", "places"),
    [
        ("[6] [5]", ("slain", "b2")),
        ("[6] [6] [5]", ("a1", "slain")),
        ("[6] [6] [6] [6] [6] [2]", ("slain", "b2")),
    ],
)
def test_a_parry_spares_even_speed_six_and_can_be_parried(saves, places):
    assert fight("1/6 a1", "1/6 b2", f"[2] {saves}").places == places


def test_an_attacker_keeps_its_move_only_if_it_lives():
    assert "a2" in offered(fight("1/4 a1", "1/2 b2", "[2] [6] [5]"))
    assert fight("1/4 a1", "1/2 b2", "[2] [6] [4]").to_act is Side.BLACK


def test_without_the_counter_parry_a_six_is_an_ordinary_save():
    assert not fight("1/5 a1", "1/2 b2", "[2] [6] [6]", counter_parry=False).is_chance
    assert fight("1/6 a1", "1/2 b2", "[2] [6] [6]", counter_parry=False).places[0] == "slain"


@pytest.mark.rule("g72-brutal")
def test_after_a_brutal_hit_each_ally_rolls_once_and_runs_on_a_one():
    allies = "1/2 c3, 1/2 f6, 1/2 slain, 1/2 f1, 1/2 a6"
    state = fight("2/6 a1", allies, "[3] [1] [1] [2] [1]")
    assert state.places == ("a1", "slain", "fled", "slain", "f1", "fled")
    assert state.to_act is Side.WHITE


def test_a_parry_can_be_brutal():
    state = fight("1/6 a1, 1/2 f6", "1/2 b2, 1/2 f1", "[2] [6] [1] [1]")
    assert state.places == ("slain", "fled", "b2", "f1")
