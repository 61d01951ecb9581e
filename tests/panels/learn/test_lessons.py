"""What must hold of every lesson."""

import json
import re
import subprocess
import sys
from collections import deque
from dataclasses import replace
from pathlib import Path

import pytest

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.kit.teaching import tap
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.attempt import Attempt
from gaolkit.panels.learn.guess import Guess, written
from gaolkit.panels.learn.leading import instruction
from gaolkit.panels.learn.lessons import Question, Task, course, course_of, find_lesson
from gaolkit.panels.learn.overview import exercise, overview
from gaolkit.panels.text.statements import cite
from gaolkit.site.runtime.first_answers import clicks_in
from tests.panels.helpers import pointed_in

FEWEST = {"gaol28": 16, "gaol72": 8, "ghosts": 6, "nomad": 4}
LESSONS = [lesson for system in FEWEST for lesson in course(system).lessons]
BOOK = Path(__file__).parents[3] / "book"


def html(panel):
    return Frame(panel, panel).view()


def endings(lesson):
    """Each judged panel that the lesson's own controls lead to, soonest first."""
    seen, waiting = set(), deque([exercise(lesson)])
    while waiting:
        panel = waiting.popleft()
        for event in clicks_in(html(panel)):
            try:
                after = panel if event == "hint" else panel.handle(event)
            except GaolkitError:
                continue
            if after in seen:
                continue
            seen.add(after)
            if after.verdict:
                yield after
            else:
                waiting.append(after)


def pressed(lesson, events):
    panel = exercise(lesson)
    for event in events.split():
        panel = panel.handle(event if ":" in event or event.isalpha() else f"square:{event}")
    return panel


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_can_be_passed_and_can_be_failed(lesson):
    start, found = exercise(lesson), {}
    assert start.verdict is None
    for ending in endings(lesson):
        found.setdefault(ending.verdict.passed, ending)
        if len(found) == 2:
            break
    assert found.keys() == {True, False}
    for passed, ending in found.items():
        frame = Frame(start, ending, lesson=lesson)
        assert Frame.from_json(frame.to_json()) == frame
        assert ending.verdict.text in ending.announce(start)
        assert cite(find_lesson(lesson).rule, titled=True) in frame.view()
        assert ("data-passed" in frame.view()) == ("way-on" in frame.view()) == passed
    if isinstance(start, Attempt):
        assert found[False].handle("again") == start
    else:
        assert found[False].handle(f"guess:{found[True].picked}") == found[True]


@pytest.mark.parametrize("lesson", LESSONS)
def test_hints_come_one_at_a_time(lesson):
    panel = exercise(lesson)
    for hint in find_lesson(lesson).hints:
        assert "hint" in clicks_in(html(panel))
        before, panel = panel, panel.handle("hint")
        assert panel.announce(before) == hint
    assert panel.hints
    if isinstance(panel, Attempt):
        panel = panel.handle("hint")
    assert "hint" not in clicks_in(html(panel))


@pytest.mark.slow
@pytest.mark.parametrize(
    "lesson", [each for each in LESSONS if isinstance(find_lesson(each), Task)]
)
def test_the_last_hint_points_at_each_tap_of_a_route_that_passes(lesson):
    panel = pressed(lesson, "hint hint hint")
    for _ in panel.task.route.split():
        (event,) = pointed_in(html(panel))
        assert panel.hint().lower().startswith(instruction(tap(event), panel).lower())
        panel = panel.handle(event)
    assert panel.verdict.passed


def test_the_last_hint_sends_a_learner_who_has_strayed_back():
    panel = pressed("gaol28-two-steps", "e3 d3 hint hint")
    assert panel.hint() == "Start again. Tap e3, tap f4, then tap e5."
    assert "again" in clicks_in(html(panel))


def test_a_question_offers_answers_that_look_different():
    questions = [q for q in map(find_lesson, LESSONS) if isinstance(q, Question)]
    assert len(questions) >= len(FEWEST)
    for question in questions:
        assert len(set(map(written, question.answers))) == len(question.decoys) + 1 > 2, question.id


@pytest.mark.parametrize(("system", "fewest"), FEWEST.items())
def test_each_lesson_stands_once_on_the_page_that_links_lead_to(system, fewest):
    stages = course(system).stages
    assert sum(len(stage.lessons) for stage in stages) == len(course(system).lessons) >= fewest
    for stage in stages:
        on_page = [
            each.id for other in stages if other.page == stage.page for each in other.lessons
        ]
        cells = json.loads((BOOK / f"{stage.page}.ipynb").read_text(encoding="utf-8"))["cells"]
        code = "\n".join("".join(cell["source"]) for cell in cells)
        assert re.findall(r'\blesson\("(.*?)"\)', code) == on_page
        for each in stage.lessons:
            assert course_of(each.id) is course(system)
            assert f'"@root/{stage.page}.html#{each.id}"' in overview(system).content
            assert f'id="{each.id}"' in html(exercise(each.id))


@pytest.mark.parametrize(
    ("lesson", "events", "passed", "words"),
    [
        ("gaol28-nearest", "d4 e4 g5", True, "is banished"),
        ("gaol28-nearest", "d4 e3 g5", True, "is banished"),
        ("gaol28-nearest", "d4 b5 b5", False, "not the enemy on g5"),
        ("gaol28-nearest", "step:pass", False, "no attack"),
        ("gaol28-hit-and-run", "d4 f5 f5 c4", True, "Nobody on the board can reach c4"),
        ("gaol28-hit-and-run", "d4 f5 f5 d5", False, "can step and attack d5"),
        ("gaol28-charge", "d4 e5", False, "65%"),
        ("gaol28-charge", "d4 e4 e5", True, "74%"),
        ("gaol28-aim", "b3 step:xg6 step:bid", False, "cost you 1 Debt"),
        ("gaol28-gang-up", "e2 e6 e6", True, "3 + 3 = 6"),
        ("gaol28-on-the-brink", "a5 step:stop", False, "38%"),
        ("gaol28-set-adrift", "e3 b5 b5", False, "had to wander"),
        ("gaol28-let-it-stand", "step:bid", False, "88%"),
        ("gaol28-last-return", "fighter:3 a4 step:stop", False, "88%"),
    ],
)
def test_the_verdict_says_what_came_of_the_answer(lesson, events, passed, words):
    verdict = pressed(lesson, events).verdict
    assert verdict.passed is passed
    assert words in verdict.text


def test_a_forbidden_tap_cites_its_rule_and_costs_no_try():
    panel = pressed("gaol28-nearest", "d4")
    after = Frame(panel, panel).handle("square:g5")
    assert (after.now, after.cited) == (panel, "g28-closest")


def test_stored_data_must_fit_its_lesson():
    attempt = exercise("gaol28-nearest")
    for make in (
        lambda: replace(attempt, lesson="gaol28-aim"),
        lambda: replace(attempt, lesson="gaol28-ties"),
        lambda: Guess(lesson="gaol28-aim"),
        lambda: Guess(lesson="gaol28-ties", picked=4),
        lambda: exercise("gaol28-nothing"),
        lambda: exercise("chess-ties"),
    ):
        with pytest.raises(MalformedInput):
            make()


NO_STEP_IS_LEGAL = """
from gaolkit.core import IllegalStep
from gaolkit.systems.registry import SYSTEMS
from gaolkit import gaol28, gaol72, ghosts, nomad

def refuse(state, step):
    raise IllegalStep("g28-move", "The rule has changed.")

for game in gaol28, gaol72, ghosts, nomad:
    game.State.apply = refuse
for system in SYSTEMS.values():
    system.lessons
"""


def test_a_rule_that_breaks_one_lessons_opening_does_not_stop_a_course_loading():
    ran = subprocess.run([sys.executable, "-c", NO_STEP_IS_LEGAL], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
