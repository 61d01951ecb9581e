"""The guided game, the lessons, the record of progress and the coach, in the built book."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from gaolkit.panels.learn.lessons import course
from gaolkit.systems.registry import SYSTEMS
from tests.browser.test_every_page import check_access

PHONE = {"viewport": {"width": 375, "height": 667}}
TIES = "gaol28/lessons.html"


def lesson(reader, lesson_id):
    return reader.page.locator(f'.gaol-panel[data-lesson="{lesson_id}"]')


def follow(reader, link):
    """A page's panels answer only once its scripts have loaded."""
    with reader.page.expect_navigation():
        link.click()


def pass_ties(reader):
    panel = lesson(reader, "gaol28-ties")
    reader.answered(panel, panel.get_by_role("button", name="58%").click)
    expect(panel.locator(".once-passed")).to_be_visible()


def test_every_lesson_has_one_panel_in_the_book(site):
    pages = [page for page in site.glob("*/*.html") if not page.parent.name.startswith("_")]
    found = [
        lesson_id
        for page in pages
        for lesson_id in re.findall(r'data-lesson="(.*?)"', page.read_text(encoding="utf-8"))
    ]
    wanted = [lesson_id for system in SYSTEMS for lesson_id in course(system).lessons]
    guided = [f"{system}-first-game" for system in ("gaol28", "gaol72", "ghosts")]
    assert sorted(found) == sorted([*guided, *wanted])


def test_a_newcomer_on_a_phone_goes_from_the_front_page_to_a_win(new_reader):
    reader = new_reader(**PHONE)
    reader.open("index.html")
    link = reader.page.get_by_role("link", name="guided first game")
    expect(link).to_be_in_viewport()
    follow(reader, link)
    panel = lesson(reader, "gaol28-first-game")
    reader.press(panel, "go_on", "square:a1")
    expect(panel).to_contain_text("not the guide's plan")
    reader.press(panel, "back", "square:d3")
    reader.page.reload()
    expect(panel).to_contain_text("Place the rest")
    while not panel.locator("[data-passed]").count():
        expect(panel.locator(".card")).to_be_in_viewport(ratio=0.99)
        reader.answered(panel, panel.locator("[data-pointed], .card .reveals").click)
    expect(panel).to_contain_text("White wins, 4 to 2.")
    check_access(reader.page)


def test_a_lesson_is_failed_tried_again_passed_and_remembered(new_reader):
    reader = new_reader(**PHONE)
    reader.open("gaol28/lessons.html")
    follow(reader, reader.page.get_by_role("link", name="Start", exact=True))
    panel = lesson(reader, "gaol28-two-steps")
    reader.press(panel, "square:e3", "square:d3", "square:c3")
    expect(panel.locator(".failed")).to_be_in_viewport()
    expect(panel.locator(".once-passed")).to_be_hidden()
    reader.press(panel, "again", "square:e3", "square:f4", "square:e5")
    panel.get_by_role("link", name="Next lesson").click()
    expect(lesson(reader, "gaol28-step-and-strike").locator("h2")).to_be_in_viewport()
    reader.open("gaol28/lessons.html")
    expect(reader.page.locator(".course [data-done]")).to_contain_text(["Two steps"])
    expect(reader.page.locator("[data-count]")).to_have_text("1")
    check_access(reader.page)
    reader.page.get_by_role("link", name="Continue").click()
    expect(reader.page).to_have_url(re.compile("#gaol28-step-and-strike$"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{not json", {"version": 1, "passed": ["gaol28-ties"]}),
        ('{"version":1,"passed":7}', {"version": 1, "passed": ["gaol28-ties"]}),
        ('{"version":1,"passed":["x"]}', {"version": 1, "passed": ["x", "gaol28-ties"]}),
        ('{"version":2,"stars":3}', {"version": 2, "stars": 3}),
    ],
)
def test_a_stored_record_is_added_to_mended_or_left_alone(reader, before, after):
    reader.open(TIES)
    key = f"gaolkit:{urlsplit(reader.address).path}:progress"
    reader.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, before])
    pass_ties(reader)
    assert json.loads(reader.page.evaluate("key => localStorage.getItem(key)", key)) == after


def test_lessons_work_with_storage_blocked(reader):
    reader.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })"
    )
    reader.open(TIES)
    pass_ties(reader)


def test_the_coach_sees_a_game_through_and_a_moment_is_played_again(new_reader):
    reader = new_reader(**PHONE)
    panel = reader.open("gaol28/play.html")
    reader.context.clock.install()  # to skip the pauses between the opponent's moves
    reader.press(panel, "quick_start:")
    hinted = False
    while not panel.locator(".review").count():
        if panel.locator("[data-auto]").count():
            reader.answered(panel, lambda: reader.context.clock.fast_forward(1000))
        elif hinted:
            reader.answered(panel, panel.locator('[data-event^="step:"]').last.click)
        else:
            expect(panel.locator(".win-bar")).to_contain_text("estimate")
            reader.press(panel, "set:advised=yes")
            expect(panel.locator(".advice .cite")).to_be_in_viewport()
            hinted = True
    expect(panel.locator(".win-bar")).to_contain_text("exact")
    expect(panel.locator(".review")).to_contain_text("The dice")
    reader.answered(panel, panel.locator(".turning-points button").first.click)
    expect(panel.locator(".squares")).to_be_in_viewport()
    expect(panel.get_by_role("button", name="Take over")).to_be_visible()
    check_access(reader.page)
    reader.answered(panel, panel.locator('[data-event^="retry:"]').first.click)
    expect(panel.get_by_role("button", name="Back to the review")).to_be_in_viewport()
    reader.page.reload()
    reader.press(panel, "to_review")
    expect(panel.locator(".review")).to_contain_text("The dice")


def test_a_teachers_link_opens_its_position(reader):
    reader.open("gaol28/table.html")
    reader.page.get_by_role("link", name="Open the position").first.click()
    panel = reader.page.locator(".gaol-panel")
    expect(panel).to_contain_text("Black: take 1 Debt to save")
    reader.press(panel, "step:decline")
    expect(panel).to_contain_text("is banished")
