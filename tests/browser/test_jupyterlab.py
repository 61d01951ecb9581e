"""`gaolkit notebook`, in a real JupyterLab."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gaolkit.files import load_roster
from tests.browser.reader import PATIENCE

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


@pytest.fixture
def lab(tmp_path, new_reader):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "gaolkit", "notebook", "--no-browser", f"--port={port}"]
    homes = {f"JUPYTER_{kind}_DIR": str(tmp_path / kind) for kind in ("CONFIG", "DATA")}
    with subprocess.Popen(
        [*command, *SETTINGS], cwd=tmp_path, env={**os.environ, **homes}
    ) as server:
        try:
            for _ in range(PATIENCE // 200):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert server.poll() is None
                time.sleep(0.2)
            reader = new_reader(
                f"http://127.0.0.1:{port}/", viewport={"width": 1280, "height": 1400}
            )
            yield reader
            reader.page.close()
        finally:
            server.terminate()


def run_chapter(lab, name):
    panel = lab.open(f"lab/tree/{name}.ipynb?token=gaol&reset")
    lab.page.wait_for_function(IDLE)
    lab.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(panel).to_be_attached()
    return panel


def test_a_chapter_runs_and_its_examples_answer(lab):
    run_chapter(lab, "gaol28/turn")
    panel = lab.example("g28-move")
    lab.press(panel, "square:e5")
    expect(panel.locator(".notice")).to_contain_text("Rule 6")
    lab.answered(panel, panel.locator(".notice a").click)
    expect(panel.locator(".notice")).to_contain_text("A move is a single step")
    lab.press(panel, "square:f4")
    expect(panel.locator(".log")).to_contain_text("moves to f4")
    expect(lab.page.get_by_role("heading", name="6. Moving")).to_be_visible()


def test_a_roster_goes_in_and_out_and_what_needs_the_site_is_absent(lab):
    panel = run_chapter(lab, "keeping/rosters")
    roster = Path(__file__).parent.parent / "files/rosters/ghosts.csv"
    lab.answered(panel, lambda: panel.locator("[type=file]").set_input_files(roster))
    with lab.page.expect_download() as download:
        panel.get_by_text("Download CSV").click()
    assert load_roster(download.value.path()) == load_roster(roster)
    for label in "Link", "Print the cards":
        expect(panel.get_by_role("button", name=label)).to_have_count(0)


def test_the_workshop_plays_a_match_and_draws_it(lab):
    run_chapter(lab, "workshop/index")
    lab.page.get_by_label("Debt for the last return").last.select_option("0")
    lab.page.get_by_label("Games", exact=True).fill("2000")
    lab.page.get_by_label("Seed").click()
    lab.page.get_by_role("button", name="Play", exact=True).click()
    charts = lab.page.locator(".workshop")
    expect(charts).to_contain_text("Sampled from 2,000 Gaol28 games")
    expect(charts.locator(".verdict")).to_have_text("Second is clearly ahead.")
    expect(charts.locator(".dot")).to_be_visible()
