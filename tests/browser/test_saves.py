"""Links, saves, files and house rules, as a reader meets them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaolkit.files import load_record, load_roster
from tests.browser.test_every_page import check_access, check_fit

FILES = Path(__file__).parent.parent / "files"
PLAY = "gaol28/play.html"
LINK = (FILES / "format-1/link.txt").read_text().strip()
BROKEN_STORAGE = {
    "full": "Storage.prototype.setItem = () => {throw new DOMException('', 'QuotaExceededError')}",
    "blocked": "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })",
}


def now(panel):
    return json.loads(panel.get_attribute("data-state"))["now"]


def same_game(one, other):
    return (one["game"], one["faces"]) == (other["game"], other["faces"])


def started(reader):
    panel = reader.open(PLAY)
    reader.press(panel, "set:opponent=", "quick_start:")
    return panel


def link_of(reader, panel):
    reader.press(panel, "keep:drawer:link")
    return panel.locator("pre[data-link]").text_content()


def download(reader, button):
    with reader.page.expect_download() as started:
        button.click()
    return started.value.path()


def test_two_people_play_by_link(new_reader):
    ann = new_reader(permissions=["clipboard-read", "clipboard-write"])
    bob, hers = new_reader(), started(ann)
    link = link_of(ann, hers)
    ann.press(hers, "keep:did:copied")
    assert ann.page.evaluate("navigator.clipboard.readText()") == link
    his = bob.open(link.removeprefix(bob.address))
    expect(his.locator(".told")).to_contain_text("Opened a game")
    assert same_game(now(his), now(hers))
    assert now(his)["seed"] not in (0, now(hers)["seed"])
    assert (now(his)["coach"], his.get_by_text("Undo").count()) == (False, 0)

    bob.answered(his, his.locator("[data-drag]").first.click)
    ann.answered(hers, lambda: ann.page.goto(link_of(bob, his)))  # into the open tab
    assert same_game(now(hers), now(his))
    assert now(hers)["seed"] != now(his)["seed"]
    expect(hers.locator(".panel-tools")).not_to_contain_text("Set aside")
    expect(ann.page).to_have_url(ann.address + PLAY)


def test_a_link_finds_its_panel_far_down_a_page(reader):
    reader.open("gaol28/attacking.html")
    panel = reader.example("g28-banish")
    reader.press(panel, "option:ties=defender")
    link, sent = link_of(reader, panel), now(panel)
    reader.open(PLAY)
    reader.page.goto(link)
    expect(panel.locator(".told")).to_be_visible()
    expect(panel).to_be_in_viewport()
    assert now(panel) == sent


def test_links_never_cost_the_game_in_progress(reader):
    panel = started(reader)
    mine = now(panel)
    for link, words in (LINK[:-40], "cut off"), (LINK.replace("/1/", "/2/"), "newer"):
        reader.answered(panel, lambda link=link: reader.open(link))
        expect(panel.locator(".notice")).to_contain_text(words)
        assert now(panel) == mine
    reader.open("gaol28/odds.html")
    reader.open(LINK)
    expect(panel.locator(".told")).to_contain_text("Set aside")
    reader.press(panel, "keep:drawer:aside", "keep:back:1")
    assert now(panel) == mine


def test_a_link_whose_panel_has_moved_still_opens(reader):
    panel = reader.open(LINK.replace(PLAY, "credits.html"))
    expect(panel.locator(".told")).to_contain_text("30 steps")
    reader.page.reload()
    expect(panel).to_contain_text("White · Infirmary")


def test_a_tap_while_a_save_is_coming_back_does_not_overwrite_it(reader):
    panel = started(reader)
    mine = now(panel)
    assert [key for key in reader.page.evaluate("Object.keys(localStorage)") if "save" in key] == [
        f"gaolkit:/{reader.address.split('/', 3)[3]}:save:gaol28.play"
    ]
    reader.page.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
            for (const event of ["start:", "reset"])
                document.querySelector(`[data-event="${event}"]`).click();
        })"""
    )
    reader.page.reload()
    expect(panel.locator(".squares")).to_be_visible()
    expect(panel).not_to_have_attribute("aria-busy", "true")
    assert now(panel) == mine


def test_no_two_saved_panels_on_a_page_share_a_name(site):
    saved = re.compile(r'data-place="([^":]*)[^"]*" data-kept')
    pages = {page: saved.findall(page.read_text(encoding="utf-8")) for page in site.rglob("*.html")}
    assert pages[site / PLAY] == ["gaol28.play"]
    assert [page for page, names in pages.items() if len(set(names)) < len(names)] == []


def test_two_tabs_show_one_game(reader):
    panel = started(reader)
    tab = reader.context.new_page()
    tab.goto(reader.address + PLAY)
    other = tab.locator(".gaol-panel")
    other.locator("[data-drag]").first.click()
    expect(panel.locator(".told")).to_contain_text("another tab")
    assert now(panel) == now(other)


@pytest.mark.parametrize("fault", BROKEN_STORAGE)
def test_storage_that_fails_is_reported_and_play_goes_on(reader, fault):
    reader.context.add_init_script(BROKEN_STORAGE[fault])
    panel = started(reader)
    expect(reader.page.get_by_role("alert")).to_contain_text(f"storage is {fault}")
    assert "#gaol/1/" in link_of(reader, panel)


def test_files_go_in_and_come_out(reader):
    panel, roster = reader.open(PLAY), FILES / "rosters/gaol28.csv"
    panel.get_by_text("Change the forces").click()
    panel.get_by_text("Load or save White's roster").click()
    buffer = roster.read_text(encoding="utf-8").replace(",", ";").encode("cp1252")
    upload = {"name": "a.csv", "mimeType": "text/csv", "buffer": buffer}
    reader.answered(panel, lambda: panel.locator("[type=file]").first.set_input_files(upload))
    exported = download(reader, panel.get_by_text("Download CSV").first)
    assert load_roster(exported).figures[1] == load_roster(roster).figures[1]

    record = FILES / "format-1/gaol28.txt"
    reader.press(panel, "keep:drawer:open")
    panel.locator(".drawer textarea").fill(record.read_text(encoding="utf-8"))
    reader.answered(panel, panel.locator(".drawer").get_by_text("Open").click)
    reader.press(panel, "seek:start", "seek:on", "keep:drawer:save")
    assert load_record(download(reader, panel.get_by_text("Download"))) == load_record(record)


def test_a_backup_is_offered_once_and_restores_in_another_browser(new_reader):
    ann, bob = new_reader(), new_reader()
    ann.context.add_init_script("navigator.storage.persist = async () => false")
    bob.context.add_init_script("navigator.storage.persist = async () => true")
    hers, his = started(ann), started(bob)
    offer, mine = ann.page.locator(".backup.offer"), now(his)
    offer.scroll_into_view_if_needed()
    backup = download(ann, offer.get_by_text("Back up everything"))
    check_access(ann.page)
    ann.page.reload()
    expect(hers.locator(".squares")).to_be_visible()
    game = now(hers)
    ann.press(hers, "reset")
    assert offer.count() == bob.page.locator(".backup.offer").count() == 0

    footer = bob.page.locator("footer .backup")
    bob.answered(his, lambda: footer.get_by_label("Restore a backup").set_input_files(backup))
    expect(footer).to_contain_text("Set aside")
    assert now(his) == mine
    bob.press(his, "keep:drawer:aside", "keep:back:1")
    assert same_game(now(his), game)
    footer.get_by_label("Restore a backup").set_input_files(FILES / "format-1/save.json")
    expect(footer).to_contain_text("not a backup")


def test_cards_print_by_themselves(reader):
    panel = reader.open("keeping/rosters.html")
    reader.page.evaluate("() => { window.print = () => {}; }")
    reader.press(panel, "keep:did:printed")
    reader.page.emulate_media(media="print")
    expect(panel.locator(".cards")).to_be_visible()
    for other in reader.page.locator("h1"), panel.locator("textarea"):
        expect(other).to_be_hidden()


def test_the_drawers_fit_a_phone_and_pass_axe(new_reader):
    reader = new_reader(viewport={"width": 320, "height": 640})
    panel = started(reader)
    reader.answered(panel, lambda: reader.open(LINK))
    for drawer in "link", "save", "open", "aside":
        reader.press(panel, f"keep:drawer:{drawer}")
        expect(panel.locator(".drawer")).to_be_in_viewport()
        check_fit(reader.page)
        check_access(reader.page)
