"""The board on the book's front page."""

import re
from pathlib import Path

from gaolkit.gaol28.panels import skirmish
from tests.panels.helpers import pressed

PAGE = Path(__file__).parents[3] / "book/index.ipynb"


def test_its_instruction_makes_an_attack_and_a_debt_is_explained():
    told = r"Tap (\w\d) to move your crowned fighter, and then (\w\d) to attack"
    step, target = re.search(told, PAGE.read_text("utf-8")).groups()
    moved = pressed(skirmish(), f"square:{step}")
    assert "hero" in str(moved.now.state.prompt())
    assert str(moved.now.state.places[0]) == step
    attacked = pressed(moved, f"square:{target}")
    assert f"x{target}" in attacked.now.game.notation
    while "data-auto" in attacked.view():
        attacked = attacked.handle(re.search('data-auto="(.*?)"', attacked.view())[1])
    assert "Debt" in attacked.now.state.prompt().text
    assert "may cost a fighter" in attacked.view()
