"""The attack calculator, and the table of all match-ups."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

import htpy as h

from gaolkit.gaol28 import Fighter, FighterType, Options, odds
from gaolkit.gaol28.engine.matchup import Matchup, banishes, most_allies
from gaolkit.gaol28.engine.options import PRINTED, WARBAND_SIZES
from gaolkit.gaol28.engine.profiles import DOING, NO_STANCE
from gaolkit.gaol28.panels import working
from gaolkit.gaol28.panels.figures import faction_choices, type_choices
from gaolkit.kit.boards import die_picture
from gaolkit.kit.calculators import Cases, bars, data_table, headline, setting, tinted
from gaolkit.kit.controls import (
    Between,
    beside,
    buttons,
    controls,
    labelled,
    option_flips,
    segments,
    toggle,
)
from gaolkit.kit.rules import Distribution
from gaolkit.kit.sheets import Sheet, follows
from gaolkit.kit.text import signed

_Face = Annotated[int, Between(1, 20)]
_Allies = Annotated[int, Between(0, WARBAND_SIZES[-1])]
_FLIPS = {
    "all": ("ties", "bids"),
    "dice": ("hunter_die", "skirmisher_die", "brawler_die"),
    "hero": (),
    "faces": ("ties",),
}


def _helpers(options: Options) -> range:
    return range(most_allies(options)[0] + 1)


def _guards(options: Options) -> range:
    return range(most_allies(options)[1] + 1)


@dataclass(frozen=True)
class AttackOdds(Cases, kind="gaol28.attack"):
    """Any attack, with its working. `focus` cuts the controls down to those of one rule."""

    attacker: str = setting(FighterType.BRAWLER, "Attacker", type_choices)
    defender: str = setting(FighterType.HUNTER, "Defender", type_choices)
    attacker_hero: bool = setting(False, "Hero attacker")
    defender_hero: bool = setting(False, "Hero defender")
    stance: bool = False
    attacker_allies: _Allies = setting(0, "Attacker's allies", _helpers)
    defender_allies: _Allies = setting(0, "Defender's allies", _guards)
    attacker_faction: str | None = setting(None, "Attacker's faction", faction_choices)
    defender_faction: str | None = setting(None, "Defender's faction", faction_choices)
    options: Options = PRINTED
    focus: Literal["all", "dice", "hero", "faces"] = "all"
    attack_face: _Face = 4
    defence_face: _Face = 4

    target = ("defender", "defender_hero", "defender_allies", "defender_faction")
    fate = "to banish, if nobody bids"

    @property
    def fight(self) -> Matchup:
        fighters = self.attacker, self.defender, self.attacker_hero, self.defender_hero
        allies = self.attacker_allies, self.defender_allies
        factions = self.attacker_faction, self.defender_faction
        return odds.matchup(*fighters, self.stance, *allies, *factions, options=self.options)

    def with_options(self, options: Options) -> Self:
        within = super().with_options(options)
        attack, defence = within.fight.dice
        faces = min(self.attack_face, attack), min(self.defence_face, defence)
        return replace(within, attack_face=faces[0], defence_face=faces[1])

    def felled(self) -> Distribution[int]:
        hit = odds.chance(self.fight)
        return Distribution({1: hit, 0: 1 - hit})

    def attack_in_words(self) -> str:
        return self._side_in_words(0)

    def target_in_words(self) -> str:
        return self._side_in_words(1)

    def _side_in_words(self, side: int) -> str:
        fight = self.fight
        fighter, bonus = (fight.attacker, fight.defender)[side], fight.bonuses[side]
        return f"{str(fighter).title()}, D{fight.dice[side]}{signed(bonus) if bonus else ''}"

    def view(self) -> h.Node:
        fight = self.fight
        faces = (self.attack_face, self.defence_face) if self.focus == "faces" else None
        return [
            h.div(".pair")[self._controls("attacker"), self._controls("defender")],
            beside(
                working.every_roll(fight, faces),
                faces and h.p(".prompt.result")[self._verdict()],
                headline(odds.chance(fight), "of all rolls banish, if nobody bids"),
                working.modifiers(fight),
                self.focus == "all" and self._bids(),
            ),
            self.focus == "all" and self.cases_view(),
            option_flips(self.options, _FLIPS[self.focus]),
        ]

    def describe(self) -> str:
        lines = [working.in_words(self.fight), *self.cases_in_words()]
        if self.focus == "all":
            both = odds.with_bids(self.fight)
            lines.insert(0, f"If both bid whenever it turns the result: banished {both}")
        return "\n".join([*lines, self._verdict()] if self.focus == "faces" else lines)

    def _verdict(self) -> str:
        banished = banishes(self.fight.lead(self.attack_face, self.defence_face))
        fate = "is banished" if banished else "holds"
        return f"{self.attack_face} against {self.defence_face}: the defender {fate}."

    def _controls(self, role: str) -> h.Node:
        if self.focus == "faces":
            die = working.dice_of(self.fight)[role == "defender"]
            field, label = f"{die.label.lower()}_face", f"{die.label} roll"
            faces = {n: die_picture(die, n) for n in range(1, die.sides + 1)}
            return labelled(
                label, segments(f"set:{field}=", getattr(self, field), faces, label, "faces")
            )
        full = self.focus == "all"
        its = self.fight.attacker.profile(self.options).stance
        stance = its is not NO_STANCE and toggle(DOING[its].title(), "set:stance=", self.stance)
        switches = self.control(f"{role}_hero"), full and role == "attacker" and stance
        return controls(
            self.control(role),
            self.focus != "dice" and buttons(switches),
            full and [self.control(f"{role}_allies"), self.control(f"{role}_faction")],
        )

    def _bids(self) -> h.Node:
        chances = {
            "Attacker": odds.with_bids(self.fight, defender_bids=False),
            "Defender": odds.with_bids(self.fight, attacker_bids=False),
            "Both": odds.with_bids(self.fight),
        }
        return bars("Banished, by who bids whenever it turns the result", chances, strong=["Both"])


@follows("gaol28")
def matchup_table(options: Options) -> Sheet:
    """The chance that each kind of fighter banishes each other."""
    fighters = [Fighter(kind, hero) for hero in (False, True) for kind in options.types]
    chances = {
        str(a).title(): [odds.banish(a, d, options=options) for d in fighters] for a in fighters
    }
    title = "The chance to banish, with no bonuses and no bids"
    rows = ([name, *map(tinted, row)] for name, row in chances.items())
    text = "\n".join(f"{name}: {' '.join(map(str, row))}" for name, row in chances.items())
    return Sheet(data_table(title, ["Attacker ↓ Defender →", *chances], rows), text, "gaol28")
