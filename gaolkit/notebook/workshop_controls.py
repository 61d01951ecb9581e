"""The workshop's ipywidgets forms: a system's options, and a seat's bot and force."""

from typing import Any

import ipywidgets as w

from gaolkit import bots
from gaolkit.balance.forces import STANDARD_MIX, faction_with
from gaolkit.core.options import BaseOptions
from gaolkit.gaol28 import FACTIONS, Faction, Fighter, FighterType, Perk, Warband
from gaolkit.gaol28.factions import PERK_TEXT
from gaolkit.systems import System

_OWN_PERKS = "Your own"


def labelled(kind: Any, label: str, **settings: Any) -> Any:
    """A control with its whole label showing, which fills its cell of a `grid`."""
    style, layout = {"description_width": "initial"}, {"width": "auto"}
    return kind(description=label, style=style, layout=layout, **settings)


def grid(*controls: Any) -> Any:
    columns = "repeat(auto-fit, minmax(min(100%, 300px), 1fr))"
    return w.GridBox(controls, layout={"grid_template_columns": columns, "grid_gap": "2px 24px"})


class OptionsForm:
    """A list for each of a system's options, the dice among them."""

    def __init__(self, system: System) -> None:
        self._kind = system.options
        self.lists = {
            name: labelled(
                w.Dropdown,
                about.label,
                options=[(label, value) for value, label in about.choices.items()],
                value=about.default,
            )
            for name, about in system.options.catalogue().items()
        }
        self.box = grid(*self.lists.values())

    @property
    def value(self) -> BaseOptions:
        return self._kind(**{name: control.value for name, control in self.lists.items()})


class WarbandForm:
    """A faction or any set of perks, five types and a hero."""

    def __init__(self) -> None:
        names = [faction.name for faction in FACTIONS.values()]
        self.faction = labelled(w.Dropdown, "Faction", options=[*names, _OWN_PERKS])
        self.perks = {
            perk: labelled(w.Checkbox, text, indent=False) for perk, text in PERK_TEXT.items()
        }
        kinds = [(kind.title(), kind) for kind in FighterType]
        self.types = [
            labelled(w.Dropdown, f"Fighter {n}" if n else "Hero", options=kinds, value=fighter.type)
            for n, fighter in zip((0, *range(2, len(STANDARD_MIX) + 1)), STANDARD_MIX, strict=True)
        ]
        self.box = w.VBox([self.faction, *self.perks.values(), *self.types])
        self._tick_perks()
        self.faction.observe(self._tick_perks, "value")
        for box in self.perks.values():
            box.observe(self._name_faction, "value")

    @property
    def value(self) -> Warband:
        fighters = [Fighter(kind.value, n == 0) for n, kind in enumerate(self.types)]
        return Warband(self._ticked(), fighters)

    def _ticked(self) -> Faction:
        return faction_with(frozenset(perk for perk in Perk if self.perks[perk].value))

    def _tick_perks(self, _change: object = None) -> None:
        if faction := FACTIONS.get(self.faction.value.lower()):
            self._ticking = True
            for perk, box in self.perks.items():
                box.value = perk in faction.perks
        self._ticking = False

    def _name_faction(self, _change: object) -> None:
        if not self._ticking:
            name = self._ticked().name
            self.faction.value = name if name in self.faction.options else _OWN_PERKS


class RosterForm:
    """A force of any system, in words or from a file."""

    def __init__(self) -> None:
        self.box = labelled(w.Text, "Force", placeholder="The sample, a preset or a roster file")

    @property
    def value(self) -> str | None:
        return self.box.value.strip() or None


class SeatForm:
    def __init__(self, system: System, title: str) -> None:
        self.bot = labelled(w.Dropdown, "Bot", options=bots.names(system.name), value="greedy")
        self.force = WarbandForm() if system.name == "gaol28" else RosterForm()
        self.box = w.VBox([w.HTML(f"<b>{title}</b>"), self.bot, self.force.box])
