"""Choosing armies and starting a battle."""

from dataclasses import dataclass, replace
from typing import Any, Self

import htpy as h

from gaolkit.core import Game
from gaolkit.core.checks import one_of
from gaolkit.core.sides import SIDES, WHITE, side_named
from gaolkit.ghosts import SKIRMISH_ARMIES, Army, Options, new_game
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.forces import SAMPLE_ARMIES, SAMPLE_COVER
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.panels.armies import edited, editor, in_words
from gaolkit.ghosts.panels.board import Board
from gaolkit.ghosts.panels.kit import under
from gaolkit.panels.controls.inputs import button, buttons, choice, controls
from gaolkit.panels.play.lobby import Lobby

_BATTLES = {"skirmish": SKIRMISH_ARMIES, "full": SAMPLE_ARMIES}


@dataclass(frozen=True, kw_only=True)
class Play(Lobby, kind="ghosts.play"):
    """Two armies to build, and then a whole battle."""

    white: Army = SKIRMISH_ARMIES[0]
    black: Army = SKIRMISH_ARMIES[1]
    options: Options = PRINTED
    cover: bool = True

    def after(self, game: Game[Any]) -> Self:
        lobby = super().after(game)
        return lobby if lobby is self else replace(lobby, cover=bool(game.start.setup.cover))

    def on_battle(self, name: str) -> Self:
        white, black = one_of(name, "a battle", _BATTLES)
        return replace(self, white=white, black=black)

    def with_options(self, options: Options) -> Self:
        white, black = under(self.white, options), under(self.black, options)
        return replace(self, white=white, black=black, options=options)

    def on_edit(self, edit: str) -> Self:
        side, _, edit = edit.partition(" ")
        if side_named(side) is WHITE:
            return replace(self, white=edited(self.white, edit, self.options))
        return replace(self, black=edited(self.black, edit, self.options))

    def on_start(self, seed: str) -> Board:
        return self._board(seed).settled()

    def on_quick_start(self, seed: str) -> Board:
        board = self.on_start(seed)
        while isinstance(board.state.phase, Deploying):
            board = board.on_suggest("")
        return board

    def on_real_start(self, seed: str) -> Board:
        return replace(self._board(seed), real_dice=True)

    def _board(self, seed: str) -> Board:
        cover = SAMPLE_COVER if self.cover else None
        start = new_game(self.white, self.black, options=self.options, cover=cover)
        return Board(Game(start), **self.seating(seed))

    def view(self) -> h.Node:
        armies = self.white, self.black
        battle = next((name for name, forces in _BATTLES.items() if forces == armies), None)
        sizes = {name: forces[WHITE].figures for name, forces in _BATTLES.items()}
        names = {
            "skirmish": f"Skirmish, {sizes['skirmish']} a side",
            "full": f"Full battle, {sizes['full']} a side",
        }
        return [
            controls(
                choice("Battle", "battle:", battle, names),
                choice("Ground", "set:cover=", self.cover, {True: "With cover", False: "Open"}),
            ),
            self.seating_controls(),
            buttons(
                button("Deploy for me and play", "quick_start:", "primary", random=True),
                button("Deploy by hand", "start:", random=True),
                button("Use my own dice", "real_start:", random=True),
            ),
            self.roster_controls(),
            h.div(".pair")[
                (editor(armies[side], side, self.options, f"edit:{side} ") for side in SIDES)
            ],
            self.option_controls(),
        ]

    def describe(self) -> str:
        return "\n".join(in_words(army, self.options) for army in (self.white, self.black))
