"""The guided games, scripts and print-and-play sheets of Gaol72 and Commanding Ghosts."""

import re
from functools import cache
from importlib import import_module
from itertools import pairwise

import pytest

from gaolkit import Side, gaol72, ghosts
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.guided import Guided
from gaolkit.panels.learn.leading import drawn
from gaolkit.site.print.stills import parsed
from gaolkit.site.runtime.first_answers import foreseen
from gaolkit.systems.registry import system_named
from tests.panels.helpers import pointed_in

pytestmark = pytest.mark.parametrize("system", ["gaol72", "ghosts"])


def ringed(panel):
    (event,) = pointed_in(drawn(panel).html)
    told, control = panel.order(), parsed(drawn(panel).html).select_one("[data-pointed]")
    name = control.get("aria-label") or control.text
    assert re.search(r"[a-h][1-8]|(?<=“).*(?=”)", told)[0].lower() in name.lower()
    return event


@cache
def walk(system):
    """Press the guide's button, or else whatever is ringed."""
    panels = [Guided.of(system)]
    while (panel := panels[-1]).beat and len(panels) < 100:
        panels.append(panel.handle("go_on" if panel.beat.button else ringed(panel)))
    return panels


def test_doing_as_told_meets_every_beat_and_wins(system):
    *playing, end = walk(system)
    assert list(dict.fromkeys(panel.beat for panel in playing)) == list(end.script.beats.values())
    assert (end.table.game, end.table.state.winner) == (end.script.game, Side.WHITE)
    assert "data-passed" in drawn(end).html


def test_it_meets_every_rule_but_the_optional_kit(system):
    known = system_named(system)
    met = {rule for beat in known.first_game.script.beats.values() for rule in beat.rules.split()}
    assert met == {rule for rule in known.rules if not rule.startswith("gh-kit")}


def test_the_learner_makes_every_choice_once_deployed(system):
    for before, after in pairwise(walk(system)[3:]):
        if before.beat.button:
            passed_over = after.table.game.states[len(before.table.game.steps) : -1]
            assert all(state.to_act is not Side.WHITE for state in passed_over)


def test_a_learner_who_strays_has_a_way_back(system):
    deploying = walk(system)[1]
    strayed = deploying.handle("square:a1")
    assert "Back to the guide" in drawn(strayed).html
    assert strayed.handle("back") == deploying


def test_the_stored_answers_reach_the_end_and_are_few(system):
    start = Guided.of(system)
    stored = [after.now for _, _, after in foreseen(Frame(start, start))]
    assert set(walk(system)[1:]) <= set(stored)
    assert len(stored) < 400


def test_the_script_and_the_sheet_follow_the_options(system):
    panels = import_module(f"gaolkit.{system}.panels")
    options, words = {
        "gaol72": (gaol72.Options(rounds=5, board_size=5), "5 rounds"),
        "ghosts": (ghosts.Options(turns=5, board_size=5), "5 turns"),
    }[system]
    assert words in panels.teaching_script(options).text
    assert words not in panels.teaching_script().text
    sheet = panels.table_sheets(options)
    assert "25 squares" in sheet.text
    tokens = {
        "gaol72": 4 * gaol72.Options().warband_size,
        "ghosts": sum(a.figures for a in ghosts.SKIRMISH_ARMIES),
    }
    assert sheet.content.count('class="token ') == tokens[system]
