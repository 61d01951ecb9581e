"""What the Play pages share before a game starts: who plays, and by which rules."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import htpy as h

from gaolkit.bots.catalogue import titles
from gaolkit.core import Game, GaolkitError, Side
from gaolkit.core.checks import whole
from gaolkit.core.options import BaseOptions
from gaolkit.core.sides import SIDES
from gaolkit.panels.controls.inputs import choice, controls, folded, option_flips
from gaolkit.panels.fields import LARGEST
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.rosters import loader
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_of


def seating_controls(options: BaseOptions, opponent: str, opponent_side: Side) -> h.Node:
    """Who plays whom. A system with no bots has nothing to choose."""
    names = titles(system_of(options).name)
    # Five choices fit one row of a phone only without the word "bot" on each.
    rivals = {"": "A friend"} | {name: title.removesuffix(" bot") for name, title in names.items()}
    seats = {side.other: str(side) for side in SIDES}
    return bool(names) and controls(
        choice("Play a friend or a bot", "set:opponent=", opponent, rivals),
        opponent and choice("You are", "set:opponent_side=", opponent_side, seats),
    )


@dataclass(frozen=True, kw_only=True)
class Lobby(Panel):
    """A system's `Play` extends this with its forces, and turns into its `Board`."""

    options: BaseOptions
    opponent: str = ""
    opponent_side: Side = Side.BLACK
    edition: str = ""
    """The title of the edition whose options these are, if that has a name."""

    kept = True
    forces: ClassVar[tuple[str, ...]] = ("white", "black")
    passing: ClassVar[tuple[str, ...]] = ("opponent", "opponent_side", "edition")

    def after(self, game: Game[Any]) -> Self:
        """The lobby for a rematch: with a game's rules, and its forces if they can start one."""
        system = system_of(self.options)
        if system_of(game.start) != system or not system.new_game:
            return self
        chosen = {name: getattr(game.start.setup, name) for name in self.forces}
        try:
            system.new_game(**chosen, options=game.start.options)
        except GaolkitError:
            return self
        edition = self.edition if game.start.options == self.options else ""
        return replace(self, **chosen, options=game.start.options, edition=edition)

    def with_edition(self, edition: Edition) -> Self:
        is_its = edition.name and self.options == edition.options_for(system_of(self.options).name)
        return replace(self, edition=edition.title if is_its else "")

    def edition_named(self) -> str:
        return self.edition

    def on_option(self, setting: str) -> Self:
        return replace(super().on_option(setting), edition="")

    def seating(self, seed: str) -> dict[str, Any]:
        """The keywords that carry these choices, and a seed from a button, to the table."""
        return {
            "seed": whole(seed or 0, "The seed", 0, LARGEST),
            "opponent": self.opponent,
            "opponent_side": self.opponent_side,
            "edition": self.edition,
        }

    def seating_controls(self) -> h.Node:
        return seating_controls(self.options, self.opponent, self.opponent_side)

    def roster_controls(self) -> h.Node:
        system = system_of(self.options).name
        return h.div(".pair")[
            (loader(system, slot, f"{slot.title()}'s", vars(self)[slot]) for slot in self.forces)
        ]

    def option_controls(self) -> h.Node:
        return folded("Options for this game", option_flips(self.options, self.options.catalogue()))
