"""`gaolkit notebook`, in a real JupyterLab. The tests share one server and one page."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaolkit import gaol28
from gaolkit.files import load_roster
from gaolkit.panels.saving.saves import read_save, saved_edition
from gaolkit.site.book import current_book
from gaolkit.site.order import pages_of
from gaolkit.storage.backup import restore, write_backup
from gaolkit.storage.links import read_placed
from tests.browser.hosts import reading, served
from tests.browser.lab import SETTINGS, WALK, Lab

ROSTERS = Path(__file__).parent.parent / "files/rosters"
PLAY = "save:gaol28.play"


@pytest.fixture(scope="module")
def shared(tmp_path_factory, browser):
    home = tmp_path_factory.mktemp("lab")
    (home / "club.toml").write_text('name = "Our club"\n[gaol28]\nturns = 3')
    command = "gaolkit", "notebook", "--no-browser", "--edition=club.toml", *SETTINGS
    with served(home, *command) as address, reading(browser, address) as reader:
        lab = Lab(reader, home / "gaolkit-notebooks")
        lab.given = lab.saves.things()
        yield lab


@pytest.fixture
def lab(shared):
    shutil.rmtree(shared.saves.path, ignore_errors=True)
    yield shared
    shared.close_all()


def test_it_opens_on_the_front_page_and_every_link_leads_somewhere(lab):
    page = lab.page
    lab.open("index")
    expect(lab.shown(".gaol-panel svg").first).to_be_visible()
    expect(page.get_by_role("heading", name="A rulebook you can play")).to_be_visible()
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    pages = page.evaluate(WALK)
    order = [each.file for each in pages_of(current_book())]
    assert set(pages) == set(order)
    for at, path in enumerate(order):
        found = pages[path]
        assert found["isTrusted"], path
        untrue = r":::|\{eval-rst\}|@root|Now: acting|[Tt]his browser|QR code\.|Print this page"
        assert not re.search(untrue, found["text"]), path
        assert not found["toTheSite"], path
        for _, target, anchor in found["links"]:
            if anchor and not anchor.startswith("#gaol/"):
                assert re.sub("#(cell-id=)?", "", anchor) in pages[target]["ids"], path
        onward = {target for words, target, _ in found["links"] if re.match("Next: .* →", words)}
        assert onward == set(order[at + 1 : at + 2])

    page.get_by_role("link", name="Lessons and puzzles").first.click()
    expect(page).to_have_url(re.compile("gaol28/lessons.ipynb"))
    lab.shown("a", "Next: ").first.click()
    expect(page).to_have_url(re.compile("gaol28/play.ipynb"))
    lab.open("gaol28/rules")
    lab.shown(".jumps a", "Ending").click()
    expect(lab.shown("#g28-length")).to_be_in_viewport()
    lab.shown("#g28-length a", "Example").click()
    expect(page).to_have_url(re.compile("gaol28/ending.ipynb"))
    lab.open("workshop/findings")
    expect(lab.shown("table").first).to_be_visible()
    expect(lab.shown(".jp-RenderedText")).to_have_count(0)
    assert lab.kernels() == 0


def test_a_game_survives_a_rerun_a_restart_and_closing_and_python_reaches_it(lab):
    panel = lab.run("gaol28/play")
    lab.press(panel, "set:opponent=", "quick_start:")
    game = read_save(lab.saves.read(PLAY)).panel.whole_game()
    prompt = panel.locator(".prompt").first.inner_text()
    lab.run_cell("game = current_game()")
    expect(lab.shown(".jp-RenderedText")).to_contain_text(str(game.state))

    cells = lab.cells()
    for target in panel.locator("[data-square]").first, panel.locator(".prompt").first:
        target.click()
        for key in "x", "d", "d", "m", "r", "2":
            lab.page.keyboard.press(key)
    lab.page.keyboard.press("Control+s")
    lab.until(lambda: b"widget-view" in (lab.folder / "gaol28/play.ipynb").read_bytes())
    assert lab.cells() == cells

    expect(lab.run().locator(".prompt").first).to_have_text(prompt)
    lab.session("restartKernel()")
    revive = lab.shown("span", "revive this panel")
    lab.shown("h2", "From Python").evaluate("below => below.scrollIntoView({block: 'center'})")
    expect(panel).not_to_be_in_viewport(ratio=0.5)
    expect(revive).to_be_in_viewport()
    lab.rerun(revive.click)
    expect(panel.locator(".prompt").first).to_have_text(prompt)
    lab.session("shutdown()")
    expect(revive).to_be_visible()

    lab.close_all()
    lab.open("gaol28/play")
    expect(lab.shown("span", "Run the chapter to play")).to_be_visible()
    lab.run_cell("Play(")  # by itself, with no kernel yet
    expect(panel.locator(".prompt").first).to_have_text(prompt)


def test_house_rules_reach_an_open_chapter_and_one_that_is_run_later(lab):
    assert saved_edition(lab.given["house-rules"]).options_for("gaol28").turns == 3
    lab.run("gaol28/attacking")
    expect(lab.shown(".gaol-live")).to_have_count(lab.shown(".gaol-rule").count())
    panel = lab.shown('.gaol-live [data-rule="g28-closest"]')
    lab.press(panel, "square:g5")
    lab.reader.answered(panel, panel.locator(".notice a").click)
    expect(panel.locator(".notice")).to_contain_text("an enemy that is nearest")
    words = lab.shown(".gaol-rule", "9 The nearest enemy")
    assert words.bounding_box()["y"] == pytest.approx(panel.bounding_box()["y"], abs=20)
    assert panel.locator(".main").bounding_box()["height"] < 600
    lab.press(panel, "keep:drawer:link")
    link = panel.locator("pre.link").inner_text()
    assert link.startswith("http://127.0.0.1:8028/gaol28/attacking.html#")
    assert read_placed(link)[0] == "g28-closest"
    lab.press(lab.shown('.gaol-live [data-rule="g28-banish"]'), "option:ties=defender")
    expect(lab.shown(".gaol-rule .flipped .statement")).to_contain_text("Changed")
    lab.page.keyboard.press("Control+s")
    file = lab.folder / "gaol28/attacking.ipynb"
    lab.until(lambda: b"widget-view" in file.read_bytes())
    assert file.stat().st_size < 400_000
    lab.shown(".flipped a.term:not([href^=attacking])").first.click()
    expect(lab.page).not_to_have_url(re.compile("attacking"))

    house = lab.run("keeping/house-rules")
    house.locator("summary", has_text="Gaol28").click()
    lab.press(house, "house:gaol28 own_ally=yes")
    lab.open("gaol28/attacking")
    expect(lab.shown(".edition-banner")).to_be_visible()
    expect(lab.shown("[data-living] .statement", "Changed")).to_have_count(1)

    lab.close_all()
    lab.saves.write("house-rules", lab.given["house-rules"])
    lab.run("gaol28/odds")
    expect(lab.shown(".edition-banner")).to_contain_text("Our club")
    expect(lab.shown(".jp-RenderedText")).to_contain_text(
        repr(gaol28.odds.banish("brawler", "hunter"))
    )


def test_progress_rosters_links_and_backups_are_kept_and_few_kernels_stay(lab):
    lab.run("gaol28/lessons")
    lesson = lab.shown(".gaol-live .gaol-panel").first
    lab.press(lesson, "square:e3", "square:f4", "square:e5")
    expect(lesson.locator(".once-passed")).to_be_visible()
    expect(lab.shown(".course [data-done]")).to_contain_text(["Two steps"])
    expect(lab.shown("[data-count]")).to_have_text("1")

    cards, roster = lab.run("keeping/rosters"), ROSTERS / "ghosts.csv"
    lab.reader.answered(cards, lambda: cards.locator("[type=file]").set_input_files(roster))
    with lab.page.expect_download() as download:
        lab.run().get_by_text("Download CSV").click()
    assert load_roster(download.value.path()) == load_roster(roster)
    expect(cards.get_by_role("button", name="Print the cards")).to_have_count(0)

    lab.open("gaol28/table")
    lab.shown("a", "Open the position").first.click()
    expect(lab.shown(".gaol-live .told")).to_contain_text("Opened")
    expect(lab.page).to_have_url(re.compile("gaol28/play.ipynb"))

    lab.run("keeping/saved-games")
    lab.until(lambda: lab.kernels() == 3)
    lab.shown("button", "Back up everything").click()
    expect(lab.shown("[role=status]", "Wrote")).to_be_visible()
    (made,) = lab.folder.glob("gaolkit-backup-*.json")
    on_the_site = restore({}, made.read_bytes(), "secret").changes
    assert set(on_the_site) == {PLAY, "progress", "save:keeping.cards"}
    made.write_text(write_backup({"house-rules": lab.given["house-rules"]}))
    lab.upload(lab.shown("button", "Open a backup"), made)
    expect(lab.shown(".edition-banner").first).to_contain_text("Our club")


def test_the_librarys_recipes_draw(lab):
    lab.run("library")
    chart = lab.shown(".widget-interact")
    expect(chart).to_contain_text("Exact chances")
    before = chart.locator(".gaol").inner_text()
    chart.get_by_role("slider").press("ArrowRight")
    expect(chart.locator(".gaol")).not_to_have_text(before, use_inner_text=True)
    linked = lab.shown(".widget-vbox", "Owed")
    linked.get_by_role("slider").press("ArrowRight")
    expect(linked.get_by_role("textbox", name="Debts")).to_have_value("5")
    expect(lab.shown(".widget-hprogress .progress-bar-success")).to_be_visible()
    expect(lab.shown(".changes")).to_contain_text("Was")
    expect(lab.shown(".gaol-sheet", "Sampled from 2,000").locator(".dot").first).to_be_visible()
    expect(lab.shown('[data-mime-type*="stderr"], [data-mime-type*="error"]')).to_have_count(0)

    lab.save_and_reopen("library")
    dead = lab.shown(".jp-OutputArea-output.lm-Panel").first
    expect(dead).to_be_visible()
    assert "when this cell is run" in dead.evaluate("e => getComputedStyle(e, '::before').content")


def test_the_workshop_takes_files_and_reopens_without_an_error(lab, tmp_path):
    lab.open("workshop/index")
    lab.page.get_by_role("menuitem", name="Run", exact=True).click()
    lab.page.locator(
        '.lm-Menu [data-command$="run-all"], .lm-Menu [data-command$="all-cells"]'
    ).first.click()
    (tmp_path / "free.toml").write_text('name = "Free"\n[gaol28]\nlast_return_debt = 0')
    panel = lab.shown(".gaol-live")
    panel.get_by_text("Change other rules").click()
    panel.get_by_label("Choose a file: An edition").set_input_files(tmp_path / "free.toml")
    expect(panel.locator('[data-event="option:last_return_debt=0"]')).to_have_attribute(
        "aria-pressed", "true"
    )
    (tmp_path / "mine.csv").write_text("Type,Hero,Count\nHunter,yes,1\nHunter,,4\n")
    panel.get_by_text("Change the players").click()
    panel.get_by_label("Choose a file: the first roster").set_input_files(tmp_path / "mine.csv")
    expect(panel).to_contain_text("Loaded 5 figures")
    panel.get_by_role("button", name="Play games").click()
    expect(panel.locator(".verdict")).to_have_text("Second is clearly ahead.")
    # A fast machine may have played every game by now.
    panel.evaluate("""panel => panel.querySelector('[data-event="stop"]')?.click()""")
    expect(panel.get_by_role("button", name="Play more games")).to_be_visible()
    expect(panel.locator(".count")).to_contain_text(re.compile(r"^\d{4,} games"))

    lab.save_and_reopen("workshop/index")
    expect(lab.shown("span", "Run the chapter to play")).to_be_visible()
    expect(lab.page.get_by_text("widget").locator("visible=true")).to_have_count(0)
