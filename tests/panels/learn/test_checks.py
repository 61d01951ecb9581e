"""Teaching that does not do what it says is caught."""

from dataclasses import replace

import pytest

from gaolkit import MalformedInput
from gaolkit.kit.teaching import Beat, Course, examples, narrated, then
from gaolkit.panels.learn.checks import first_game_faults, lesson_faults, walkthrough_faults
from gaolkit.systems.registry import system_named

GAME = system_named("gaol72")


def faults_with(monkeypatch, check, **parts):
    for name, part in parts.items():
        monkeypatch.setitem(vars(GAME), name, part)
    return " ".join(check(GAME))


def test_no_example_can_escape_the_check(monkeypatch):
    hit = {"g72-hit": GAME.examples["g72-hit"]}
    with pytest.raises(MalformedInput, match="two examples"):
        examples(hit, hit)
    unproved = {"g72-hit": (replace(hit["g72-hit"][0], proves=""),)}
    assert "never says" in faults_with(monkeypatch, walkthrough_faults, examples=unproved)
    misfiled = {"g72-hits": GAME.examples["g72-hit"]}
    assert "is not a rule" in faults_with(monkeypatch, walkthrough_faults, examples=misfiled)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"route": "a1 b2"}, "does not pass"),
        ({"route": "a1 e5"}, "gaol72-range: "),
        ({"route": "step:#1"}, "no control"),
        ({"rule": "g72-nothing"}, "is not a rule"),
        ({"id": "range"}, "has to start with"),
    ],
)
def test_a_wrong_lesson_is_caught(monkeypatch, change, fault):
    lesson = replace(GAME.lessons.lessons["gaol72-range"], **change)
    course = Course((GAME.lessons.stages[0]._replace(lessons=(lesson,)),))
    assert fault in faults_with(monkeypatch, lesson_faults, lessons=course)


@pytest.mark.parametrize(
    ("beat", "fault"),
    [
        (Beat("Place it.", "deploy", "1@f3"), ""),
        (Beat("Place it.", "nothing", "1@f3"), "g72-nothing is cited"),
        (Beat("Place it.", "deploy", "1@z9"), "cannot be played"),
        (Beat("Place the second first.", "deploy", "2@f3"), "does not lead on"),
    ],
)
def test_a_wrong_guided_game_is_caught(monkeypatch, beat, fault):
    opening = GAME.first_game.beats[0]._replace(button="")  # a roll gets a button by itself
    guided = replace(GAME.first_game, beats=(opening, beat))
    found = faults_with(monkeypatch, first_game_faults, first_game=guided)
    assert fault in found
    assert bool(found) == bool(fault)


def test_a_narrated_game_takes_turns_between_words_and_steps():
    assert narrated("Go.", then("#1", "activate", "On")) == [Beat("Go.", "activate", "#1", "On")]
    for slip in ["Go."], [then("#1", "activate"), "Go."], ["Go.", "On.", then("#1", "activate")]:
        with pytest.raises(MalformedInput, match="take turns"):
            narrated(*slip)
