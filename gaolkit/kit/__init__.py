"""All that the author of another game imports. `gaolkit new NAME` writes a game that uses it."""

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
from gaolkit.core.grid import Grid
from gaolkit.core.options import BaseOptions, number, option
from gaolkit.core.position import Position
from gaolkit.core.vocabulary import Term, Vocabulary
from gaolkit.core.words import percent
from gaolkit.panels.boards.plain_board import Board
from gaolkit.panels.edition.house_rules import HouseRules
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.plain_pages import Play, scene
from gaolkit.panels.walk import example, examples, refused, tap, what_if
from gaolkit.systems.system import System

__all__ = [
    "BaseOptions",
    "Board",
    "Die",
    "Distribution",
    "Game",
    "GameState",
    "Grid",
    "HouseRules",
    "IllegalStep",
    "Line",
    "MalformedInput",
    "Panel",
    "Play",
    "Position",
    "Roll",
    "Rule",
    "Rulebook",
    "Side",
    "System",
    "Term",
    "Vocabulary",
    "example",
    "examples",
    "number",
    "option",
    "percent",
    "refused",
    "scene",
    "tap",
    "what_if",
]
