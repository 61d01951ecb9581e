"""A game's rules on one page."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from gaolkit.systems.registry import SYSTEMS
from tests.browser.test_every_page import check_access
from tests.browser.test_paper import letters

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
CLUB = '[gaol28]\nhunter_range = 5\nrules = ["No takebacks."]'
MOST_SCREENS, MOST_SHEETS = 12, 2


@pytest.mark.parametrize("name", SYSTEMS)
def test_it_holds_every_rule_in_a_few_screens_and_prints_as_a_leaflet(new_reader, name):
    reader = new_reader(**PHONE)
    reader.open(f"{name}/rules.html")
    page, rules = reader.page, SYSTEMS[name].rules.values()
    for rule in rules:
        words = letters(page.locator(f"#{rule.id}").inner_text())
        whole = f"{rule.number}{rule.title}", rule.text, *(each.text for each in rule.rulings)
        assert all(letters(text) in words for text in whole), rule.id
    assert page.evaluate("document.documentElement.scrollHeight") <= MOST_SCREENS * 720
    sheets = PdfReader(BytesIO(page.pdf(format="A4"))).pages
    printed = "".join(sheet.extract_text() for sheet in sheets)
    assert len(sheets) <= MOST_SHEETS
    assert "Example" not in printed
    for ruling in (each for rule in rules for each in rule.rulings):
        assert letters(ruling.reason)[:12] in letters(printed)


def test_an_example_opens_in_place_with_one_tap_and_outlasts_a_new_edition(new_reader):
    reader = new_reader(**PHONE)
    reader.open("gaol28/rules.html#g28-range")
    page, example = reader.page, reader.example("g28-range")
    rule = page.locator("#g28-range")
    opener = rule.get_by_role("button", name="Example")
    opener.tap()
    expect(example).to_be_in_viewport()
    expect(rule.locator("> h3")).to_be_in_viewport()
    reader.answered(example, example.get_by_role("button", name="Show me").tap)
    check_access(page)

    rules = reader.context.new_page()
    rules.goto(f"{reader.address}keeping/house-rules.html")
    house = rules.locator(".gaol-panel").first
    house.get_by_text("As a file").click()
    house.get_by_label("An edition", exact=True).fill(CLUB)
    house.get_by_role("button", name="Load", exact=True).click()
    expect(rule.locator("> .statement ins")).to_have_text("5")
    expect(example).to_be_visible()
    opener.tap()
    expect(example).to_be_hidden()
    assert page.url.endswith("gaol28/rules.html#g28-range")
    rules.goto(f"{reader.address}gaol28/rules.html#g28-own-1")
    expect(rules.get_by_text("No takebacks.")).to_be_in_viewport()
    expect(rules.locator("#g28-own-1 .to-example")).to_have_count(0)


def test_an_example_that_cannot_be_fetched_says_so_and_can_be_tried_again(reader):
    reader.open("gaol72/rules.html")
    reader.page.route("**/setup.html", lambda route: route.abort(), times=1)
    rule = reader.page.locator("#g72-stats")
    opener = rule.get_by_role("button", name="Example")
    opener.click()
    expect(rule).to_contain_text("could not be fetched")
    opener.click()
    opener.click()
    expect(reader.example("g72-stats")).to_be_visible()
