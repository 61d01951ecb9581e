"""Calculators for the end of the game: the collection, and the final result."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import htpy as h

from gaolkit.gaol28 import Options, odds
from gaolkit.gaol28.engine.collection import number_claimed
from gaolkit.gaol28.engine.factions import faction_named
from gaolkit.gaol28.engine.options import PRINTED, WARBAND_SIZES
from gaolkit.gaol28.panels.figures import faction_choices
from gaolkit.gaol28.panels.working import result_bars, result_chances
from gaolkit.kit.calculators import (
    Calculator,
    bars,
    chances_in_words,
    face_results,
    headline,
    setting,
)
from gaolkit.kit.controls import Between, buttons, controls
from gaolkit.kit.rules import Die
from gaolkit.kit.text import counted

_Debts = Annotated[int, Between(0, 30)]
_Fighters = Annotated[int, Between(0, WARBAND_SIZES[-1])]
_PARTS = "hero", "fighters", "debts", "faction"


def _on_board(options: Options) -> range:
    return range(options.warband_size + 1)


def _besides_the_hero(options: Options) -> range:
    return range(options.warband_size)


@dataclass(frozen=True)
class Collection(Calculator, kind="gaol28.collection"):
    """How many fighters the Darkness takes, and what one more Debt would cost."""

    debts: _Debts = setting(3, "Debts")
    on_board: _Fighters = setting(PRINTED.warband_size, "On the board", _on_board, stays_full=True)
    faction: str | None = setting(None, "Faction", faction_choices)
    options: Options = PRINTED

    def view(self) -> h.Node:
        lost = odds.claimed(self.debts, self.faction, self.on_board, options=self.options)
        die = Die(faction_named(self.faction, self.options).collects_on(self.options))
        faces = range(1, die.sides + 1)
        losses = {n: number_claimed(n, self.debts, self.on_board, self.options) for n in faces}
        rows = {counted(n, "fighter"): chance for n, chance in lost.items()}
        return [
            self.controls(),
            face_results(
                die,
                {face: f"−{taken}" if taken else "safe" for face, taken in losses.items()},
                [face for face, taken in losses.items() if taken],
            ),
            headline(lost.chance(bool), "to lose at least one fighter"),
            bars("Fighters taken", rows, strong=[counted(n, "fighter") for n in lost if n]),
            h.p(".small")[f"One more Debt would cost {self._next_debt()} of a fighter on average."],
        ]

    def describe(self) -> str:
        lost = odds.claimed(self.debts, self.faction, self.on_board, options=self.options)
        chances = ", ".join(f"{taken}: {chance}" for taken, chance in lost.items())
        return f"The next Debt costs {self._next_debt()}\n{self.debts} Debts take {chances}"

    def _next_debt(self) -> Fraction:
        side = odds.Standing(self.on_board, False, self.debts, self.faction, self.options)
        return odds.next_debt(side)


@dataclass(frozen=True)
class FinalScore(Calculator, kind="gaol28.result"):
    """Who wins, from both sides' fighters and Debts at the end."""

    white_fighters: _Fighters = setting(3, "White's other fighters", _besides_the_hero)
    white_hero: bool = setting(True, "White's hero is on the board")
    white_debts: _Debts = setting(4, "White's Debts")
    white_faction: str | None = setting("chapel", "White's faction", faction_choices)
    black_fighters: _Fighters = setting(4, "Black's other fighters", _besides_the_hero)
    black_hero: bool = setting(False, "Black's hero is on the board")
    black_debts: _Debts = setting(3, "Black's Debts")
    black_faction: str | None = setting("watch", "Black's faction", faction_choices)
    options: Options = PRINTED

    def view(self) -> h.Node:
        return [
            h.div(".pair")[self._side("white"), self._side("black")],
            result_bars("Once Debts are collected", *map(self._standing, ("white", "black"))),
        ]

    def describe(self) -> str:
        return chances_in_words(result_chances(*map(self._standing, ("white", "black"))))

    def _standing(self, side: str) -> odds.Standing:
        hero, fighters, debts, faction = (getattr(self, f"{side}_{part}") for part in _PARTS)
        return odds.Standing(fighters + hero, hero, debts, faction, self.options)

    def _side(self, side: str) -> h.Node:
        hero, *others = (self.control(f"{side}_{part}") for part in _PARTS)
        return controls(buttons(hero), others)
