"""The book with its server gone, and one release replacing another."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from gaolkit.core.data import data_path
from gaolkit.site.print.chromium import find_chromium

CHAPTERS = ["--only=index", "--only=gaol28/play", "--only=gaol28/turn"]


@pytest.fixture
def browser(launch):
    """Only the whole Chromium can tell whether a site may be installed."""
    with launch(find_chromium()) as whole:
        yield whole


def stored(reader):
    expect(reader.page.locator("html")).to_have_attribute("data-offline", "ready")


def test_after_one_visit_the_whole_book_is_live_offline(site, serve, new_reader):
    with serve(site) as address:
        reader = new_reader(address, service_workers="allow")
        reader.context.add_init_script("delete window.SharedWorker")  # so each page starts Python
        reader.open("credits.html")
        stored(reader)
        session = reader.context.new_cdp_session(reader.page)
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        session.send("Network.clearBrowserCache")
    expect(reader.open("")).to_be_visible()
    panel = reader.open("gaol28/turn.html#g28-move")
    reader.press(panel, "square:d5", "square:e5")
    expect(panel).to_contain_text("charging")


@pytest.fixture
def next_release(tmp_path):
    """A build of a copy of the project whose engine words one line differently."""
    project = tmp_path / "project"
    for name in ("gaolkit", "book", "widgets"):
        shutil.copytree(data_path(name), project / name, ignore=shutil.ignore_patterns("_build"))
    shutil.copy(data_path("_config.yml"), project)
    words = project / "gaolkit/gaol28/text/narration.py"
    words.write_text(words.read_text("utf-8").replace(" moves to ", " strides to "), "utf-8")
    command = [sys.executable, "-m", "gaolkit", "build", "--out", tmp_path / "next", *CHAPTERS]
    subprocess.run(command, cwd=project, env={**os.environ, "PYTHONPATH": str(project)}, check=True)
    return tmp_path / "next"


def test_a_new_release_replaces_the_old_whole(site, next_release, tmp_path, serve, new_reader):
    published = tmp_path / "host/book"
    shutil.copytree(site, published)

    def second_move():
        panel = reader.open("gaol28/turn.html")
        reader.press(panel, "square:d5", "square:c6")
        return panel.locator(".log").text_content()

    with serve(published) as address:
        reader = new_reader(address, service_workers="allow")
        game = reader.open("gaol28/play.html")
        reader.press(game, "set:opponent=", "start:", "square:d4", "square:e5")
        stored(reader)

        # An upload that is half done must not be taken.
        shutil.copytree(next_release, published, dirs_exist_ok=True)
        shutil.copy(site / "credits.html", published)
        assert reader.page.evaluate(UPDATE) == "redundant"
        assert "moves to c6" in second_move()

        shutil.rmtree(published)
        shutil.copytree(next_release, published)
        reader.page.evaluate(UPDATE)
        expect(reader.page.locator(".new-edition")).to_be_visible()
    assert "strides to c6" in second_move()
    expect(reader.open("gaol28/play.html").locator(".piece")).to_have_count(2)


UPDATE = """async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
}"""
