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
from gaolkit.ghosts.panels.kit import shop, under
from gaolkit.kit.checks import one_of
from gaolkit.kit.coach import hint
from gaolkit.kit.controls import button, buttons, choice, controls
from gaolkit.kit.play import NewGame
from gaolkit.kit.rules import SIDES, WHITE, Game, Side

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

    def on_outfit(self, name: str) -> Self:
        """Spend the rest of a side's points as the bot would."""
        side = one_of(name, "a side", {side.name.lower(): side for side in SIDES})
        return self.with_force(
            side.name.lower(), outfitted(self._start(self.white, self.black), side)
        )

    def first_position(self, real_dice: bool = False) -> State:
        start = self._start(self.white, self.black)
        if not self._bot_buys(side := self.opponent_side):
            return start
        return self._start(*side.pair(outfitted(start, side), self.chosen[side.other]))

    def _start(self, white: Army, black: Army) -> State:
        return new_game(
            white, black, options=self.options, cover=SAMPLE_COVER if self.cover else None
        )

    def _is_bots(self, side: Side) -> bool:
        return bool(self.opponent) and side is self.opponent_side

    def _bot_buys(self, side: Side) -> bool:
        return (
            self._is_bots(side) and bool(self.options.kit_points) and not self.chosen[side].kit_cost
        )

    def deployed(self, table: Board) -> Board:
        while isinstance(table.state.phase, Deploying):
            if table.opponent_to_act:
                table = table.on_opponent("")
            else:
                table = table.play(*hint(table.state).plan)
        return table

    def edited_force(self, force: Army, edit: str) -> Army:
        return edited(force, edit, self.options)

    def force_controls(self, force: Army, side: Side, event: str) -> h.Node:
        note = h.p(".small")["The bot buys its own kit, unless you choose some for it."]
        kit = self._is_bots(side) and shop("Kit", force, self.options, event)
        return h.div[editor(force, side, self.options, event), kit, self._bot_buys(side) and note]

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
        battlefield = controls(
            choice("Battle", "battle:", battle, names),
            choice("Ground", "set:cover=", self.cover, {True: "With cover", False: "Open"}),
        )
        shoppers = [side for side in SIDES if self.options.kit_points and not self._is_bots(side)]
        return [battlefield, h.div(data_key="shops")[map(self._shop, shoppers)]]

    def _shop(self, side: Side) -> h.Node:
        """It stands by the start buttons, so that nobody goes to battle unequipped unawares."""
        army, rival = self.chosen[side], side.other
        is_behind = self._bot_buys(rival) or self.chosen[rival].kit_cost
        warning = f"{side} has no kit yet" + (
            f", and {rival} will have some." if is_behind else "."
        )
        return [
            shop(f"{side}'s kit", army, self.options, f"edit:{side} "),
            not army.kit_cost
            and buttons(
                h.b[warning], button(f"Buy {side}'s for me", f"outfit:{side.name.lower()}")
            ),
        ]
