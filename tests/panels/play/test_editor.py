from random import Random

import pytest

from gaolkit import gaol28, gaol72
from gaolkit.files import read_record, write_record
from gaolkit.gaol28.panels.editor import Gaol28Editor
from gaolkit.gaol72.panels.editor import Gaol72Editor
from gaolkit.ghosts.panels import GhostsEditor
from gaolkit.panels.frame.frame import Frame
from gaolkit.site.runtime.first_answers import clicks_in
from tests.panels.helpers import fixture, opening, pressed

EDITORS = pytest.mark.parametrize("editor", [Gaol28Editor(), Gaol72Editor()], ids=lambda e: e.kind)


def edited(editor, events):
    frame = pressed(editor)
    for event in events.split(", "):
        frame = frame.handle(event)
        assert not frame.notice
    return frame


def test_setting_out_gaol28():
    editor = edited(
        Gaol28Editor(),
        "clear, square:d4, change:fighter.hero=yes, square:a1, change:fighter.type=hunter, banish, "
        "set:tool=black, square:h8, square:g8, remove, drag:h8 d5, faction:Black=none, "
        "set:white_debts=3, set:turn=4, set:first=black, square:d4",
    ).now
    assert editor.state == gaol28.arrange(
        "hero brawler d4, hunter ether",
        "brawler d5",
        white_faction="watch",
        debts=(3, 0),
        turn=4,
        first="black",
    )
    chance = gaol28.odds.banish("brawler", "brawler", attacker_hero=True)
    assert editor.notes_in_words()[0] == f"White's hero Brawler 1 on Black's Brawler 1: {chance}."


def test_setting_out_gaol72_lists_only_targets_in_range():
    editor = edited(
        Gaol72Editor(),
        "clear, square:a1, change:mini.attack=2, set:tool=black, square:c1, square:d1, "
        "set:tool=objective, square:b2, set:tool=obstruction, square:b1, square:f6, square:f6, "
        "set:round=3, set:to_play=black, set:tool=move, square:a1",
    ).now
    assert editor.state == gaol72.arrange(
        "2/3 a1", "1/3 c1, 1/3 d1", objectives="b2", obstructions="b1", round=3, to_play="black"
    )
    chance = gaol72.odds.slain(2, defender_speed=3)["defender"]
    assert editor.notes_in_words() == [f"White's mini 1 on Black's mini 1: {chance}."]


@EDITORS
def test_the_rules_refuse_a_sixth_figure_and_a_shared_square(editor):
    full = edited(editor, "set:tool=white, square:a1, square:a2")
    assert "not 6" in full.handle("square:a3").notice
    assert "a square holds one" in full.handle("drag:a1 a2").notice


@EDITORS
def test_a_problem_is_sent_played_and_set_up_again(editor):
    problem = edited(editor, "task:Win <b>now</b>, drag:d3 c2, set:opponent=greedy").now
    pupil = pressed(editor, opening(problem), "play:1", "step:#2")
    assert pupil.now.shown_game().start == problem.state
    assert (len(pupil.now.shown_game().steps), pupil.now.playing.opponent) == (1, "greedy")
    assert "Win &lt;b&gt;now" in pupil.view()
    assert pupil.handle("edit:set").now.state == problem.state


@pytest.mark.parametrize(("editor", "system"), [(Gaol28Editor(), 28), (Gaol72Editor(), 72)])
def test_a_saved_game_can_be_set_out(editor, system):
    game = read_record(fixture(f"format-1/gaol{system}.txt")).rewound(-8)
    state = pressed(editor, f"position:{write_record(game)}").now.state
    assert {*state.places} == {*game.state.places} - {"slain", "fled"}
    assert (
        "not a position of" in pressed(editor, f"position:{fixture('format-1/nomad.txt')}").notice
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "editor", [Gaol28Editor(), Gaol72Editor(), GhostsEditor()], ids=lambda e: e.kind
)
def test_any_clicks_are_survived(editor):
    frame, rng = pressed(editor), Random(1)
    for _ in range(60):
        events = clicks_in(frame.view())
        off_board = [event for event in events if not event.startswith("square")]
        after = frame.handle(rng.choice(rng.choice([events, off_board])))
        assert after.announce(frame)
        frame = after
    assert Frame.from_json(frame.to_json()) == frame
