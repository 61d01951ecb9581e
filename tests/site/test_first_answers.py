"""What the book asks a reader to do is answered without Python, as Python would answer it."""

import gzip
import json

import pytest

from gaolkit.browser.answers import answer
from gaolkit.kit.teaching import tap
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.lessons import find_lesson
from gaolkit.panels.learn.overview import exercise
from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.site.runtime.first_answers import first_answers


class Page:
    def __init__(self, frame):
        self.first = self.state = frame.to_json()
        self.stored = json.loads(gzip.decompress(first_answers([frame.element()])))
        self.known = {json.loads(self.text(key)): events for key, events in self.stored["states"]}

    def text(self, number):
        runs, pieces = self.stored["texts"][number], self.stored["pieces"]
        return "".join(
            "".join(pieces[a : a + n]) for a, n in zip(runs[::2], runs[1::2], strict=True)
        )

    def press(self, *events):
        for event in events:
            reply = self.text(self.known[self.state][event])
            assert reply == answer(self.state, event)
            self.state = json.loads(reply)["state"]
        return Frame.from_json(self.state).now


def lesson_page(lesson):
    return Page(Frame(exercise(lesson), exercise(lesson), lesson=lesson))


def test_every_way_through_a_rules_walkthroughs_is_stored():
    page, walks = Page(Frame.of_rule("g28-closest")), walkthroughs_of("g28-closest")
    taps = [each.event for each in walks[0].taps]
    page.press(*taps, "reset")
    for number, walk in enumerate(walks):
        page.press(f"walk:show={number}", *["walk:next"] * len(walk.taps), "walk:back")
        page.press(walk.taps[-1].event)
    page.press("walk:leave", "square:a1", "walk:show=0", "walk:stop", *taps)


@pytest.mark.parametrize("hints", range(3))
def test_a_lessons_route_is_stored_with_any_number_of_hints(hints):
    first, *rest = (tap(word, "").event for word in find_lesson("gaol28-nearest").route.split())
    assert lesson_page("gaol28-nearest").press(first, *["hint"] * hints, *rest).verdict.passed


@pytest.mark.slow
def test_the_whole_guided_game_is_stored():
    page = lesson_page("gaol28-first-game")
    guided = page.press()
    for _ in range(80):
        if guided.beat:
            guided = page.press(next(e for e in guided.expected_events() if e != "back"))
    assert guided.table.game == guided.script.game
