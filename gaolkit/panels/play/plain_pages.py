"""Examples on a game's board, and those found for rules that have none of their own."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from random import Random

import htpy as h

from gaolkit.bots.simulation import new_game
from gaolkit.core import GameState
from gaolkit.core.game import random_steps
from gaolkit.panels.panel import Panel
from gaolkit.panels.walk.walkthroughs import example_board
from gaolkit.systems.system import System

_GAMES_SEARCHED, _STEPS_SEARCHED = 30, 500


@dataclass(frozen=True)
class NoExample(Panel, kind="kit.no_example"):
    def view(self) -> h.Node:
        return h.p(".small")[self.describe()]

    def describe(self) -> str:
        return "This rule has no example yet."


def scene(start: GameState, flips: Iterable[str] = ()) -> Callable[[], Panel]:
    """An example's board, made when it is wanted. The reader may change the options in `flips`."""
    return lambda: example_board(start, flips=tuple(flips))


def found_example(system: System, rule: str) -> tuple[str, Panel]:
    """A hint and a board, one choice before random play first meets the rule."""
    if system.new_game is None:
        return "", NoExample()
    flips = [name for name, about in system.options.catalogue().items() if rule in about.rules]
    for seed in range(_GAMES_SEARCHED):
        before = start = new_game(system, options=system.options())
        choice: tuple[GameState, object] = start, None
        for step, after in islice(random_steps(start, Random(seed)), _STEPS_SEARCHED):
            choice = choice if before.is_chance else (before, step)
            if any(line.rule == rule for line in before.narrate(step)):
                hint = "Roll." if choice[1] is None else f"Play {choice[1]}."
                return hint, scene(choice[0], flips)()
            before = after
    return "Play, and watch for this rule.", scene(start, flips)()
