from fractions import Fraction

import pytest

from gaolkit import BrokenRule, Game, MalformedInput, Side
from gaolkit.gaol72 import RIPPERS, SEEKERS, Mini, Options, Warband, arrange, new_game
from tests.helpers import after, offered, refused

TERRAIN = "[1,6] [6,5] [5,2] [1,2] [3,1] [4,4] [6,3]"


@pytest.mark.rule("g72-stats")
@pytest.mark.parametrize(
    ("attack", "speed", "allowed"),
    [(0, 3, "1 to 5"), (6, 3, "1 to 5"), (True, 3, "1 to 5"), (3, 1, "2 to 6"), (3, 7, "2 to 6")],
)
def test_stats_out_of_range_are_refused_with_the_range(attack, speed, allowed):
    with pytest.raises(BrokenRule, match=allowed) as refusal:
        Mini(attack, speed)
    assert refusal.value.rule == "g72-stats"


def test_the_presets_are_the_authors():
    assert [(m.name, m.attack, m.speed) for m in SEEKERS.minis + RIPPERS.minis] == [
        *[("Chopper", 1, 3), ("Gunter", 4, 5), ("Sheldon", 1, 3), ("Davey", 3, 4), ("Greta", 4, 5)],
        *[("Bones", 3, 3), ("Hacker", 1, 2), ("Stabby Jim", 1, 4), ("Baldy", 3, 4)],
        ("Stabby Geoff", 1, 4),
    ]


def test_a_game_needs_five_a_side():
    with pytest.raises(BrokenRule, match="5 minis, not 2"):
        new_game(Warband("Few", "Greta, 1/2"))
    with pytest.raises(BrokenRule, match="5 minis, not 6"):
        new_game(Warband("Many", ["1/2"] * 6))
    with pytest.raises(MalformedInput, match="Warband"):
        new_game("seekers")


def test_minis_that_share_a_name_are_told_apart():
    setup = arrange("Greta a1, Bob 1/2 a2, Bob 1/3 a3, 1/4 a4", "Greta f6").setup
    names = ["White's Greta", "White's Bob 2", "White's Bob 3", "White's mini 4", "Black's Greta"]
    assert [setup.name(mini) for mini in range(5)] == names


@pytest.mark.rule("g72-terrain")
def test_terrain_is_a_roll_for_file_and_a_roll_for_rank():
    state = after(new_game(), TERRAIN)
    assert state.terrain == ({"a6", "f5", "e2"}, {"a2", "c1", "d4", "f3"})
    assert state.prompt().rule == "g72-deploy"


def test_a_taken_square_is_rolled_again():
    state = after(new_game(), "[1,6]")
    assert refused(state, "[1,6]") == "g72-terrain"
    assert set(state.chances().values()) == {Fraction(1, 35)}


def test_the_amount_of_terrain_is_an_option():
    state = after(new_game(options=Options(objectives=1, obstructions=0)), "[2,3]")
    assert (state.terrain, state.prompt().rule) == (({"b3"}, set()), "g72-deploy")


@pytest.mark.rule("g72-deploy")
def test_sides_alternate_away_from_objectives_and_enemies():
    state = after(new_game(), f"{TERRAIN} [2,5]")
    assert state.to_act is Side.BLACK
    state = after(state, "1@c3")
    assert state.to_act is Side.WHITE
    for banned in "1@b5", "1@b2", "1@c3":
        assert refused(state, banned) == "g72-deploy"
    state = after(state, "1@a1")
    assert refused(state, "1@c5") == "g72-deploy"
    assert "c4" in after(state, "2@c4").places  # next to a friend


def test_both_bans_lift_only_when_no_square_is_clear():
    def crowded(white):
        black = "Bones b5, Baldy reserve"
        return arrange(white, black, objectives="b2 e2 b5", to_play="black")

    assert len(offered(crowded("Gunter b2, Davey e2, Greta e5"))) == 36 - 4
    assert offered(crowded("Gunter b2, Davey e2, Greta e4")) == {"2@d6", "2@e6", "2@f6"}


@pytest.mark.rule("g72-deploy-on-terrain")
def test_a_mini_may_start_on_terrain_and_leave_but_not_return():
    def start(**options):
        terrain = {"objectives": "e2", "obstructions": "c3"}
        return arrange("Greta reserve", "", **terrain, to_play="white", options=Options(**options))

    assert after(start(), "1@e2").score(Side.WHITE) == 1
    assert refused(after(start(), "1@c3 #1 c4"), "c3") == "g72-move"
    for step in "1@e2", "1@c3":
        assert refused(start(start_on_terrain=False), step) == "g72-deploy-on-terrain"


def test_a_crowded_board_does_not_lift_the_ban_on_terrain():
    options = Options(start_on_terrain=False)
    state = arrange("Greta reserve", "", objectives="b2 e2 b5 e5", to_play="white", options=options)
    assert refused(state, "1@b2") == "g72-deploy-on-terrain"
    assert Game(state, "1@a1").state.places == ("a1",)


@pytest.mark.parametrize(
    ("white", "more", "message"),
    [
        ("Greta f6", {}, "Two minis"),
        ("Greta g7", {}, "not a square"),
        ("Grta a1", {}, "Did you mean 'greta'"),
        ("Greta a1", {"round": 4}, "1 to 3"),
        ("Greta a1", {"objectives": "b2", "obstructions": "b2"}, "two pieces"),
        ("Greta a1", {"to_play": "black"}, "no mini among the fastest"),
        ("Greta a1", {"acted": "Bob"}, "not a mini"),
        ("Greta reserve", {"round": 2}, "every mini has been placed"),
    ],
)
def test_a_position_that_cannot_be_is_refused(white, more, message):
    with pytest.raises((BrokenRule, MalformedInput), match=message):
        arrange(white, "Bones f6", **more)
