"""Every page and panel of the book, on the site and in Jupyter, when every rule differs."""

import ast
import json
import re
from html import unescape
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from gaolkit.browser.answers import answer
from gaolkit.browser.redrawing import redraw, search_index
from gaolkit.core.data import data_path
from gaolkit.files import load_edition
from gaolkit.notebook import PanelWidget, chapters, sheets, show, use_saves
from gaolkit.notebook.keeper import adopt
from gaolkit.notebook.session import SESSION
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.learn.checks import faults
from gaolkit.panels.learn.exercise import Exercise
from gaolkit.panels.learn.guess import Guess
from gaolkit.panels.panel import Panel
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.storage.things import HOUSE_RULES
from gaolkit.systems.differences import differences
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS, system_of

BOOK = data_path("book")
EDITION = load_edition(Path(__file__).parents[1] / "files" / "everything.toml")
LEFT_OUT = re.compile(r"balance|^%|^!|Workshop|use_saves|backup\(", re.M)
"""Cells that play many games, or that need a kernel."""
PAGES = sorted(
    str(path.relative_to(BOOK))
    for path in BOOK.rglob("*.ipynb")
    if path.stem not in ("findings", "library") and ".ipynb_checkpoints" not in path.parts
)


@pytest.fixture
def save(tmp_path):
    use_saves(tmp_path)
    adopt(SESSION.folder, EDITION)
    return SESSION.read(HOUSE_RULES)


def shown_by(page, monkeypatch):
    """A chapter's sheets as HTML, and each of its frames as the book has it, with its widget."""
    found, frames, names = [], [], {}
    monkeypatch.setattr(chapters, "display_html", lambda draw, *_: found.append(draw()))
    monkeypatch.setattr(chapters, "display", lambda *_, **__: None)
    make = PanelWidget.__init__
    monkeypatch.setattr(
        PanelWidget, "__init__", lambda w, f: (frames.append((f, w)), make(w, f))[1]
    )
    for cell in json.loads((BOOK / page).read_text("utf-8"))["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and not LEFT_OUT.search(source):
            tree = ast.parse(source)
            last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
            exec(compile(tree, page, "exec"), names)
            value = last and eval(ast.unparse(last), names)
            if isinstance(value, Sheet):
                found.append(value._repr_html_())
            elif isinstance(value, Panel):
                show(value)
    return found, frames


def text_of(html):
    return BeautifulSoup(html, "html.parser").get_text()


def test_the_edition_changes_every_option():
    for system in SYSTEMS.values():
        assert (
            EDITION.options_for(system.name).changes().keys() == system.options.catalogue().keys()
        )


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES)
def test_a_page_follows_it_or_says_that_it_does_not(page, save, monkeypatch):
    found, frames = shown_by(page, monkeypatch)
    for html in found:
        sources = [unescape(each) for each in re.findall(r'data-living="([^"]*)"', html)]
        on_the_site = json.loads(redraw(save, json.dumps(sources)))["html"]
        in_jupyter = text_of(sheets._redrawn(html, save)) if any(on_the_site) else ""
        for part in filter(None, on_the_site):
            assert text_of(part) in in_jupyter
            assert "<club>" not in part
            assert "<b>loser" not in part
    for first, widget in frames:
        if first.place == "keeping.house":
            continue
        reply = json.loads(answer(first.to_json(), f"keep:house:{save}"))
        frame = Frame.from_json(reply["state"])
        assert (frame.notice, frame.now, frame.guide) == ("", widget.panel, widget._frame.guide)
        check(frame, reply["html"])
        walks = frame.guide.cases if frame.guide else ()
        marks = [reply["html"].count(x) for x in ("switches to the printed", ">As printed</b>")]
        assert marks == [sum(walk.as_printed for walk in part) for part in (walks[:1], walks[1:])]
        assert not [fault for walk in walks if not walk.as_printed for fault in faults(walk)]


def check(frame, html):
    if (options := frame.now.current_options()) is None:
        return
    ours = EDITION.options_for(system_of(options).name)
    follows = options.enforced() == ours.enforced()
    assert follows == ("Following Odd &lt;club&gt;." in html), frame.place
    if not follows:
        assert ("Not Odd" if frame.is_own else "As printed.") in html, frame.place
        # Only a game that is under way, or something to be taught, may keep its own rules.
        assert frame.now.whole_game() or frame.rule or isinstance(frame.now, Exercise | Guess), (
            frame.place
        )


def test_search_and_the_page_of_changes_know_what_it_adds_and_breaks(save):
    index = json.loads(search_index(save))
    assert {"pikeman", "guild", "dawdler", "sulk", "shake"} <= index["ruleWeights"].keys()
    marked = {each["address"] for each in index["passages"] if each["as_printed"]}
    listed = {at for game in differences(Edition(), EDITION) for _, at in game.as_printed}
    walks = [
        walk
        for system in SYSTEMS.values()
        for rule in system.rules
        for walk in walkthroughs_of(rule, EDITION.options_for(system.name))
    ]
    assert {walk.as_printed for walk in walks} == {True, False}
    assert marked <= listed
    for walk in walks:
        assert (walk.address in listed) == walk.as_printed
        assert (walk.address in marked) == (walk.as_printed and bool(walk.question))
