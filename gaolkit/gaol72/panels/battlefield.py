"""Rolling a battlefield."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Self

import htpy as h

from gaolkit.gaol72 import Options, State, new_game
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.terrain import RollingTerrain
from gaolkit.gaol72.panels.marks import with_terrain
from gaolkit.kit.boards import Cell, squares
from gaolkit.kit.controls import Between, Panel, beside, button, buttons, log, option_flips, seed_in
from gaolkit.kit.rules import Game

FLIPS = ("objectives", "obstructions")
_MOST_PIECES = len(PRINTED.board.squares)


def rolled(start: State, seed: int) -> Game[State]:
    """A new game with all its terrain rolled."""
    game, rng = Game(start), Random(seed)
    while isinstance(game.state.phase, RollingTerrain):
        game = game.play(game.state.chances().sample(rng))
    return game


def terrain_in_words(state: State) -> str:
    objectives, obstructions = (" ".join(sorted(kind)) or "none" for kind in state.terrain)
    return f"Objectives: {objectives}. Obstructions: {obstructions}."


def terrain_map(state: State, marks: dict[str, Cell] | None = None) -> h.Element:
    cells = with_terrain(state, marks or {})
    return h.div(".g72")[
        squares(state.setup.board, cells, label=terrain_in_words(state), live=False)
    ]


@dataclass(frozen=True)
class Battlefield(Panel, kind="gaol72.battlefield"):
    """Terrain rolled a piece at a time, with the last roll's file and rank shaded."""

    options: Options = PRINTED
    seed: int = 4
    laid: Annotated[int, Between(0, _MOST_PIECES)] = 1

    @property
    def game(self) -> Game[State]:
        return rolled(new_game(options=self.options), self.seed).rewound(self.laid)

    def shown_game(self) -> Game[State]:
        return self.game

    def on_roll(self, seed: str) -> Self:
        return replace(self, seed=seed_in(seed), laid=_MOST_PIECES)

    def view(self) -> h.Node:
        game, cross = self.game, {}
        unfinished = isinstance(game.state.phase, RollingTerrain)
        if game.steps and unfinished:
            (last,) = frozenset().union(*game.state.terrain).difference(*game.states[-2].terrain)
            cross = {s: Cell("trail") for s in game.state.setup.board.squares if set(s) & set(last)}
        return [
            beside(
                terrain_map(game.state, cross),
                buttons(
                    unfinished and button("Roll the next", f"set:laid={self.laid + 1}", "primary"),
                    button("Roll a whole battlefield", "roll:", random=True),
                ),
                log(game.log(), "The rolls"),
            ),
            option_flips(self.options, FLIPS),
        ]

    def describe(self) -> str:
        return terrain_in_words(self.game.state)
