"""The ipywidgets form in which the workshop takes a warband."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w

from gaolkit.gaol28 import Faction, Fighter, Perk, Warband
from gaolkit.gaol28.engine.factions import faction_with, factions_under, perk_text
from gaolkit.gaol28.engine.options import Options
from gaolkit.gaol28.simulation import STANDARD_MIX

_OWN_PERKS = "Your own"


class WarbandForm:
    """A faction or any set of perks, five types and a hero."""

    def __init__(self, labelled: Callable[..., Any], options: Options) -> None:
        self._factions = factions_under(options)
        names = [faction.name for faction in self._factions.values()]
        self.faction = labelled(w.Dropdown, "Faction", options=[*names, _OWN_PERKS])
        self.perks = {
            perk: labelled(w.Checkbox, perk_text(perk, options), indent=False) for perk in Perk
        }
        kinds = [(kind.capitalize(), kind) for kind in options.types]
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
    def value(self) -> Callable[[Options], Warband]:
        """The warband, for each set of rules at the size that they ask for."""
        fighters = [Fighter(kind.value, n == 0) for n, kind in enumerate(self.types)]
        warband = Warband(self._ticked(), fighters)

        def under(options: Options) -> Warband:
            for fighter in fighters:
                fighter.profile(options)  # other rules must not quietly play another type
            return warband.fitted(options)

        return under

    def _ticked(self) -> Faction:
        perks = frozenset(perk for perk in Perk if self.perks[perk].value)
        named = (self._factions.get(self.faction.value.lower()), *self._factions.values())
        return next((each for each in named if each and each.perks == perks), faction_with(perks))

    def _tick_perks(self, _change: object = None) -> None:
        if faction := self._factions.get(self.faction.value.lower()):
            self._ticking = True
            for perk, box in self.perks.items():
                box.value = perk in faction.perks
        self._ticking = False

    def _name_faction(self, _change: object) -> None:
        if not self._ticking:
            name = self._ticked().name
            self.faction.value = name if name in self.faction.options else _OWN_PERKS
