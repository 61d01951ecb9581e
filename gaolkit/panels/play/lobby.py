"""What Play's set-up and the position editor share: who plays, and by which rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import htpy as h

from gaolkit.bots.catalogue import levels, titles
from gaolkit.core import Side
from gaolkit.core.fields import seed_in
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.sides import SIDES
from gaolkit.panels.controls.inputs import buttons, choice, controls, folded, option_flips, toggle
from gaolkit.panels.panel import Panel
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import system_of
from gaolkit.systems.system import System

_FRAMEWORK_BOTS = {
    "random": "It picks any legal move at random.",
    "search": "It tries its moves in many random games, and takes what does best.",
    "novice": "It overlooks many of its moves, and takes the best of the rest.",
    "steady": "It weighs its moves and their dice, but not your reply.",
    "expert": "It looks as far ahead as it can in a moment, through the dice and your replies.",
}


def _how_it_plays(system: System, bot: str) -> str:
    """A game's own bot may share a name with one of the framework's, and play quite otherwise."""
    if isinstance(system.levels, Mapping) and (words := system.levels.get(bot)):
        return str(words)
    if bot in system.bots:
        return "It is one of this game's own bots. The levels run from weakest to strongest."
    return _FRAMEWORK_BOTS[bot]


def seating_controls(options: BaseOptions, opponent: str, opponent_side: Side) -> h.Node:
    """Who plays whom. A system with no bots has nothing to choose."""
    system = system_of(options).name
    # An older game may have a bot that is not one of the levels.
    offered = (*levels(system), opponent)
    names = {name: title for name, title in titles(system).items() if name in offered}
    # Five choices fit one row of a phone only without the word "bot" on each.
    rivals = {"": "A friend"} | {name: title.removesuffix(" bot") for name, title in names.items()}
    seats = {side.other: str(side) for side in SIDES}
    return bool(names) and controls(
        choice("Play a friend or a bot", "set:opponent=", opponent, rivals),
        opponent in names and h.p(".small.level")[_how_it_plays(system_of(options), opponent)],
        opponent and choice("You are", "set:opponent_side=", opponent_side, seats),
    )


@dataclass(frozen=True, kw_only=True)
class Lobby(Panel):
    """A panel that starts games."""

    options: BaseOptions
    opponent: str = ""
    opponent_side: Side = Side.BLACK
    edition: str = ""
    """The title of the edition whose options these are, if that has a name."""
    under_edition: bool = False
    """Whether any of its options come from an edition, named or not."""
    coach: bool = True
    """Whether a game against a bot starts with the coach on."""

    kept = True
    passing: ClassVar[tuple[str, ...]] = ("opponent", "opponent_side", "edition")

    def with_edition(self, edition: Edition) -> Self:
        options = edition.options_for(system_of(self.options).name)
        title = edition.title if edition.name and self.options == options else ""
        ours = self.options.changes().items()
        is_under = bool(ours & options.changes().items() or (ours and self.under_edition))
        return replace(self, edition=title, under_edition=is_under)

    def edition_named(self) -> str:
        return self.edition

    def on_option(self, setting: str) -> Self:
        return replace(super().on_option(setting), edition="")

    def seating(self, seed: str) -> dict[str, Any]:
        """The keywords that carry these choices, and a seed from a button, to the table."""
        return {
            "seed": seed_in(seed),
            "opponent": self.opponent,
            "opponent_side": self.opponent_side,
            "edition": self.edition,
            "under_edition": self.under_edition,
            "coach": self.coach and bool(self.opponent),
        }

    def quickly_started(self, table: Any) -> Any:
        """A new table with its deployment skipped, if this panel offers that."""
        return table

    def seating_controls(self) -> h.Node:
        coach = toggle("Coach: hints, chances and a review", "set:coach=", self.coach)
        seats = seating_controls(self.options, self.opponent, self.opponent_side)
        return [seats, bool(self.opponent) and buttons(coach)]

    def option_controls(self) -> h.Node:
        flips = option_flips(self.options, self.options.catalogue())
        return flips and folded("Options for this game", flips)
