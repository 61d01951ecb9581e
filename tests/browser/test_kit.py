"""A new game, made outside the checkout, is built and then played in Chromium."""

import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from gaolkit.systems.registry import SYSTEMS
from tests.kit.made import Project


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("kit"), "moat", "--skirmish")
    done = project.gaolkit("build", "--book", "moat/book", "--out", "site")
    assert done.returncode == 0, done.stderr
    return project.parent / "site"


@pytest.fixture(scope="module")
def address(built, serve):
    with serve(built) as served:
        yield served


def test_a_new_games_book_is_its_own_and_can_be_played(built, reader, new_reader):
    check_that_none_of_ours_is_in(built)
    assert json.loads((built / "manifest.webmanifest").read_text())["short_name"] == "Moat"
    assert "<title>Moat</title>" in (built / "_static/icon.svg").read_text()

    reader.open("moat/rules.html")
    expect(reader.page.locator(".wordmark")).to_have_text("Moat")
    reader.page.locator("#moat-sight").get_by_role("button", name="Example").click()
    example = reader.example("moat-sight")
    rocks, grass, above = (example.locator(f'[data-square="{at}"]') for at in ("c3", "d3", "c4"))
    colour = "hex => getComputedStyle(hex, '::after').backgroundColor"
    assert rocks.evaluate(colour) != grass.evaluate(colour)
    left, right, between = (each.bounding_box()["x"] for each in (rocks, grass, above))
    assert between == pytest.approx((left + right) / 2, abs=1)
    reader.answered(example, example.get_by_role("button", name="Show me").click)
    reader.press(example, "square:b3", "square:b5")
    expect(example).to_contain_text("Black's bow is down to 1.")

    game = reader.open("moat/play.html")
    reader.press(game, "edit:White 1 type=bow", "start:", "square:d1", "square:d2")
    expect(game).to_contain_text("turn 2 of")
    reader.page.reload()
    expect(game).to_contain_text("White's bow moves to d2.")
    reader.press(game, "keep:drawer:link")
    link = game.get_by_role("group", name="The link").text_content()
    friend = new_reader()
    friend.page.goto(link)
    expect(friend.page.locator('.piece[data-on="d2"]')).to_be_visible()
    reader.press(game, "undo")
    expect(game.locator('.piece[data-on="d1"]')).to_be_visible()


def check_that_none_of_ours_is_in(site):
    ours = re.compile("|".join(f"{name}|{each.title}" for name, each in SYSTEMS.items()), re.I)
    files = [path for path in site.rglob("*") if path.is_file() and "_pyodide" not in path.parts]
    packed = [name for f in files if f.suffix == ".zip" for name in zipfile.ZipFile(f).namelist()]
    assert any(name.startswith("moat/state.") for name in packed)
    assert list(filter(ours.search, [*packed, *(str(f.relative_to(site)) for f in files)])) == []
    texts = [path for path in files if path.suffix in (".html", ".css", ".json", ".js", ".mjs")]
    assert [path.name for path in texts if ours.search(path.read_text("utf-8"))] == []
