"""What readers hold of a release still works: addresses, anchors, links and saves."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.saving.saves import read_save
from gaolkit.site.book import current_book
from gaolkit.site.order import pages_of
from tests.released.frozen import frozen

MOST_PAGES = 50
SAVES = dict(frozen("saves.json"))


def page_now(page):
    return current_book().moved.get(page, page).partition("#")[0]


def test_the_book_is_short():
    assert len(pages_of(current_book())) <= MOST_PAGES


@pytest.mark.parametrize(("page", "old"), frozen("pages.json"), ids=lambda each: str(each)[:30])
def test_a_released_page_keeps_its_anchors_and_panels(site, page, old):
    assert (site / f"{page}.html").exists()
    html = (site / f"{page_now(page)}.html").read_text(encoding="utf-8")
    assert set(old["anchors"]) <= set(re.findall(r' id="([^"]+)"', html))
    # The mark after a colon only tells twins apart, and a link falls back on the name before it.
    places = set(re.findall(r'data-place="([^":]+)', html))
    kept = set(re.findall(r'data-place="([^":]+)[^"]*" data-kept', html))
    assert {place.partition(":")[0] for place in old["places"]} <= places
    assert {place.partition(":")[0] for place in old["kept"]} <= kept


def test_each_saved_panel_has_a_name_of_its_own_that_no_page_is_part_of(site):
    pages = (page.name for page in pages_of(current_book()) if page.name != "library")
    html = "".join((site / f"{page}.html").read_text(encoding="utf-8") for page in pages)
    names = re.findall(r' data-kept="([^"]*)"', html)
    assert len(set(filter(None, names))) == len(names) > 15


def test_a_moved_page_passes_on_its_anchor_query_and_link(reader):
    page = reader.page
    reader.open("gaol28/print.html")
    expect(page.locator("#print-and-play > h2")).to_be_in_viewport()
    reader.open("ghosts/aftermath.html?from=club#gh-size")
    expect(page).to_have_url(f"{reader.address}ghosts/melee.html?from=club#gh-size")
    expect(page.locator("#gh-size > h2")).to_be_in_viewport()

    reader.open("gaol72/report.html")
    report = page.locator('[data-place^="gaol72.report"]')
    reader.answered(report, report.get_by_role("button", name="Next", exact=True).click)
    shown = Frame.from_json(report.get_attribute("data-state"))
    link = shown.handle("keep:drawer:link").view()
    fragment = re.search(r"#gaol/\S+?/end", link)[0]
    reader.open(f"gaol72/report.html?embed=gaol72.report%3A7b93{fragment}")
    expect(report).to_contain_text("Opened")
    expect(page.locator(".masthead")).to_be_hidden()
    assert (
        Frame.from_json(report.get_attribute("data-state")).now.describe() == shown.now.describe()
    )


def test_every_released_save_is_found_and_is_then_kept_by_its_panel(reader):
    saves = {key: old for key, old in SAVES.items() if key != "house-rules"}
    prefix = f"gaolkit:{urlsplit(reader.address).path}:"
    reader.open("credits.html")
    store = "(things) => Object.assign(localStorage, things)"
    reader.page.evaluate(store, {prefix + key: old["save"] for key, old in saves.items()})
    for key, old in saves.items():
        reader.open(f"{old['page']}.html")
        name = key.partition("#")[2]
        panel = reader.page.locator(
            f'[data-kept]:is([data-place="{name}"], [data-place^="{name}:"])'
        )
        expect(panel).not_to_have_attribute("data-revision", "0")
        frame = Frame.from_json(panel.get_attribute("data-state"))
        held = [frame.now, *(read_save(each.save).panel for each in frame.aside)]
        assert read_save(old["save"]).panel in held, key
    assert [key for key in reader.page.evaluate("Object.keys(localStorage)") if "#" in key] == []
