"""An author follows the guide, and mines puzzles for each of the kit's two games."""

import re
from pathlib import Path

import pytest

from gaolkit.authoring.checks import outcome
from gaolkit.authoring.part_checks import check_puzzles
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import pressed

GUIDE = (Path(__file__).parents[2] / "docs/extending.md").read_text("utf-8")
EXAMPLE = next(code for code in re.findall(r"```python\n(.*?)```", GUIDE, re.S) if "Goal" in code)
WITH_A_KIT_GOAL = EXAMPLE.replace('"damage": Damage()', '"soon": puzzles.WinSoon()')
IN_PANELS = "__init__.py", 'panels="moat.panels"', 'panels="moat.puzzles"'
AS_PANELS = "__init__.py", "    rules=RULES,", '    rules=RULES,\n    panels="moat.puzzles",'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("skirmish", "code", "declaring"),
    [(True, EXAMPLE, IN_PANELS), (False, WITH_A_KIT_GOAL, AS_PANELS)],
    ids=["skirmish", "plain"],
)
def test_mined_puzzles_are_solved_kept_and_proved_again(moat, gaolkit, skirmish, code, declaring):
    folder = moat(("puzzles.py", "", code), declaring, skirmish=skirmish)
    panel, file = SYSTEMS["moat"].panels.Puzzles(), folder / "src/moat/puzzles.json"
    assert "no puzzles yet" in outcome(check_puzzles, SYSTEMS["moat"]).why
    assert gaolkit("mine", "moat", "--each", "1", "--games", "8")[0] == 0
    puzzle = panel.puzzle
    assert pressed(panel, f"step:{puzzle.best}").now.verdict.passed
    missed = pressed(panel, "hint", "hint", f"step:{puzzle.tempting}")
    assert (missed.now.verdict.passed, "The best plan" in missed.view()) == (False, False)
    assert "The best plan" in missed.handle("reveal").view()
    assert outcome(check_puzzles, SYSTEMS["moat"]).result == "passed"

    mined = file.read_text("utf-8")
    gaolkit("mine", "moat", "--games", "0")
    assert file.read_text("utf-8") == mined
    panel.puzzle_set.write([puzzle._replace(best=puzzle.tempting)])
    assert "is better than" in outcome(check_puzzles, SYSTEMS["moat"]).why
    assert "Dropped puzzle" in gaolkit("mine", "moat", "--games", "0")[1]


def test_a_game_with_no_panel_for_puzzles_is_told_what_to_write(gaolkit):
    assert "a subclass of Puzzles" in gaolkit("mine", "nomad")[2]
