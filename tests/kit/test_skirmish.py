"""The game that `gaolkit new --skirmish` writes."""

import ast
import json
import runpy
from random import Random

import pytest

from gaolkit import balance, bots
from gaolkit.authoring.checks import CHECKS, outcome
from gaolkit.kit import Side
from gaolkit.panels import Trial
from gaolkit.panels.registry import board
from gaolkit.panels.saving.saves import link_to, opened
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import pressed


@pytest.fixture
def folder(moat):
    return moat(skirmish=True)


@pytest.fixture
def system(folder):
    return SYSTEMS["moat"]


@pytest.mark.slow
def test_it_passes_its_own_tests_and_every_check(folder, system):
    found = [outcome(check, system) for check in CHECKS if check.__name__ != "check_schema"]
    assert [each for each in found if each.result != "passed"] == []
    tests = runpy.run_path(str(folder / "tests/test_rules.py"))
    ran = [test() for name, test in tests.items() if name.startswith("test_")]
    assert len(ran) == len(system.rules)


@pytest.mark.parametrize("skirmish", [False, True])
def test_a_new_game_imports_only_the_kit_and_its_chapters_run(moat, skirmish):
    folder = moat(skirmish=skirmish)
    nodes = [n for f in folder.glob("src/moat/*.py") for n in ast.walk(ast.parse(f.read_text()))]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {".".join(name.split(".")[:2]) for name in imported if "gaolkit" in name} == {
        "gaolkit.kit"
    }
    for chapter in folder.glob("book/**/*.ipynb"):
        cells = json.loads(chapter.read_text("utf-8"))["cells"]
        exec("\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "code"), {})


def test_play_loads_a_roster_and_keeps_it_through_a_link_and_a_reset(system):
    roster = "keep:roster:white Mags (spear)\nOld Tom (bow)"
    frame = pressed(system.lobby(), roster, "edit:White 1 type=bow", "start:1", "drag:d1 d3")
    assert frame.now.game.log()[0].text == "White's Mags moves to d3."
    assert opened(link_to("here", frame.now)).game == frame.now.game
    assert [(f.name, f.type) for f in pressed(frame, "reset").now.white] == [
        ("Mags", "bow"),
        ("Old Tom", "bow"),
    ]
    assert "1 to 4 fighters" in pressed(system.lobby(), "keep:roster:white 5 x bow").notice


def test_the_board_shows_types_hit_points_and_odds(system):
    start = system.position.arrange(units="(white d2 (spear) 3) (black d4 (bow Wat) 2)")
    view = pressed(board(start), "square:d2", "square:d3").view()
    assert 'aria-label="d4, Black Wat, 2 left, 67%, beacon, open"' in view
    assert "Bow: 2 hit points, range 3, damage 1" in view
    assert 'data-key="0 d2" data-on="d3"' in view


def test_a_position_is_edited_played_on_and_set_as_a_problem(system):
    editor = system.panels.Positions()
    edits = "clear", "square:d3", "change:fighter.type=bow", "set:tool=black", "square:d5"
    frame = pressed(editor, *edits, "change:hit_points=1")
    wanted = system.position.arrange(units="(white d3 (bow) 3) (black d5 (spear) 1)")
    assert frame.now.state == wanted
    assert opened(link_to("here", frame.now)).state == wanted
    assert pressed(editor, f"position:{wanted}").now.state == wanted
    assert pressed(frame, "set:turn=black").now.state.turn is Side.BLACK
    for slip, said in ("drag:d5 d3", "cannot share d3"), ("drag:d5 c3", "rocks"):
        refused = pressed(frame, slip)
        assert (said in refused.notice, refused.now) == (True, frame.now)
    posed = pressed(frame, "goal:solution", "play:1", "drag:d3 d5", "edit:solution", "pose")
    assert pressed(posed, "drag:d3 d5").now.verdict.passed


def test_the_workshop_edits_its_forces_and_plays_them(system):
    frame = pressed(Trial(system.options(), "random"), "set:question=forces")
    edits = (event for event in clicks_in(frame.view()) if event.startswith("edit:first"))
    changed = next(
        each
        for each in map(frame.handle, edits)
        if each.now.chosen_forces() != frame.now.chosen_forces()
    )
    assert pressed(changed, "start:1", "play").now.run.games == 1


def test_the_calculator_is_exact(system):
    assert pressed(system.panels.Odds(), "set:attacks=3").now.describe().endswith(" 20/27.")


def test_the_scoring_bot_plays_beside_the_search(system):
    assert bots.names("moat") == ("random", "novice", "steady", "search", "expert")
    start = system.position.arrange(units="(white d2 (spear) 3) (black d7 (bow) 2)")
    assert bots.make("moat", "steady").choose(start, Random(0)) == "d2-d4"
    assert balance.simulate("moat", "steady", "random", games=2, jobs=1).games == 2


@pytest.mark.parametrize(
    ("check", "edit", "said"),
    [
        (
            "lessons",
            ("teaching.py", '"d2 d3 d4"', '"b4 d4"'),
            "moat-finish",
        ),
        ("play", ("state.py", "def force_of", "def forces_of"), "needs `force_of`"),
        (
            "rosters",
            ("panels.py", "Mags (spear)", "Mags (pike)"),
            "example 'Mags (pike)' cannot be read",
        ),
    ],
)
def test_a_check_names_the_slip(moat, check, edit, said):
    moat(edit, skirmish=True)
    (chosen,) = (each for each in CHECKS if each.__name__ == f"check_{check}")
    found = outcome(chosen, SYSTEMS["moat"])
    assert (found.result, said in found.why) == ("failed", True), found.why
