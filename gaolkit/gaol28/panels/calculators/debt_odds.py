"""Calculators for the end of the game: the collection, and the final result."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Self

import htpy as h

from gaolkit.gaol28 import Options, odds
from gaolkit.gaol28.engine.collection import number_claimed
from gaolkit.gaol28.engine.factions import faction_named
from gaolkit.gaol28.engine.options import PRINTED, WARBAND_SIZES
from gaolkit.gaol28.panels.figures import faction_choices, still_known
from gaolkit.gaol28.panels.working import result_bars, result_chances
from gaolkit.kit.calculators import bars, face_results, headline
from gaolkit.kit.controls import Between, Panel, buttons, choice, controls, stepper, toggle
from gaolkit.kit.rules import Die
from gaolkit.kit.text import counted

_MOST_DEBTS = 30
_Debts = Annotated[int, Between(0, _MOST_DEBTS)]
_Fighters = Annotated[int, Between(0, WARBAND_SIZES[-1])]


@dataclass(frozen=True)
class Collection(Panel, kind="gaol28.collection"):
    """How many fighters the Darkness takes, and what one more Debt would cost."""

    debts: _Debts = 3
    on_board: _Fighters = PRINTED.warband_size
    faction: str | None = None
    options: Options = PRINTED

    def with_options(self, options: Options) -> Self:
        missing = self.options.warband_size - self.on_board
        left = min(self.on_board, options.warband_size) if missing else options.warband_size
        return replace(
            self, options=options, on_board=left, faction=still_known(self.faction, options)
        )

    def view(self) -> h.Node:
        lost = odds.claimed(self.debts, self.faction, self.on_board, options=self.options)
        die = Die(faction_named(self.faction, self.options).collects_on(self.options))
        losses = {
            n: number_claimed(n, self.debts, self.on_board, self.options)
            for n in range(1, die.sides + 1)
        }
        rows = {counted(n, "fighter"): chance for n, chance in lost.items()}
        return [
            controls(
                stepper("Debts", "set:debts=", self.debts, 0, _MOST_DEBTS),
                stepper(
                    "On the board", "set:on_board=", self.on_board, 0, self.options.warband_size
                ),
                choice("Faction", "set:faction=", self.faction, faction_choices(self.options)),
            ),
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
        return odds.next_debt(
            odds.Standing(self.on_board, False, self.debts, self.faction, self.options)
        )


@dataclass(frozen=True)
class FinalScore(Panel, kind="gaol28.result"):
    """Who wins, from both sides' fighters and Debts at the end."""

    white_fighters: _Fighters = 3
    white_hero: bool = True
    white_debts: _Debts = 4
    white_faction: str | None = "chapel"
    black_fighters: _Fighters = 4
    black_hero: bool = False
    black_debts: _Debts = 3
    black_faction: str | None = "watch"
    options: Options = PRINTED

    def with_options(self, options: Options) -> Self:
        white, black = (
            min(others, options.warband_size - 1)
            for others in (self.white_fighters, self.black_fighters)
        )
        return replace(
            self,
            options=options,
            white_fighters=white,
            black_fighters=black,
            white_faction=still_known(self.white_faction, options),
            black_faction=still_known(self.black_faction, options),
        )

    def view(self) -> h.Node:
        return [
            h.div(".pair")[self._controls("white"), self._controls("black")],
            result_bars("Once Debts are collected", *self._standings()),
        ]

    def describe(self) -> str:
        chances = result_chances(*self._standings())
        return ", ".join(f"{name} {chance}" for name, chance in chances.items())

    def _settings(self, side: str) -> tuple[int, bool, int, str | None]:
        fighters, hero, debts, faction = (
            getattr(self, f"{side}_{part}") for part in ("fighters", "hero", "debts", "faction")
        )
        return fighters, hero, debts, faction

    def _standings(self) -> list[odds.Standing]:
        return [
            odds.Standing(fighters + hero, hero, debts, faction, self.options)
            for fighters, hero, debts, faction in map(self._settings, ("white", "black"))
        ]

    def _controls(self, side: str) -> h.Node:
        fighters, hero, debts, faction = self._settings(side)
        name, most = side.title(), self.options.warband_size - 1
        return controls(
            buttons(toggle(f"{name}'s hero is on the board", f"set:{side}_hero=", hero)),
            stepper(f"{name}'s other fighters", f"set:{side}_fighters=", fighters, 0, most),
            stepper(f"{name}'s Debts", f"set:{side}_debts=", debts, 0, _MOST_DEBTS),
            choice(
                f"{name}'s faction", f"set:{side}_faction=", faction, faction_choices(self.options)
            ),
        )
