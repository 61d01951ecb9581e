"""A faction's two perks, each shown with and without."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Self

import htpy as h

from gaolkit.gaol28 import Faction, Options, Perk, State, arrange, odds
from gaolkit.gaol28.engine.factions import faction_named, perk_text
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels import marks
from gaolkit.gaol28.panels.figures import pieces
from gaolkit.kit.boards import squares
from gaolkit.kit.calculators import bars, chances_in_words
from gaolkit.kit.checks import one_of
from gaolkit.kit.controls import Panel, beside, button
from gaolkit.kit.rules import moved_onto
from gaolkit.kit.text import counted


@dataclass(frozen=True)
class Perks(Panel, kind="gaol28.perks"):
    faction: str
    without: frozenset[Perk] = frozenset()
    options: Options = PRINTED

    def on_perk(self, name: str) -> Self:
        perk = one_of(name, "a perk", {perk.value: perk for perk in self._perks()})
        return replace(self, without=self.without ^ {perk})

    def view(self) -> h.Node:
        return beside(*map(self._perk, self._perks()))

    def describe(self) -> str:
        parts = []
        for perk in self._perks():
            if perk is Perk.ANY_TARGET:
                parts.append(counted(len(marks.attacks(self._shot())), "target"))
            else:
                title, chances = self._figures(perk)
                parts.append(f"{title}: {chances_in_words(chances)}")
        return "; ".join(parts)

    def _perk(self, perk: Perk) -> h.Node:
        text, is_on = perk_text(perk, self.options), perk not in self.without
        switch = button(text[0].upper() + text[1:], f"perk:{perk}", "toggle", pressed=is_on)
        return h.div(".perk")[switch, self._demonstration(perk)]

    def _perks(self) -> list[Perk]:
        return [perk for perk in Perk if perk in faction_named(self.faction).perks]

    def _faction(self) -> Faction:
        known = faction_named(self.faction)
        return Faction(known.name, known.perks - self.without)

    def _shot(self) -> State:
        here, *there = moved_onto(["b3", "d4", "f7", "g3"], PRINTED.board, self.options.board)
        enemies = zip(("brawler", "hero skirmisher", "hunter"), there, strict=True)
        start = arrange(
            f"hunter {here}", enemies, white_faction=self._faction(), options=self.options
        )
        return start.apply("#1")

    def _demonstration(self, perk: Perk) -> h.Node:
        if perk is Perk.ANY_TARGET:
            state = self._shot()
            cells = {s: marks.target_cell(state, w[-1]) for s, w in marks.attacks(state).items()}
            label = f"An aiming Hunter with {counted(len(cells), 'target')}"
            return squares(self.options.board, cells, pieces(state), label=label, live=False)
        title, chances = self._figures(perk)
        return bars(title, chances, strong=() if perk in self.without else chances)

    def _figures(self, perk: Perk) -> tuple[str, dict[str, Fraction]]:
        faction, options = self._faction(), self.options
        banish = partial(odds.banish, options=options)
        match perk:
            case Perk.SMALL_COLLECTION:
                return "Losing a fighter to the collection", {
                    f"{debts} Debts": odds.claimed(debts, faction, options=options).chance(bool)
                    for debts in (2, 4, 6)
                }
            case Perk.TWO_WANDER_ROLLS:
                return "Wandering off in one turn, taking the safer roll", {
                    place: odds.wander_off(square, 1, faction, options=options)
                    for place, square in (("Edge", "d1"), ("Corner", "a1"))
                }
            case Perk.ATTACK:
                return "Your Skirmisher banishes a…", {
                    kind.capitalize(): banish("skirmisher", kind, attacker_faction=faction)
                    for kind in options.types
                }
        return "Your Skirmisher holds against a…", {
            kind.capitalize(): 1 - banish(kind, "skirmisher", defender_faction=faction)
            for kind in options.types
        }
