"""The book under a browser's own colours, its translator, and its older ways."""

import pytest
from playwright.sync_api import expect

from gaolkit.files import load_record
from tests.browser.test_saves import download, started

PHONE = {"width": 390, "height": 720}
NO_POPOVER = """for (const name of ["popover", "togglePopover"]) delete HTMLElement.prototype[name];
addEventListener("DOMContentLoaded", () => {
    document.querySelector(".contents").removeAttribute("popover");
});"""


def without_python(reader):
    reader.context.add_init_script("delete window.SharedWorker")
    reader.context.route("**/runtime.json", lambda route: route.abort())
    return reader


def paint(element, part=None):
    return element.evaluate("(it, part) => getComputedStyle(it, part).backgroundColor", part)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_forced_colours_leave_squares_dots_and_choices_visible(new_reader, scheme):
    reader = without_python(new_reader(forced_colors="active", color_scheme=scheme))
    panel = reader.open("gaol28/turn.html")
    squares = panel.locator("[role=gridcell]:not(.legal, .trail, .zone, .selected)")
    assert len({paint(square) for square in squares.all()[:4]}) == 2
    dotted = panel.locator(".legal:not(.taken)").first
    assert paint(dotted, "::before") not in (paint(dotted), paint(panel))
    options = reader.page.locator('.segments:has([aria-pressed="true"])').first
    assert len({paint(button) for button in options.locator("button").all()}) == 2


def test_a_browsers_own_darkening_leaves_the_light_book_alone(reader):
    pieces = without_python(reader).open("gaol28/turn.html").locator(".pieces")
    expect(reader.page.locator("html")).to_have_attribute("data-python", "failed")
    before = pieces.screenshot()
    tools = reader.context.new_cdp_session(reader.page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert pieces.screenshot() == before


def test_a_translated_page_still_gives_the_true_game(reader):
    panel = started(reader)
    reader.press(panel, "keep:drawer:save")
    for notation in ".transfer pre", ".files":
        assert not panel.locator(notation).evaluate("it => it.translate")
    panel.locator(".transfer pre").evaluate("it => it.textContent = 'Partie: Geôle 28'")
    assert load_record(download(reader, panel.get_by_text("Download", exact=True))).steps


def test_the_contents_open_over_the_page_without_popovers(new_reader):
    reader = new_reader(viewport=PHONE)
    reader.context.add_init_script(NO_POPOVER)
    reader.open("credits.html")
    contents = reader.page.locator(".contents")
    expect(contents).to_be_hidden()
    reader.page.get_by_role("button", name="Contents").click()
    expect(contents).to_be_visible()
    assert reader.page.locator("main").bounding_box()["y"] < 100
    reader.page.mouse.click(380, 400)
    expect(contents).to_be_hidden()


def test_the_theme_that_a_reader_chose_carries_over_to_our_own_key(reader):
    page = reader.page
    reader.open("credits.html")
    for others in "dark", "light":
        page.evaluate("mode => localStorage.mode = mode", others)
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.evaluate("localStorage.mode = 'auto'")
    page.locator(".theme-switch").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    assert page.evaluate("localStorage.mode") == "auto"
