"""The coach at any game's table."""

import re
from dataclasses import replace
from functools import cache
from html import unescape

import pytest

from gaolkit import Game, coach
from gaolkit.coach.advice import in_words
from gaolkit.panels.coach.remarks import remarks
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.registry import board
from gaolkit.panels.saving.saves import opened, read_save
from gaolkit.systems.registry import system_named
from tests.panels.helpers import played_out, pressed, reviewed

pytestmark = pytest.mark.parametrize("system", ["gaol28", "gaol72", "ghosts"])


def lobby(system):
    game = system_named(system)
    return game.lobby(options=game.options(), opponent="random")


@cache
def finished(system):
    """The last steps of a game."""
    game = played_out(lobby(system).first_position(), seed=2)
    return replace(board(Game(game.states[-15], game.steps[-14:])), coach=True)


def in_frame(table):
    return Frame(lobby(table.system), table)


def test_play_brings_the_coach_unless_it_is_switched_off_or_a_friend_plays(system):
    assert "win-bar" in pressed(lobby(system), "quick_start:1").view()
    assert "win-bar" not in pressed(lobby(system), "set:opponent=", "quick_start:1").view()
    alone = pressed(lobby(system), "set:coach=no", "quick_start:1")
    assert not re.search("win-bar|set:advised", alone.view())
    assert "win-bar" in alone.handle("set:coach=yes").view()
    assert not alone.handle("reset").now.coach


def test_a_hint_points_at_its_squares_and_lasts_one_step(system):
    table = replace(lobby(system).handle("quick_start:1"), opponent="")
    advised, hint = table.handle("set:advised=yes"), coach.hint(table.state)
    assert advised.announce(table) == hint.reason
    assert (table.pointed(), bool(advised.pointed())) == ([], True)
    ringed = re.findall(r'data-square="(\w+)"[^>]*class="[^"]*pointed', pressed(advised).view())
    assert set(ringed) == set(advised.pointed())
    assert not advised.handle(f"step:{hint.step}").pointed()


def test_the_review_comes_in_slices_that_outlive_a_reload_and_leave_a_drawer_open(system):
    frame, slices = in_frame(finished(system)).handle("keep:drawer:save"), 0
    while 'data-auto="review"' in frame.view():
        assert "<progress" in frame.view()
        frame, slices = Frame.from_json(frame.handle("review").to_json()), slices + 1
    assert (slices > 1, frame.drawer, frame.aside, frame.undone) == (True, "save", (), None)
    assert "Luck or choices?" in in_frame(read_save(frame.save()).panel).view()
    link = re.search(r"#gaol/[^<\"]+", frame.handle("keep:drawer:link").view())[0]
    assert opened(link).reviewed == ""


def test_a_moment_can_be_played_again_and_the_finished_game_is_still_there(system):
    table = reviewed(finished(system))
    event = re.search(r'data-event="(retry:(\d+) )"', in_frame(table).view())
    frame = in_frame(table).handle(f"{event[1]}7")
    assert (frame.now.game, frame.now.seed) == (table.game.rewound(int(event[2])), 7)
    state = frame.now.state
    frame = frame.handle("roll" if state.is_chance else f"step:{state.actions()[0]}")
    assert (frame.notice, frame.aside, frame.undone) == ("", (), None)
    assert "Back to the review" in frame.view()
    back = in_frame(read_save(frame.save()).panel).handle("to_review")
    assert back.now.game == table.game
    assert "Luck or choices?" in back.view()
    assert read_save(frame.handle("reset").aside[0].save).panel.reviewed_game() == table.game


def test_a_moment_played_again_says_so_and_repeats_the_better_plan(system):
    table = reviewed(finished(system))
    found = remarks(table.game, table.reviewed)
    index = max(range(len(found)), key=lambda n: len(found[n].better))
    if not found[index].better:  # these last steps cost nothing, so give one of them a better plan
        index = next(n for n, each in enumerate(found) if each.moment.chooser is not None)
        lines = table.reviewed.splitlines()
        lines[index] += f" {found[index].moment.state.actions()[-1]}"
        table = replace(table, reviewed="\n".join(lines))
    moment, _, better = remarks(table.game, table.reviewed)[index]
    saved = in_frame(table).handle(f"retry:{index} 7").save()
    view = unescape(in_frame(read_save(saved).panel).view())
    assert "Playing a moment again" in view
    assert f"The better move.</i> {in_words(moment.state, better)}" in view
    assert "Playing a moment again" not in in_frame(table).view()
    assert "The step" in in_frame(table).handle("set:retried=99").notice


def test_a_review_that_is_not_of_this_game_is_made_again(system):
    table = reviewed(finished(system))
    lines = table.reviewed.splitlines()
    altered = replace(table, reviewed="\n".join([*lines[:3], "other 1 1 ~", *lines[4:]]))
    assert altered.steps_to_review() == len(lines) - 3
    assert reviewed(altered) == table
    cut = in_frame(table).handle(f"set:reviewed={table.game.steps[0]} 12")
    assert "review is missing" in cut.notice
