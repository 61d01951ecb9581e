"""The book by touch on a phone, with Python never arriving: what is asked for is always in view."""

from itertools import groupby
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaolkit.panels.learn.leading import control_in
from gaolkit.panels.registry import example_of
from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.systems import find_rule
from gaolkit.systems.registry import system_named

IN_VIEW = Path(__file__).with_name("in_view.js")
NO_PYTHON = "delete window.SharedWorker; Worker = class extends EventTarget { postMessage() {} }"
CLOCK = """(lag) => void Object.defineProperty(Event.prototype, "timeStamp", {
    get: () => performance.now() + lag,
})"""
LEAD = '[data-key="lead"]'
CARD = [".subject", ".captions > :not(.unsaid)", ".order", ".headline"]
ANSWER = [".next-step .prompt", ".in-question", ".headline", ".notice"]


class Thumb:
    """Touches one panel, and notes whatever was out of sight when it was needed."""

    def __init__(self, reader, selector):
        self.page, self.selector, self.hidden = reader.page, selector, []
        self.panel, self.revision, self.doing = reader.page.locator(selector), 0, ""

    def scroll_to(self, selector, block):
        asked = [f"{self.selector} :is({selector})", block]
        self.page.evaluate("(asked) => inView.scrollTo(...asked)", asked)

    def look(self, wanted, *targets):
        asked = [self.selector, self.revision, wanted, targets]
        seen = self.page.evaluate("(asked) => inView.look(...asked)", asked)
        self.hidden += [f"{self.doing}: {each}" for each in seen["hidden"]]
        if missed := [each for each in targets if each in seen["hidden"]]:
            self.scroll_to(missed[0], "center")
            return self.page.evaluate("(asked) => inView.look(...asked)", asked)
        return seen

    def touch(self, *targets, seeing=()):
        """Tap one control, or drag from one to another. Gives the guide's words before that."""
        seen = self.look(seeing, *targets)
        start, *end = seen["spots"]
        if end:
            self._drag(start, *end)
        else:
            self.page.touchscreen.tap(*start)
        self.revision += 1
        return seen["guide"]

    def _drag(self, start, end):
        send = self.page.context.new_cdp_session(self.page).send
        halfway = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
        for kind, *spots in ("Start", start), ("Move", halfway), ("Move", end), ("End",):
            self.page.wait_for_timeout(0 if spots else 100)  # a flick would swallow the next tap
            points = [{"x": x, "y": y} for x, y in spots]
            send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


def controls(tap, panel):
    """What a tap touches, and whether it needs Python, to read typing or to roll new dice."""
    name, _, path = tap.event.partition(":")
    if name == "drag":
        return [f'[data-square="{each}"]' for each in path.split()], False
    control = control_in(panel, tap.event)
    return [f'[data-event="{control.event}"]'], bool(control.adds)


@pytest.fixture
def phone(new_reader):
    def make(width=390, height=720):
        reader = new_reader(viewport={"width": width, "height": height}, has_touch=True)
        reader.context.add_init_script(NO_PYTHON)
        reader.context.add_init_script(path=IN_VIEW)
        return reader

    return make


def try_it(thumb, walk):
    thumb.doing = f"{walk.rule}, Try it"
    thumb.scroll_to(".guide", "start")
    seeing, last = [".hint"], None
    for tap, before in zip(walk.taps, walk.moments, strict=False):
        targets, needs_python = controls(tap, before.panel)
        if needs_python:
            thumb.look(seeing, *targets)
            return
        if tap.do.startswith("open "):
            thumb.look([])
            thumb.panel.locator(f"details:has({targets[0]}) > summary").tap()
        if tap.event == last:  # "twice" is done as fast as a double tap
            thumb.page.evaluate(CLOCK, -10_000)
        thumb.touch(*targets, seeing=seeing)
        if tap.event == last:
            thumb.page.evaluate(CLOCK, 1000)
        seeing, last = ANSWER, tap.event
    thumb.look(ANSWER)


def be_led(thumb, walk):
    """Touch each ringed control in turn."""
    said = []
    for tap, moment in zip(walk.taps, walk.moments, strict=False):
        targets, needs_python = controls(tap, moment.panel)
        if needs_python:
            thumb.look([], *targets)
        said.append(thumb.touch(*[LEAD] if needs_python else targets, seeing=CARD))
    said.append(thumb.look(CARD, LEAD)["guide"])
    rule = find_rule(walk.rule)
    for words, caption in zip(said, walk.captions, strict=True):
        assert words.startswith(f"{rule.number}. {rule.title} {walk.question}".strip())
        assert caption in words


@pytest.mark.parametrize("game", ["gaol28", "gaol72", "ghosts", "nomad"])
def test_every_example_is_followed_with_all_that_it_needs_in_view(phone, game):
    reader, hidden = phone(), []
    for page, rules in groupby(system_named(game).examples, lambda rule: find_rule(rule).page):
        reader.open(f"{page}.html")
        for rule in rules:
            thumb = Thumb(reader, f'.gaol-panel[data-rule="{rule}"]')
            main, *cases = walkthroughs_of(rule)
            thumb.doing = f"{rule}, Show me"
            thumb.scroll_to(LEAD, "end")
            thumb.touch(LEAD)
            be_led(thumb, main)
            thumb.touch(LEAD)
            assert example_of(rule).hint in thumb.look([".hint"])["guide"]
            try_it(thumb, main)
            for case in cases:
                thumb.doing = f"{rule}, {case.question}"
                thumb.scroll_to(f"#{case.anchor}", "end")
                thumb.touch(f"#{case.anchor} button")
                be_led(thumb, case)
            hidden += thumb.hidden
    assert not hidden, "\n".join(hidden)


def test_the_front_page_shows_both_attacks_and_covers_no_square(new_reader):
    reader = new_reader(viewport={"width": 390, "height": 720}, has_touch=True)
    reader.context.add_init_script(path=IN_VIEW)
    panel, thumb = reader.open("index.html"), Thumb(reader, ".gaol-panel")
    thumb.scroll_to(".main", "end")
    for square in "d4", "e5":
        thumb.touch(f'[data-square="{square}"]', seeing=[".main"])
    expect(panel.get_by_label("The roll")).to_be_visible()
    thumb.look([".main", ".next-step", '[data-key="recent"] li:has(.dice)'])
    assert thumb.hidden == []


def test_a_what_ifs_address_opens_its_fold(phone):
    reader, case = phone(), walkthroughs_of("g28-collect")[3]
    reader.open(case.address)
    expect(reader.page.locator(f"#{case.anchor}")).to_be_in_viewport()


def test_a_lessons_last_hint_leads_to_a_pass(phone):
    reader = phone()
    reader.open("gaol28/lessons.html")
    thumb = Thumb(reader, ".gaol-panel[data-lesson]")
    reader.press(panel := thumb.panel.first, "hint", "hint")
    thumb.revision = 2
    for _ in range(3):
        thumb.touch("[data-pointed]", seeing=[".card"])
    expect(panel.locator("[data-passed]")).to_be_visible()
    assert thumb.hidden == []


def test_the_guides_card_never_covers_the_next_tap(phone):
    reader = phone(360, 640)
    panel, thumb = reader.open("gaol28/first-game.html"), Thumb(reader, ".gaol-panel")
    while not panel.locator("[data-passed]").count() and thumb.revision < 80:
        thumb.touch("[data-pointed], .card .reveals")
        thumb.look([])
    expect(panel.locator("[data-passed]")).to_contain_text("a whole game")
    assert thumb.hidden == []
