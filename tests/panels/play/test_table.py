"""Play on a table, with Gaol28 as the game."""

from dataclasses import replace

import pytest

from gaolkit import Game, GaolkitError, Side, gaol28
from gaolkit.gaol28.panels.play import Play
from gaolkit.panels import board
from gaolkit.panels.frame.frame import Frame


def pressed(panel, *events):
    for event in events:
        panel = panel.handle(event)
    return panel


@pytest.fixture
def duel():
    return board(
        gaol28.arrange("brawler d4, hunter b2", "hunter e5", options=gaol28.Options(bids=0))
    )


def test_rolls_need_no_click_and_undo_cannot_improve_them(duel):
    attacked = pressed(duel, "square:d4", "square:e5")
    assert len(attacked.game.steps) == 3
    assert pressed(attacked, "undo").game.notation == "#1"
    assert pressed(attacked, "undo", "square:e5") == attacked


def test_a_fighter_that_has_done_nothing_can_be_put_back(duel):
    assert pressed(duel, "square:d4", "square:b2").game.notation == "#2"
    assert pressed(duel, "square:d4", "square:d4").game.notation == ""
    assert pressed(duel, "drag:d4 d5").game.notation == "#1 d5"


def test_real_dice_are_checked_and_a_tied_roll_off_starts_again():
    table = pressed(Play(), "real_start:1")
    with pytest.raises(GaolkitError, match="from 1 to 6"):
        table.handle("dice:7")
    tied = pressed(table, "dice:3", "dice:3")
    assert "roll both dice again" in tied.announce(table)
    assert pressed(tied, "dice:5 4").game.notation == "[5,4]"


def test_the_opponent_moves_a_step_at_a_time_and_undo_goes_back_past_it(duel):
    table = pressed(replace(duel, opponent="random"), "square:b2", "step:stop")
    with pytest.raises(GaolkitError, match="Wait"):
        table.handle("square:e5")
    assert 'data-auto="opponent"' in Frame(table, table).view()
    while table.state.to_act is Side.BLACK:
        table = table.handle("opponent")
    assert table.handle("undo").game.notation == "#2"


def test_a_game_can_be_stepped_through_and_taken_over(duel):
    played = duel.showing(Game(duel.state, "#1 d5 xe5 [9,1] [1]"))
    replay = pressed(played, "seek:start", "seek:on", "seek:on")
    assert (replay.game.notation, replay.whole_game()) == ("#1 d5", played.game)
    with pytest.raises(GaolkitError, match="Take over"):
        replay.handle("square:c5")
    assert pressed(replay, "take_over", "square:c5").game.notation.startswith("#1 d5 c5")


def test_names_stay_text():
    table = pressed(Play(), 'edit:White name 1=<img src=x onerror="go()">', "quick_start:1")
    html = Frame(table, table).element()
    assert "&lt;img" in html
    assert "<img" not in html
