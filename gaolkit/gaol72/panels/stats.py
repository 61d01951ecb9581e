"""What the two stats do: a mini to tune, a hit roll to set, and the worth of armour."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import htpy as h

from gaolkit.gaol72 import Mini, odds
from gaolkit.gaol72.engine import blows
from gaolkit.gaol72.engine.blows import Blow
from gaolkit.gaol72.engine.options import PRINTED, Options
from gaolkit.gaol72.engine.tables import ATTACKS, DIE, SPEEDS
from gaolkit.gaol72.panels import marks, working
from gaolkit.gaol72.panels.figures import figure
from gaolkit.kit.boards import OnASquare, Piece, squares
from gaolkit.kit.calculators import Calculator, bars, headline, setting
from gaolkit.kit.controls import Between, beside
from gaolkit.kit.rules import WHITE, Square
from gaolkit.kit.text import counted, percent

_PLACES = ("first", "early", "midway", "late", "last")

AttackField = Annotated[int, Between(ATTACKS[0], ATTACKS[-1])]
SpeedField = Annotated[int, Between(SPEEDS[0], SPEEDS[-1])]


@dataclass(frozen=True)
class Tuner(OnASquare, kind="gaol72.mini"):
    """One mini, with what its stats buy and what they cost."""

    attack: AttackField = setting(2, "Attack")
    speed: SpeedField = setting(4, "Speed")
    square: Square = "b2"
    options: Options = PRINTED

    def view(self) -> h.Node:
        art = figure(Mini(self.attack, self.speed), WHITE)
        piece = Piece("mini", self.square, art, "Your mini", draggable=True)
        hits, saves = self._chances()
        step = f"Acts {_PLACES[SPEEDS[::-1].index(self.speed)]} in a round"
        return h.div(".pair.g72.g72-tuner")[
            h.div(".aside")[
                self.control("attack"),
                h.p[f"Reaches {counted(self.attack, 'square')}, and hits ", _of(hits)],
                working.hit_faces(self.attack, self.options),
            ],
            squares(self.grid, marks.reach(self.grid, self.square, self.attack), [piece]),
            h.div(".aside")[
                self.control("speed"),
                h.p[f"{step}, and saves ", _of(saves)],
                working.save_faces(self.speed, self.options),
            ],
        ]

    def describe(self) -> str:
        covered = len(marks.reach(self.grid, self.square, self.attack))
        hits, saves = self._chances()
        reach = f"Attack {self.attack} covers {covered} squares from {self.square}"
        return f"{reach} and hits {hits}. Speed {self.speed} saves {saves}."

    def _chances(self) -> tuple[Fraction, Fraction]:
        mini = Mini(self.attack, self.speed)
        return odds.to_hit(mini, options=self.options), odds.to_save(mini, options=self.options)


def _of(chance: Fraction) -> h.Node:
    return [h.b[percent(chance)], " of the time."]


@dataclass(frozen=True)
class HitRoll(Calculator, kind="gaol72.hit"):
    """A hit roll with the die set by hand."""

    attack: AttackField = setting(3, "Attack")
    face: Annotated[int, Between(1, DIE)] = 4
    options: Options = PRINTED

    def view(self) -> h.Node:
        return beside(
            h.div(".aside")[
                self.control("attack"),
                working.hit_faces(self.attack, self.options, "set:face=", self.face),
            ],
            h.p(".prompt.result")[self._verdict()],
            headline(odds.to_hit(self.attack, options=self.options), "of all rolls hit"),
        )

    def _verdict(self) -> str:
        return {
            Blow.MISS: f"{self.face} is not above {self.attack}: a miss.",
            Blow.HIT: f"{self.face} is above {self.attack}: a hit.",
            Blow.CRITICAL: f"{self.face} is above {self.attack}: a hit, and a critical one."
            if self.face > self.attack
            else f"{self.face} is critical, so it hits whatever the Attack.",
        }[blows.blow(self.face, self.attack, self.options)]

    def describe(self) -> str:
        hits = odds.to_hit(self.attack, options=self.options)
        return f"Attack {self.attack} hits {hits}. {self._verdict()}"


@dataclass(frozen=True)
class Armour(Calculator, kind="gaol72.armour"):
    """How much the target's Speed matters to one Attack."""

    attack: AttackField = setting(3, "Attack")
    options: Options = PRINTED

    def _chances(self) -> dict[str, Fraction]:
        table = odds.table(options=self.options)
        return {f"Speed {speed}": table[self.attack, speed] for speed in SPEEDS}

    def _moral(self) -> str:
        chances = self._chances().values()
        if min(chances) == max(chances):
            return f"Every hit is critical, so armour is no help: {min(chances)} against anyone."
        return f"Armour cuts the chance from {max(chances)} to {min(chances)}."

    def view(self) -> h.Node:
        chances = self._chances()
        return h.div(".pair")[
            h.div(".aside")[
                self.controls(),
                working.hit_faces(self.attack, self.options),
                h.p(".prompt")[self._moral()],
            ],
            bars("The chance to slay a target, leaving parries aside", chances, strong=chances),
        ]

    def describe(self) -> str:
        return f"Attack {self.attack}. {self._moral()}"
