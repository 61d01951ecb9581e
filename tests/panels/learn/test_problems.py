import re
from dataclasses import replace
from html import unescape

import pytest

from gaolkit import gaol28
from gaolkit.gaol28.panels import Gaol28Editor, Puzzles
from gaolkit.gaol72.panels import Gaol72Editor
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.problem import Problem
from gaolkit.panels.saving.saves import opened
from tests.panels.helpers import opening, pressed
from tests.released.frozen import frozen

G28, G72 = Gaol28Editor(), Gaol72Editor()


def sent(editor, *events):
    """The pupil's frame, from the link in the teacher's drawer."""
    teacher = pressed(editor, *events, "keep:drawer:link")
    link = unescape(re.search(r"#gaol/[^\"<\s]+", teacher.view())[0])
    return pressed(type(editor)(), f"keep:open:{link}")


def passes(frame, *events):
    verdict = pressed(frame, *events).now.verdict
    return verdict and verdict.passed


@pytest.mark.parametrize("editor", [G28, G72])
def test_a_question_opens_ready_to_play_and_reset_returns_to_it(editor):
    pupil = sent(editor, "task:Win <b>now</b>", "hint:Look <left>", "drag:d3 c2")
    view = pupil.view()
    assert ("Win &lt;b&gt;now" in view, "Add White" in view, "Look" in view) == (True, False, False)
    assert "Look &lt;left" in pupil.handle("hint").view()
    played = pupil.handle(f"step:{pupil.now.playing.state.actions()[0]}")
    assert played.now != pupil.now
    assert played.handle("reset").now == pupil.now
    assert pressed(editor, f"keep:restore:{played.save()}").now == played.now
    assert "c2" in pupil.handle("edit:set").now.state.places


def test_a_position_with_no_problem_still_opens_in_the_editor():
    assert isinstance(sent(G28, "drag:d3 c2").now, Gaol28Editor)


def test_a_pupil_is_offered_the_editor_only_once_they_know_the_answer():
    setting = "goal:attack", "goal_square:d4"
    teacher, pupil = pressed(G28, *setting, "pose"), sent(G28, *setting, "pose")
    stuck = pressed(pupil, "step:pass")
    solved = pressed(pupil, "square:d3", "square:c3", "square:d4")
    frames = teacher, pupil, sent(G28, *setting), stuck, stuck.handle("reveal"), solved
    offered = ["Edit this problem" in frame.view() for frame in frames]
    assert offered == [True, False, False, False, True, True]


def test_the_best_attack_is_judged_by_its_chance():
    pupil = sent(G28, "goal:attack", "goal_square:D4")
    assert passes(pupil, "square:d3", "square:c3") is None
    # Any charge will do, from either side.
    assert passes(pupil, "square:d3", "square:c3", "square:d4")
    assert passes(pupil, "square:d3", "square:e4", "square:d4")
    standing = pressed(pupil, "square:d3", "square:d4")
    chances = (gaol28.odds.banish("hero brawler", "brawler", stance=s) for s in (False, True))
    assert not standing.now.verdict.passed
    assert all(str(chance) in standing.now.verdict.text for chance in chances)
    assert passes(pupil, "step:pass") is False
    assert standing.handle("square:d3").notice
    assert "The answer" in standing.handle("reveal").view()
    assert standing.handle("again").now == standing.handle("reset").now == pupil.now
    assert Frame.from_json(standing.to_json()) == standing


def test_a_square_can_be_reached_by_any_route_and_after_an_attack():
    pupil = sent(G28, "goal:reach", "goal_square:e2")
    assert passes(pupil, "step:#1 e2")
    assert passes(pupil, "step:#2 f3 e2")
    assert passes(pupil, "step:#1 c2 c1") is False
    attacked = pupil.handle("step:#1 xd4")
    attacked = attacked.handle("step:decline") if "step:bid" in attacked.view() else attacked
    assert passes(attacked, "square:e2")


def test_a_solution_is_played_by_the_teacher_and_gives_the_pupil_its_dice():
    recording = ["goal:solution", "play:1", "set:real_dice=yes", "step:#2 xd4+ [8,1] f3"]
    teacher = pressed(G28, *recording, "edit:solution")
    assert (teacher.aside, teacher.notice) == ((), "")
    pupil = sent(teacher.now)
    struck = pupil.handle("step:#2 xd4+")
    assert (struck.now.verdict, struck.now.playing.game.notation) == (None, "#2 xd4+ [8,1]")
    assert (passes(struck, "square:f3"), passes(struck, "square:g4")) == (True, False)
    assert passes(pupil, "step:#2 xd4") is False
    assert "has changed" in teacher.handle("drag:d3 c2").view()


def test_another_route_to_the_solution_passes():
    pupil = sent(G28, "goal:solution", "play:1", "step:#3 b2 c1", "edit:solution")
    assert (passes(pupil, "step:#3 c2 c1"), passes(pupil, "step:#3 c2 b1")) == (True, False)


def test_gaol72_has_the_same_goals():
    state = G72.state
    mover = state.actions()[0]
    acting = state.apply(mover)
    attack = next(step for step in acting.actions() if str(step).startswith("x"))
    pupil = sent(G72, "goal:attack", f"goal_square:{attack.square}")
    assert pressed(pupil, f"step:{' '.join(map(str, pupil.now.aim.answer))}").now.verdict.passed
    assert passes(pupil, f"step:{mover} stop") is False
    missed = "set:real_dice=yes", f"step:{attack} [1] stop"
    pupil = sent(G72, "goal:solution", "play:1", *missed, "edit:solution")
    assert passes(pupil, f"step:{mover} {attack}", "step:stop")
    assert passes(pupil, f"step:{mover} stop") is False  # though it leaves the same position


def test_the_best_last_turn_is_judged_as_a_puzzle_is():
    start = Puzzles().puzzle.start
    pupil = sent(G28.taking(start), "goal:best")
    best, *_, worst = (plan.game.notation for plan in Puzzles().goal.ranked(start))
    assert (passes(pupil, f"step:{best}"), passes(pupil, f"step:{worst}")) == (True, False)


@pytest.mark.parametrize(
    ("events", "why"),
    [
        (["goal:reach"], "Type the goal"),
        (["goal:reach", "goal_square:a8"], "can reach a8"),
        (["goal:attack", "goal_square:a1"], "no enemy on a1"),
        (["goal:solution"], "Play the solution"),
        (["goal:solution", "play:1", "edit:solution"], "at least one choice"),
        (["goal:best"], "very last turn"),
    ],
)
def test_a_goal_that_cannot_be_met_says_why_and_still_opens(events, why):
    assert why in pressed(G28, *events).view()
    assert sent(G28, *events).handle("step:#1").now.playing.game.steps


@pytest.mark.parametrize("event", ["goal:win", "goal_square:z9", "hint:" + "long " * 99])
def test_bad_input_changes_nothing(event):
    after = pressed(G28, event)
    assert (after.now, bool(after.notice)) == (G28, True)


def test_the_first_release_s_problems_open_whole_and_ready():
    editors = [opened(each["link"]) for each in frozen("panels.json") if "keeping." in each["kind"]]
    editors = [each for each in editors if hasattr(each, "task")]
    assert editors
    for editor in (replace(each, task=each.task or "Win") for each in editors):
        pupil = pressed(type(editor)(), opening(editor)).now
        assert isinstance(pupil, Problem)
        assert pupil.setter == replace(editor, playing=None, held=None)
        assert not editor.playing or pupil.playing.game == editor.playing.game
