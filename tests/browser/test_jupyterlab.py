"""`gaolkit notebook`, in a real JupyterLab."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaolkit.files import load_roster
from gaolkit.site.book import current_book
from gaolkit.site.order import pages_of
from gaolkit.storage.links import read_placed
from tests.browser.hosts import reading, served

SETTINGS = [
    "--expose-app-in-browser",
    "--IdentityProvider.token=gaol",
    "--ServerApp.ip=127.0.0.1",
    "--LabApp.news_url=",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]
IDLE = """() => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status
    === "idle" """
# Opening every chapter would start a kernel for each, so this has JupyterLab draw only their links.
WALK = """async () => {
    const { contents } = jupyterapp.serviceManager;
    const { markdownParser } = jupyterapp.shell.currentWidget.content.rendermime;
    const pages = {}, waiting = ["index.ipynb"];
    for (const path of waiting) {
        if (path in pages) continue;
        const { content } = await contents.get(path);
        const cells = content.cells ?? [{ cell_type: "markdown", source: content }];
        const bundles = cells.flatMap((cell) => cell.cell_type === "markdown"
            ? [{ "text/markdown": cell.source }] : (cell.outputs ?? []).map((o) => o.data ?? {}));
        const parts = await Promise.all(bundles.map(
            (data) => data["text/html"] ?? markdownParser.render(data["text/markdown"] ?? "")));
        const { body } = new DOMParser().parseFromString("<body>" + parts.join(""), "text/html");
        const links = [...body.querySelectorAll("a[href]")]
            .map((a) => [a.text, new URL(a.getAttribute("href"), `file:///${path}`)])
            .filter(([, url]) => url.protocol === "file:")
            .map(([words, url]) => [words, url.pathname.slice(1), url.hash]);
        for (const each of body.querySelectorAll("style, script")) each.remove();
        pages[path] = { links, ids: cells.map((cell) => cell.id), text: body.textContent,
            isTrusted: cells.every((cell) => !cell.outputs?.length || cell.metadata.trusted) };
        waiting.push(...links.map(([, target]) => target));
    }
    return pages;
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with served(folder, "gaolkit", "notebook", "--no-browser", *SETTINGS) as address:
        yield address, folder / "gaolkit-notebooks"


@pytest.fixture
def lab(server, browser):
    with reading(browser, server[0]) as reader:
        yield reader


def run_chapter(lab, name):
    lab.open(f"lab/tree/{name}.ipynb?token=gaol&reset")
    lab.page.wait_for_function(IDLE)
    lab.page.get_by_role("button", name="Run this chapter").click()
    panel = lab.page.locator(".gaol-live .gaol-panel").first
    expect(panel).to_be_attached()
    lab.page.keyboard.press("Shift")  # the page holds the reader's place until they do something
    return panel


def test_it_opens_on_the_front_page_and_every_link_leads_somewhere(lab):
    expect(lab.open("?token=gaol").locator("svg").first).to_be_visible()
    expect(lab.page.get_by_role("heading", name="A rulebook you can play")).to_be_visible()
    expect(lab.page.get_by_text("Jupyter news")).to_have_count(0)
    pages = lab.page.evaluate(WALK)
    order = [page.file for page in pages_of(current_book())]
    assert set(pages) == set(order)
    for at, path in enumerate(order):
        page = pages[path]
        assert page["isTrusted"], path
        assert not re.search(r":::|\{eval-rst\}|@root|Now: acting", page["text"]), path
        for _, target, anchor in page["links"]:
            assert not anchor or anchor.removeprefix("#cell-id=") in pages[target]["ids"], path
        onward = {target for words, target, _ in page["links"] if re.match("Next: .* →", words)}
        assert onward == set(order[at + 1 : at + 2])

    lab.page.get_by_role("link", name="Moves and targets").click()
    lab.page.get_by_role("link", name="Next: ").locator("visible=true").first.click()
    expect(lab.page).to_have_url(re.compile("lessons-attacks.ipynb"))


def test_a_chapter_runs_saves_small_and_says_how_to_revive_it(lab, server):
    run_chapter(lab, "gaol28/attacking")
    expect(lab.page.locator(".gaol-live")).to_have_count(lab.page.locator(".gaol-rule").count())
    panel = lab.page.locator('.gaol-live [data-rule="g28-closest"]')
    lab.press(panel, "square:g5")
    lab.answered(panel, panel.locator(".notice a").click)
    expect(panel.locator(".notice")).to_contain_text("an enemy that is nearest")
    words = lab.page.locator(".gaol-rule", has_text="9 The nearest enemy")
    assert words.bounding_box()["y"] == pytest.approx(panel.bounding_box()["y"], abs=20)
    assert panel.locator(".main").bounding_box()["height"] < 600
    lab.press(panel, "keep:drawer:link")
    link = panel.locator("pre.link").inner_text()
    assert link.startswith("http://127.0.0.1:8028/gaol28/attacking.html#")
    assert read_placed(link)[0] == "g28-closest"

    lab.press(lab.page.locator('.gaol-live [data-rule="g28-banish"]'), "option:ties=defender")
    expect(lab.page.locator(".gaol-rule .statement:visible").last).to_contain_text("Changed")
    lab.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => {})")
    saved = (server[1] / "gaol28/attacking.ipynb").read_bytes()
    assert b"widget-view" in saved
    assert len(saved) < 400_000

    lab.page.locator(".flipped a.term:not([href^=attacking])").first.click()
    expect(lab.page).not_to_have_url(re.compile("attacking"))
    lab.page.evaluate("jupyterapp.shell.currentWidget.dispose()")
    expect(lab.page).to_have_url(re.compile("attacking"))

    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(lab.page.get_by_role("button", name="revive this panel").last).to_be_visible()
    lab.page.reload()
    expect(lab.page.get_by_role("button", name="Run the chapter to play").first).to_be_visible()
    expect(lab.page.get_by_text("model not found").locator("visible=true")).to_have_count(0)


def test_a_roster_goes_in_and_out_and_what_needs_the_site_is_absent(lab):
    panel = run_chapter(lab, "keeping/rosters")
    roster = Path(__file__).parent.parent / "files/rosters/ghosts.csv"
    lab.answered(panel, lambda: panel.locator("[type=file]").set_input_files(roster))
    with lab.page.expect_download() as download:
        panel.get_by_text("Download CSV").click()
    assert load_roster(download.value.path()) == load_roster(roster)
    expect(panel.get_by_role("button", name="Print the cards")).to_have_count(0)


def test_the_workshop_plays_a_match_and_draws_it(lab):
    run_chapter(lab, "workshop/index")
    lab.page.locator(".jupyter-widget-Collapse-header", has_text="Numbers").last.click()
    lab.page.get_by_label("Debt for the last return").last.select_option("0")
    lab.page.get_by_label("Games", exact=True).fill("2000")
    lab.page.get_by_label("Seed").click()
    lab.page.get_by_role("button", name="Play", exact=True).click()
    charts = lab.page.locator(".workshop")
    expect(charts).to_contain_text("Sampled from 2,000 Gaol28 games")
    expect(charts.locator(".verdict")).to_have_text("Second is clearly ahead.")
    expect(charts.locator(".dot")).to_be_visible()
