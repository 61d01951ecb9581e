"""A faction's two perks, each shown with and without."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

import htpy as h

from gaolkit.core.checks import one_of
from gaolkit.core.words import counted
from gaolkit.gaol28 import Faction, FighterType, Perk, State, arrange, odds
from gaolkit.gaol28.factions import PERK_TEXT, faction_named
from gaolkit.gaol28.panels import marks
from gaolkit.gaol28.panels.figures import pieces
from gaolkit.gaol28.tables import BOARD
from gaolkit.panels.charts import bars, beside
from gaolkit.panels.controls import button
from gaolkit.panels.panel import Panel
from gaolkit.panels.squares import squares


@dataclass(frozen=True)
class Perks(Panel, kind="gaol28.perks"):
    faction: str
    without: frozenset[Perk] = frozenset()

    def on_perk(self, name: str) -> Self:
        perk = one_of(name, "a perk", {perk.value: perk for perk in self._perks()})
        return replace(self, without=self.without ^ {perk})

    def view(self) -> h.Node:
        first, second = (
            h.div(".perk")[
                button(
                    PERK_TEXT[perk][0].upper() + PERK_TEXT[perk][1:],
                    f"perk:{perk}",
                    "toggle",
                    pressed=perk not in self.without,
                ),
                self._demonstration(perk),
            ]
            for perk in self._perks()
        )
        return beside(first, second)

    def describe(self) -> str:
        parts = []
        for perk in self._perks():
            if perk is Perk.ANY_TARGET:
                parts.append(counted(len(marks.attacks(self._shot())), "target"))
            else:
                title, chances = self._figures(perk)
                parts.append(f"{title}: {', '.join(f'{k} {p}' for k, p in chances.items())}")
        return "; ".join(parts)

    def _perks(self) -> list[Perk]:
        return [perk for perk in Perk if perk in faction_named(self.faction).perks]

    def _faction(self) -> Faction:
        known = faction_named(self.faction)
        return Faction(known.name, known.perks - self.without)

    def _shot(self) -> State:
        enemies = "brawler d4, hero skirmisher f7, hunter g3"
        return arrange("hunter b3", enemies, white_faction=self._faction()).apply("#1")

    def _demonstration(self, perk: Perk) -> h.Node:
        if perk is Perk.ANY_TARGET:
            state = self._shot()
            cells = {s: marks.target_cell(state, w[-1]) for s, w in marks.attacks(state).items()}
            label = f"An aiming Hunter with {counted(len(cells), 'target')}"
            return squares(BOARD, cells, pieces(state), label=label, live=False)
        title, chances = self._figures(perk)
        return bars(title, chances, strong=() if perk in self.without else chances)

    def _figures(self, perk: Perk) -> tuple[str, dict[str, Fraction]]:
        faction = self._faction()
        match perk:
            case Perk.SMALL_COLLECTION:
                return "Losing a fighter to the collection", {
                    f"{debts} Debts": odds.claimed(debts, faction).chance(bool)
                    for debts in (2, 4, 6)
                }
            case Perk.TWO_WANDER_ROLLS:
                return "Wandering off in one turn, taking the safer roll", {
                    place: odds.wander_off(square, 1, faction)
                    for place, square in (("Edge", "d1"), ("Corner", "a1"))
                }
            case Perk.ATTACK:
                return "Your Skirmisher banishes a…", {
                    kind.title(): odds.banish("skirmisher", kind, attacker_faction=faction)
                    for kind in FighterType
                }
        return "Your Skirmisher holds against a…", {
            kind.title(): 1 - odds.banish(kind, "skirmisher", defender_faction=faction)
            for kind in FighterType
        }
