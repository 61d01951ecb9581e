"""Play's set-up, for every game: who plays, with which forces, by which rules, on whose dice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import htpy as h

from gaolkit.bots.catalogue import titles
from gaolkit.core import Game, GaolkitError, MalformedInput, Side
from gaolkit.core.checks import one_of, whole
from gaolkit.core.fields import edited
from gaolkit.core.position import Position
from gaolkit.core.sides import side_named
from gaolkit.panels.controls.inputs import button, buttons, controls, folded
from gaolkit.panels.controls.records import field_controls
from gaolkit.panels.controls.transfer import invitation_place
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.lobby import Lobby
from gaolkit.panels.play.rosters import loader
from gaolkit.panels.play.table import Table
from gaolkit.systems.registry import system_of


@dataclass(frozen=True, kw_only=True)
class NewGame(Lobby):
    """A game's `Play` extends this with the fields `white`, `black` and `options`.

    That is enough for forces that are tuples of dataclasses. It turns into the game's `Board`.
    """

    forces: ClassVar[tuple[str, ...]] = ("white", "black")
    samples: ClassVar[Sequence[Any]] = ()
    """The ready-made forces, which are fitted afresh to any options."""
    quick_start: ClassVar[str] = ""
    """If its games start with a deployment, the words on the button that skips it."""

    def __post_init__(self) -> None:
        for slot in self.forces:
            if vars(self)[slot] in self.samples:
                vars(self)[slot] = self.fitted(vars(self)[slot], self.options)

    # What a game may supply.

    def first_position(self, real_dice: bool = False) -> Any:
        return self._new_game(*self.chosen.values(), options=self.options)

    def table(self, start: Any) -> Table[Any]:
        table: Table[Any] = system_of(start).board(Game(start))
        return table

    def deployed(self, table: Any) -> Table[Any]:
        """The table after a quick start."""
        scattered: Table[Any] = table.on_scatter("")
        return scattered

    def fitted(self, force: Any, options: Any) -> Any:
        """A force made fit for some options."""
        return force

    def edited_force(self, force: Any, edit: str) -> Any:
        """A force after an event from its `force_controls`, such as "2 name=Mags"."""
        number, _, setting = edit.partition(" ")
        index = whole(number, "The figure", 1, len(force)) - 1
        return (*force[:index], edited(force[index], setting.strip()), *force[index + 1 :])

    def force_controls(self, force: Any, side: Side, event: str) -> h.Node:
        return h.div(".force")[
            h.p[h.b[f"{side}'s force"]],
            (
                h.div(role="group", aria_label=f"{side} figure {number}")[
                    controls(field_controls(figure, f"{event}{number} "))
                ]
                for number, figure in enumerate(force, 1)
            ),
        ]

    def force_in_words(self, force: Any, side: Side) -> str:
        return f"{side}: {', '.join(map(str, force))}"

    def settings(self) -> h.Node:
        """Controls for whatever else has to be chosen."""
        return None

    def preview(self) -> h.Node:
        """A picture of the battlefield. A game that starts with a deployment has none to show."""
        return not self.quick_start and self.table(self.first_position()).picture(live=False)

    # Choosing.

    @property
    def chosen(self) -> dict[Side, Any]:
        return {side_named(slot): vars(self)[slot] for slot in self.forces}

    def _new_game(self, *forces: Any, options: Any) -> Any:
        system = system_of(options)
        if system.new_game is None:
            raise MalformedInput(f"{system.title} is not a whole game.")
        return system.new_game(*forces, options=options)

    def with_options(self, options: Any) -> Self:
        def refitted(force: Any) -> Any:
            was = (each for each in self.samples if self.fitted(each, self.options) == force)
            return self.fitted(next(was, force), options)

        forces = {slot: refitted(vars(self)[slot]) for slot in self.forces}
        return replace(self, **forces, options=options)

    def on_edit(self, edit: str) -> Self:
        side, _, edit = edit.partition(" ")
        slot = one_of(side, "a side with a force", {slot: slot for slot in self.forces})
        return self.with_force(slot, self.edited_force(vars(self)[slot], edit))

    def after(self, game: Game[Any]) -> Self:
        """The set-up for a rematch: with a game's rules, and its forces if they can start one."""
        start = game.start
        if system_of(start) != system_of(self.options):
            return self
        try:
            forces = {slot: _force_in(start, slot) for slot in self.forces}
            self._new_game(*forces.values(), options=start.options)
        except GaolkitError:
            return self
        edition = self.edition if start.options == self.options else ""
        return replace(self, **forces, options=start.options, edition=edition)

    # Starting.

    def _seated(self, seed: str, real_dice: bool) -> Table[Any]:
        table = self.table(self.first_position(real_dice))
        return replace(table, real_dice=real_dice, **self.seating(seed)).settled()

    def on_start(self, seed: str) -> Table[Any]:
        return self._seated(seed, real_dice=False)

    def on_quick_start(self, seed: str) -> Table[Any]:
        return self.quickly_started(self.on_start(seed))

    def quickly_started(self, table: Table[Any]) -> Table[Any]:
        return replace(self.deployed(table), quick_start=True) if self.quick_start else table

    def on_real_start(self, seed: str) -> Table[Any]:
        return self._seated(seed, real_dice=True)

    # Showing it.

    def view(self) -> h.Node:
        system, preview = system_of(self.options), self.preview()
        starts = {"quick_start:": self.quick_start, "start:": "Deploy by hand"}
        starts = (starts if self.quick_start else {"start:": "Play"}) | {
            "real_start:": "Use my own dice"
        }
        chosen = self.chosen.items()
        loaders = (loader(system.name, s.name.lower(), f"{s}'s", force) for s, force in chosen)
        editors = (self.force_controls(force, side, f"edit:{side} ") for side, force in chosen)
        forces = [bool(system.roster) and h.div(".pair")[loaders], h.div(".pair")[editors]]
        return [
            h.div(".lobby")[
                h.div(".aside")[
                    self.seating_controls(),
                    self.settings(),
                    buttons(
                        (
                            button(words, event, "" if number else "primary", random=True)
                            for number, (event, words) in enumerate(starts.items())
                        ),
                        invitation_place(),
                    ),
                    self.option_controls(),
                ],
                bool(preview) and h.div(".aside.preview")[preview],
            ],
            bool(chosen) and folded("Change the forces", forces),
        ]

    def describe(self) -> str:
        return "\n".join(self.force_in_words(force, side) for side, force in self.chosen.items())

    def announce(self, before: Panel) -> str:
        old, lines = before.describe().splitlines(), self.describe().splitlines()
        return " ".join([line for line in lines if line not in old] or lines[-1:])


def _force_in(start: Any, slot: str) -> Any:
    if isinstance(start, Position):
        return start.force_of(side_named(slot))
    return getattr(start.setup, slot)


@dataclass(frozen=True, kw_only=True)
class Play(NewGame, kind="kit.play"):
    """The set-up of a game with no forces to choose: `Play(options=...)`."""

    forces = ()

    def describe(self) -> str:
        system = system_of(self.options)
        rival = f"the {titles(system.name).get(self.opponent)}" if self.opponent else "a friend"
        rules = "; ".join(self.options.in_words()) or "the printed rules"
        return f"{system.title} against {rival}, with {rules}."
