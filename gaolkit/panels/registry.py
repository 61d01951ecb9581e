"""Finds panels by name. A folder of panels is imported only when one of them is wanted."""

from __future__ import annotations

from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, NamedTuple

import htpy as h

from gaolkit.core import Game, GameState
from gaolkit.core.checks import one_of
from gaolkit.panels.panel import KINDS, Panel
from gaolkit.panels.sheet import Sheet
from gaolkit.systems import SYSTEMS, find_rule, system_of, system_of_rule

if TYPE_CHECKING:
    from gaolkit.panels.table import Table

FOLDERS = (
    *SYSTEMS,
    "keeping",
    "learn",
    "workshop",
)


class Example(NamedTuple):
    """A rule's own panel, and one line on what to try."""

    hint: str
    panel: Panel


def panel_class(kind: str) -> type[Panel]:
    folder = kind.partition(".")[0]
    if kind not in KINDS and folder in FOLDERS:
        package = import_module(f"gaolkit.panels.{folder}")
        for module in iter_modules(package.__path__):
            if module.name != "examples":  # which is slow to load, and defines no panels
                import_module(f"{package.__name__}.{module.name}")
    return one_of(kind, "a panel that this book has", KINDS)


def example_of(rule_id: str) -> Example:
    module = import_module(f"gaolkit.panels.{system_of_rule(rule_id).name}.examples")
    example: Example = module.EXAMPLES[find_rule(rule_id).id]
    return example


def board(game: Game[Any] | GameState) -> Table[Any]:
    """A playable board for a game or a position of any system."""
    if not isinstance(game, Game):
        game = Game(game)
    module = import_module(f"gaolkit.panels.{system_of(game.start).name}.board")
    table: Table[Any] = module.Board(game)
    return table


def picture(state: GameState) -> Sheet:
    """A position as a diagram with no controls."""
    return Sheet(h.div(".diagram")[board(state).picture(live=False)], str(state))
