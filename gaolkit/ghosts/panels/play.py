"""Choosing armies and starting a battle."""

from dataclasses import dataclass, replace
from typing import Any, Self

import htpy as h

from gaolkit.ghosts import SKIRMISH_ARMIES, Army, Options, State, new_game
from gaolkit.ghosts.bots.outfit import outfitted
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.forces import SAMPLE_ARMIES, SAMPLE_COVER
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.panels.armies import edited, editor, in_words
from gaolkit.ghosts.panels.board import Board
from gaolkit.ghosts.panels.kit import under
from gaolkit.kit.checks import one_of
from gaolkit.kit.controls import choice, controls
from gaolkit.kit.play import NewGame
from gaolkit.kit.rules import WHITE, Game, Side

_BATTLES = {"skirmish": SKIRMISH_ARMIES, "full": SAMPLE_ARMIES}


@dataclass(frozen=True, kw_only=True)
class Play(NewGame, kind="ghosts.play"):
    """Two armies to build, and then a whole battle."""

    white: Army = SKIRMISH_ARMIES[0]
    black: Army = SKIRMISH_ARMIES[1]
    options: Options = PRINTED
    cover: bool = True

    quick_start = "Deploy for me and play"

    def after(self, game: Game[Any]) -> Self:
        lobby = super().after(game)
        if lobby is self:
            return self
        lobby = replace(lobby, cover=bool(game.start.setup.cover))
        # What a bot bought for itself is not the reader's choice, so it buys afresh.
        side = self.opponent_side
        bare = lobby.with_force(side.name.lower(), lobby.chosen[side].without_kit())
        return bare if bare.first_position().setup == lobby.first_position().setup else lobby

    def on_battle(self, name: str) -> Self:
        white, black = one_of(name, "a battle", _BATTLES)
        return replace(self, white=white, black=black)

    def fitted(self, force: Army, options: Options) -> Army:
        return under(force, options)

    def first_position(self, real_dice: bool = False) -> State:
        cover = SAMPLE_COVER if self.cover else None
        start = new_game(self.white, self.black, options=self.options, cover=cover)
        if not self._bot_buys(side := self.opponent_side):
            return start
        armies = side.pair(outfitted(start, side), self.chosen[side.other])
        return new_game(*armies, options=self.options, cover=cover)

    def _bot_buys(self, side: Side) -> bool:
        is_bots = bool(self.opponent) and side is self.opponent_side
        return is_bots and bool(self.options.kit_points) and not self.chosen[side].kit_cost

    def deployed(self, table: Board) -> Board:
        while isinstance(table.state.phase, Deploying):
            table = table.on_opponent("") if table.opponent_to_act else table.on_suggest("")
        return table

    def edited_force(self, force: Army, edit: str) -> Army:
        return edited(force, edit, self.options)

    def force_controls(self, force: Army, side: Side, event: str) -> h.Node:
        note = h.p(".small")["The bot buys its own kit, unless you choose some for it."]
        return [editor(force, side, self.options, event), self._bot_buys(side) and note]

    def force_in_words(self, force: Army, side: Side) -> str:
        return in_words(force, self.options)

    def settings(self) -> h.Node:
        armies = self.white, self.black
        battle = next((name for name, forces in _BATTLES.items() if forces == armies), None)
        sizes = {name: forces[WHITE].figures for name, forces in _BATTLES.items()}
        names = {
            "skirmish": f"Skirmish, {sizes['skirmish']} a side",
            "full": f"Full battle, {sizes['full']} a side",
        }
        return controls(
            choice("Battle", "battle:", battle, names),
            choice("Ground", "set:cover=", self.cover, {True: "With cover", False: "Open"}),
        )
