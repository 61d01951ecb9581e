"""“Show me”, what-ifs, lessons and the guided game on a phone, with Python never arriving."""

import pytest
from playwright.sync_api import expect

from gaolkit.panels.walk.script import walkthroughs_of, what_ifs_of
from gaolkit.systems import find_rule

NO_PYTHON = "delete window.SharedWorker; Worker = class extends EventTarget { postMessage() {} }"
UNCOVERED = """(control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture
def phone(new_reader):
    def make(width=390, height=720):
        reader = new_reader(viewport={"width": width, "height": height})
        reader.context.add_init_script(NO_PYTHON)
        return reader

    return make


def tap_in_place(reader, panel, control):
    """Tap without scrolling, as a reader can only tap what is in sight."""
    assert control.evaluate(UNCOVERED), control.get_attribute("data-event")
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    reader.answered(panel, lambda: reader.page.mouse.click(*spot))


@pytest.mark.parametrize("rule", ["g28-return", "g28-score", "g72-parry", "gh-move", "ng-select"])
def test_show_me_brings_each_tap_into_sight(phone, rule):
    reader, walk = phone(), walkthroughs_of(rule)[0]
    reader.open(find_rule(rule).address)
    panel = reader.example(rule)
    tap_in_place(reader, panel, panel.get_by_role("button", name="Show me"))
    for caption in walk.captions[1:]:
        tap_in_place(reader, panel, panel.locator("[data-pointed]"))
        expect(panel.locator(".captions > :not(.unsaid)")).to_contain_text(caption)
        expect(panel.locator(".captions")).to_be_in_viewport()
    expect(panel.get_by_role("button", name="Done")).to_be_visible()


@pytest.mark.parametrize(
    "rule", ["g28-skirmisher", "g28-hunter", "g28-debt-bid", "g72-parry", "g72-brutal"]
)
def test_try_it_can_be_followed_with_the_rule_in_sight(phone, rule):
    reader = phone()
    reader.open(find_rule(rule).address)
    panel = reader.example(rule)
    for tap in walkthroughs_of(rule)[0].taps:
        tap_in_place(reader, panel, panel.locator(f'[data-event="{tap.event}"]'))
        expect(reader.page.locator(f"#{rule} .statement").first).to_be_in_viewport(ratio=1)


def test_a_chosen_target_is_marked_on_a_cropped_board(phone):
    reader = phone()
    reader.open(find_rule("g28-skirmisher").address)
    panel = reader.example("g28-skirmisher")
    board = panel.locator(".board").bounding_box()
    assert board["height"] < 0.6 * board["width"]
    reader.press(panel, "square:f5")
    expect(panel.locator(".aimed")).to_have_attribute("data-square", "f5")


def test_a_what_ifs_address_opens_its_fold_and_it_plays(phone):
    reader, case = phone(), what_ifs_of("g28-collect")[2]
    reader.open(case.address)
    panel, entry = reader.example(case.rule), reader.page.locator(f"#{case.anchor}")
    expect(entry).to_be_in_viewport()
    tap_in_place(reader, panel, entry.get_by_role("button"))
    expect(panel.locator(".board")).to_be_in_viewport(ratio=1)
    for _ in case.taps:
        tap_in_place(reader, panel, panel.get_by_role("button", name="Next"))
    expect(panel.locator(".captions > :not(.unsaid)")).to_contain_text(case.proves[0])


def test_a_lessons_last_hint_leads_to_a_pass(phone):
    reader = phone()
    panel = reader.open("gaol28/lessons.html")
    reader.press(panel, "hint", "hint")
    for _ in range(3):
        tap_in_place(reader, panel, panel.locator("[data-pointed]"))
    expect(panel.locator("[data-passed]")).to_be_visible()


def test_the_guides_card_never_covers_the_next_tap(phone):
    reader = phone(360, 640)
    panel = reader.open("gaol28/first-game.html")
    for _ in range(80):
        if panel.locator("[data-passed]").count():
            break
        tap_in_place(reader, panel, panel.locator("[data-pointed], .card .reveals"))
    expect(panel.locator("[data-passed]")).to_contain_text("a whole game")
