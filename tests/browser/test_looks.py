"""The book under a browser's own colours, and its older ways."""

import pytest
from playwright.sync_api import expect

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
    reader.open("gaol28/play.html")
    options = reader.page.locator('.segments:has([aria-pressed="true"])').first
    assert len({paint(button) for button in options.locator("button").all()}) == 2


def test_a_browsers_own_darkening_leaves_the_light_book_alone(new_reader):
    reader = without_python(new_reader(color_scheme="dark"))
    pieces = reader.open("gaol28/turn.html").locator(".pieces")
    reader.page.locator(".theme-switch").click()
    reader.page.evaluate("document.fonts.ready")
    expect(reader.page.locator("html")).to_have_attribute("data-python", "failed")
    before = pieces.screenshot()
    tools = reader.context.new_cdp_session(reader.page)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert pieces.screenshot() == before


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
