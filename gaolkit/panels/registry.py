"""Finds a game's panels through its `System`."""

from typing import Any, NamedTuple

from gaolkit.core import Game, GameState
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.plain_pages import found_example
from gaolkit.panels.play.table import Table
from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.systems import find_rule, system_of_rule
from gaolkit.systems.registry import system_of


class Example(NamedTuple):
    """A rule's own panel, and one line on what to try."""

    hint: str
    panel: Panel


def example_of(rule_id: str) -> Example:
    if walks := walkthroughs_of(find_rule(rule_id).id):
        return Example(walks[0].try_it, walks[0].start())
    return Example(*found_example(system_of_rule(rule_id), find_rule(rule_id).id))


def board(game: Game[Any] | GameState) -> Table[Any]:
    """A playable board for a game or a position of any system."""
    if not isinstance(game, Game):
        game = Game(game)
    table: Table[Any] = system_of(game.start).board(game)
    return table
