"""The attack calculator, the Attack × Speed table, and one warband against the other."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, Self

import htpy as h

from gaolkit.gaol72 import RIPPERS, SEEKERS, Mini, Options, Warband, odds
from gaolkit.gaol72.engine.blows import can_shoot
from gaolkit.gaol72.engine.options import PRINTED, WARBAND_SIZES
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS
from gaolkit.gaol72.odds import Outcome, most_allies
from gaolkit.gaol72.panels import working
from gaolkit.gaol72.panels.stats import AttackField, SpeedField
from gaolkit.kit.calculators import (
    Calculator,
    Cases,
    bars,
    chances_in_words,
    data_table,
    fraction,
    headline,
    setting,
    tinted,
)
from gaolkit.kit.controls import Between, button, choice, cite, controls, option_flips
from gaolkit.kit.rules import Distribution
from gaolkit.kit.sheets import Sheet, follows
from gaolkit.kit.text import percent

_Allies = Annotated[int, Between(0, WARBAND_SIZES[-1] - 1)]
_EVERY_ALLY = most_allies(PRINTED)
_DISTANCES = {True: "Adjacent", False: "At range"}
_PARRIES = {speed: str(speed or "At range") for speed in (None, *SPEEDS)}
_ENDINGS = {
    Outcome.MISS: "Miss",
    Outcome.CRITICAL: "Critical hit",
    Outcome.SAVED: "Saved",
    Outcome.SLAIN: "Slain",
    Outcome.BRUTAL: "Brutally slain",
    Outcome.ATTACKER_SAVED: "Saved",
    Outcome.ATTACKER_SLAIN: "Slain",
    Outcome.ATTACKER_BRUTAL: "Brutally slain",
}
_TABLE_TITLE = "The chance to slay, leaving parries aside"
_TABLE_COLUMNS = ["Attack ↓ Speed →", *map(str, SPEEDS)]


def _allies(options: Options) -> range:
    return range(most_allies(options) + 1)


def _ending_bars(title: str, ends: Distribution[Outcome], parried: bool) -> h.Element:
    shown = [end for end in ends if end.startswith("attacker") is parried]
    fatal = [_ENDINGS[end] for end in shown if end.victim != "nobody"]
    return bars(title, {_ENDINGS[end]: ends[end] for end in shown}, strong=fatal)


@dataclass(frozen=True)
class AttackOdds(Cases, kind="gaol72.attack"):
    """Any attack, with its working, every ending and each side's losses."""

    attack: AttackField = setting(1, "Attack")
    attacker_speed: SpeedField = setting(4, "Attacker's Speed")
    defender_speed: SpeedField = setting(3, "Defender's Speed")
    adjacent: bool = True
    attacker_allies: _Allies = setting(_EVERY_ALLY, "Attacker's allies", _allies, stays_full=True)
    defender_allies: _Allies = setting(_EVERY_ALLY, "Defender's allies", _allies, stays_full=True)
    options: Options = PRINTED

    target = ("defender_speed", "defender_allies")
    fate = "to slay, if no attacker runs first"

    def on_set(self, change: str) -> Self:
        changed = super().on_set(change)
        return changed if can_shoot(changed.attack) else replace(changed, adjacent=True)

    def _question(self) -> dict[str, Any]:
        names = "attack", "attacker_speed", "defender_speed", "adjacent", "options"
        return {name: getattr(self, name) for name in names}

    def _losses(self) -> Distribution[odds.Losses]:
        ours, theirs = self.attacker_allies, self.defender_allies
        return odds.losses(**self._question(), attacker_allies=ours, defender_allies=theirs)

    def felled(self) -> Distribution[int]:
        return odds.slain(**self._question()).map(lambda victim: int(victim == "defender"))

    def attack_in_words(self) -> str:
        where = f"Speed {self.attacker_speed}, adjacent" if self.adjacent else "at range"
        return f"Attack {self.attack}, {where}"

    def target_in_words(self) -> str:
        return f"Speed {self.defender_speed}"

    def view(self) -> h.Node:
        ends, slain = odds.outcomes(**self._question()), odds.slain(**self._question())
        own = self.attacker_speed, self.options, self.options.counter_parry
        distances = _DISTANCES if can_shoot(self.attack) else {True: _DISTANCES[True]}
        distance = choice("Distance", "set:adjacent=", self.adjacent, distances)
        return [
            self.controls("attack", "attacker_speed", "attacker_allies"),
            controls(distance, map(self.control, self.target)),
            h.div(".pair.g72-results")[
                h.div(".aside")[
                    headline(slain["defender"], "to slay the defender"),
                    working.hit_faces(self.attack, self.options),
                    working.save_faces(self.defender_speed, self.options, self.adjacent),
                    self.adjacent and working.save_faces(*own, "Parried: to save"),
                    self.adjacent and self._parry_bars(),
                ],
                h.div(".aside")[
                    headline(slain.get("attacker", Fraction(0)), "that the attacker is slain"),
                    _ending_bars("How it ends for the defender", ends, parried=False),
                    self.adjacent
                    and _ending_bars("Or, after a parry, for the attacker", ends, parried=True),
                ],
                self._loss_bars("defender"),
                self.adjacent and self._loss_bars("attacker"),
            ],
            self.cases_view(),
            option_flips(self.options, ["counter_parry"]),
        ]

    def _parry_bars(self) -> h.Node:
        question = {name: value for name, value in self._question().items() if name != "adjacent"}
        chances = {f"{n} or more": odds.parries(n, **question) for n in (1, 2, 3)}
        return bars("Parries in a row", chances)

    def _loss_bars(self, role: str) -> h.Element:
        lost = self._losses().map(lambda losses: int(getattr(losses, role)))
        chances = {str(n or "None"): lost[n] for n in sorted(lost)}
        mean = f"{float(lost.mean()):.2f} on average"
        title = f"Minis lost by the {role}'s side, slain or fled: {mean}"
        return bars(title, chances, strong=list(chances)[1:])

    def describe(self) -> str:
        ends, slain = odds.outcomes(**self._question()), odds.slain(**self._question())
        losses = ", ".join(f"{lost}: {chance}" for lost, chance in sorted(self._losses().items()))
        lines = chances_in_words(ends), losses, f"Slain: {chances_in_words(slain)}"
        return "\n".join([*lines, *self.cases_in_words()])


@dataclass(frozen=True)
class SaveTable(Calculator, kind="gaol72.table"):
    """The Attack × Speed table, with the working for the chosen cell."""

    attack: AttackField = 3
    speed: SpeedField = 4
    attacker_speed: SpeedField | None = setting(None, "Adjacent attacker's Speed", _PARRIES)
    """The Speed of an adjacent attacker; None leaves parries aside."""
    full: bool = False
    """Whether the reader may bring parries in."""
    options: Options = PRINTED

    def _table(self) -> dict[tuple[int, int], Fraction]:
        own = self.attacker_speed
        return odds.table(attacker_speed=own, adjacent=bool(own), options=self.options)

    def on_cell(self, stats: str) -> Self:
        attack, _, speed = stats.partition("/")
        return self.on_set(f"attack={attack}").on_set(f"speed={speed}")

    def view(self) -> h.Node:
        table, own = self._table(), self.attacker_speed
        title = f"The chance to slay, for an adjacent attacker of Speed {own}"

        def cell(attack: int, speed: int) -> h.Node:
            chance, chosen = table[attack, speed], (attack, speed) == (self.attack, self.speed)
            label = f"{percent(chance)} {fraction(chance)}: Attack {attack} against Speed {speed}"
            return button(tinted(chance), f"cell:{attack}/{speed}", label=label, pressed=chosen)

        rows = ([str(a), *(cell(a, s) for s in SPEEDS)] for a in ATTACKS)
        return h.div(".pair.g72-table")[
            data_table(title if own else _TABLE_TITLE, _TABLE_COLUMNS, rows),
            h.div(".aside")[
                self.full and self.control("attacker_speed"),
                headline(table[self.attack, self.speed], self._meaning()),
                working.hit_faces(self.attack, self.options),
                working.save_faces(self.speed, self.options, bool(own)),
                not can_shoot(self.attack)
                and not own
                and h.p(".small")[
                    f"Attack {self.attack} is always adjacent, so in play it can be parried. ",
                    cite("g72-parry"),
                ],
            ],
        ]

    def _meaning(self) -> str:
        return f"that Attack {self.attack} slays a mini of Speed {self.speed}"

    def describe(self) -> str:
        table = self._table()
        return f"{_table_text(table)}\n{table[self.attack, self.speed]} {self._meaning()}"


def _table_text(table: dict[tuple[int, int], Fraction]) -> str:
    return "\n".join(f"Attack {a}: {' '.join(str(table[a, s]) for s in SPEEDS)}" for a in ATTACKS)


@follows("gaol72")
def slaying_table(options: Options) -> Sheet:
    """The Attack × Speed table, for print."""
    table = odds.table(options=options)
    rows = ([str(a), *(tinted(table[a, s]) for s in SPEEDS)] for a in ATTACKS)
    content = h.div(".g72-table")[data_table(_TABLE_TITLE, _TABLE_COLUMNS, rows)]
    return Sheet(content, _table_text(table), "gaol72")


@dataclass(frozen=True)
class Matrix(Calculator, kind="gaol72.matrix"):
    """Every mini of one warband against every mini of the other."""

    white: Warband = SEEKERS
    black: Warband = RIPPERS
    reverse: bool = False
    adjacent: bool = setting(True, "Distance", _DISTANCES)
    victim_is_attacker: bool = setting(False, "Slain", {False: "Defender", True: "Attacker"})
    options: Options = PRINTED

    def _bands(self) -> tuple[Warband, Warband]:
        white, black = (
            band.fitted(self.options) if band in (SEEKERS, RIPPERS) else band
            for band in (self.white, self.black)
        )
        return (black, white) if self.reverse else (white, black)

    def _rows(self) -> list[tuple[Mini, list[Fraction | None]]]:
        attackers, defenders = self._bands()
        victim = "attacker" if self.victim_is_attacker and self.adjacent else "defender"
        grid = odds.matrix(attackers, defenders, adjacent=self.adjacent, options=self.options)
        return [
            (mini, [None if slain is None else slain.get(victim, Fraction(0)) for slain in row])
            for mini, row in zip(attackers.minis, grid, strict=True)
        ]

    def _title(self) -> str:
        if self.victim_is_attacker and self.adjacent:
            return "The chance that the attacker, on the left, dies of a parry"
        return "The chance that the attacker, on the left, slays its target"

    def view(self) -> h.Node:
        def heading(mini: Mini) -> h.Node:
            return [mini.name, " ", h.span(".fraction")[f"A{mini.attack} S{mini.speed}"]]

        bands = {False: self.white.name or "White", True: self.black.name or "Black"}
        return h.div(".aside.g72-matrix")[
            controls(
                choice("Attacking", "set:reverse=", self.reverse, bands),
                self.control("adjacent"),
                self.adjacent and self.control("victim_is_attacker"),
            ),
            data_table(
                self._title(),
                ["", *map(heading, self._bands()[1].minis)],
                (
                    [heading(mini), *("–" if p is None else tinted(p) for p in row)]
                    for mini, row in self._rows()
                ),
            ),
            not self.adjacent and h.p(".small")["A dash marks a mini that cannot attack at range."],
        ]

    def describe(self) -> str:
        rows = [
            f"{mini}: {' '.join('-' if p is None else str(p) for p in row)}"
            for mini, row in self._rows()
        ]
        return "\n".join([*rows, f"{self._title()}, {_DISTANCES[self.adjacent].lower()}."])
