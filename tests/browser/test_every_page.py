"""What must hold of every page of the book."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaolkit.core.data import data_path
from gaolkit.site.book import current_book
from gaolkit.site.order import pages_of
from gaolkit.systems.registry import SYSTEMS
from tests.browser.reader import Reader

PAGES = [page.name for page in pages_of(current_book())]
RULES = [rule for system in SYSTEMS.values() for rule in system.rules.values()]
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async (options) => (await axe.run({...options, resultTypes: ["violations"]}))
    .violations.flatMap((v) => v.nodes.slice(0, 3).map((n) => `${v.id}: ${n.html.slice(0, 99)}`))"""
SMALL_TARGETS = """() => [...document.querySelectorAll("[data-event], summary")].filter((it) => {
    const { width, height } = it.getBoundingClientRect();
    return it.checkVisibility() && Math.min(width, height) < 23.99;
}).map((it) => it.outerHTML.slice(0, 200))"""


@pytest.fixture(scope="module")
def phone(browser, address):
    """One profile for all pages, so that they share a Python as a reader's pages do."""
    size = {"width": 320, "height": 640}
    context = browser.new_context(viewport=size, service_workers="block", reduced_motion="reduce")
    yield Reader(context, address)
    context.close()


def check_access(page):
    page.add_script_tag(path=AXE)
    # A notice or a calculator's answer floats over whatever scrolls by. Targets are measured bare.
    page.add_style_tag(content=".gaol :is(.notice, .headline) { position: static !important }")
    page.evaluate("document.documentElement.dataset.theme = 'light'")
    assert page.evaluate(VIOLATIONS, {"rules": {"target-size": {"enabled": True}}}) == []
    # A theme changes only colours.
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    assert page.evaluate(VIOLATIONS, {"runOnly": ["color-contrast", "link-in-text-block"]}) == []


def check_fit(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate(SMALL_TARGETS) == []


@pytest.mark.parametrize("name", [*PAGES, "search"])
def test_a_page_fits_a_phone_answers_clicks_and_passes_axe(phone, name):
    phone.faults.clear()
    phone.open(f"{name}.html" + "?q=wander" * (name == "search"))
    check_fit(phone.page)
    for rule in RULES:
        if rule.page == name:
            expect(phone.page.locator(f'#{rule.id} > [data-rule="{rule.id}"]')).to_be_visible()
    for panel in phone.page.locator(".gaol-panel").all():
        # The first answer may have come from the build; the second is Python's own.
        control = panel.locator("[data-event]:not(input, textarea):visible").first
        phone.answered(panel, control.click)
        if not panel.locator(".card.passed").count():  # a question may be answered at once
            phone.answered(panel, control.click)
    assert phone.page.locator("[data-trouble]").count() == 0
    check_fit(phone.page)
    check_access(phone.page)
    assert phone.faults == []


def test_the_wide_layout_passes_axe(reader):
    reader.open("gaol28/turn.html")
    check_access(reader.page)


def test_a_rules_page_is_under_500_kb_compressed(site):
    (live,) = site.glob("_live/*")
    shared = [*live.rglob("*.mjs"), *live.rglob("*.woff2"), live / "book.css"]

    def weight(paths):
        return sum(len(gzip.compress(path.read_bytes())) for path in paths)

    for page in {rule.page for rule in RULES}:
        assert weight([*shared, site / f"{page}.html", live / f"answers/{page}.bin"]) < 500_000


def test_every_chapter_downloads_as_its_notebook(site):
    for name in PAGES:
        if (source := data_path(f"book/{name}.ipynb")).exists():
            cells = [
                json.loads(p.read_bytes())["cells"]
                for p in (source, site / f"_sources/{name}.ipynb")
            ]
            ours, given = ([c["source"] for c in cs if c["cell_type"] == "code"] for cs in cells)
            assert given[1:] == ours
            drawn = (site / f"{name}.html").read_text("utf-8").count('class="gaol gaol-panel"')
            assert json.dumps(cells[1]).count(r"class=\"gaol-still\"") == drawn
            assert f'_sources/{name}.ipynb" download' in (site / f"{name}.html").read_text("utf-8")


def test_third_party_licences_ship(site):
    licences = (site / "licences.txt").read_text(encoding="utf-8")
    for words in ("Mozilla Public", "PYTHON SOFTWARE", "Open Font License", "Pallets", "htpy"):
        assert words in licences
