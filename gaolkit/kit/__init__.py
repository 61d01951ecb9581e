"""All that the author of another game imports. `gaolkit new NAME` writes a game that uses it."""

from importlib import import_module
from typing import TYPE_CHECKING

from gaolkit.core import (
    Die,
    Distribution,
    Game,
    GameState,
    IllegalStep,
    Line,
    MalformedInput,
    Roll,
    Rule,
    Rulebook,
    Side,
)
from gaolkit.core.fields import Between
from gaolkit.core.grid import Grid, HexGrid, Square
from gaolkit.core.position import Figure, Position
from gaolkit.core.rules.options import BaseOptions, number, option
from gaolkit.core.rules.vocabulary import Term, Vocabulary
from gaolkit.core.text.words import percent
from gaolkit.core.units import MoveAndAttack, UnitPosition

# An engine imports the kit too, and must not load panels, so these come when first asked for.
_LATE = {
    "Board": "gaolkit.panels.boards.plain_board",
    "HouseRules": "gaolkit.panels.edition.house_rules",
    "Panel": "gaolkit.panels.panel",
    "Play": "gaolkit.panels.play.new_game",
    "scene": "gaolkit.panels.play.plain_pages",
    "System": "gaolkit.systems.system",
    **dict.fromkeys(
        ("example", "examples", "later", "refused", "tap", "what_if"), "gaolkit.kit.teaching"
    ),
}

if TYPE_CHECKING:
    from gaolkit.kit.teaching import example, examples, later, refused, tap, what_if
    from gaolkit.panels.boards.plain_board import Board
    from gaolkit.panels.edition.house_rules import HouseRules
    from gaolkit.panels.panel import Panel
    from gaolkit.panels.play.new_game import Play
    from gaolkit.panels.play.plain_pages import scene
    from gaolkit.systems.system import System
else:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATE[name]), name)


def __dir__() -> list[str]:
    return __all__


__all__ = [
    "BaseOptions",
    "Between",
    "Board",
    "Die",
    "Distribution",
    "Figure",
    "Game",
    "GameState",
    "Grid",
    "HexGrid",
    "HouseRules",
    "IllegalStep",
    "Line",
    "MalformedInput",
    "MoveAndAttack",
    "Panel",
    "Play",
    "Position",
    "Roll",
    "Rule",
    "Rulebook",
    "Side",
    "Square",
    "System",
    "Term",
    "UnitPosition",
    "Vocabulary",
    "example",
    "examples",
    "later",
    "number",
    "option",
    "percent",
    "refused",
    "scene",
    "tap",
    "what_if",
]
