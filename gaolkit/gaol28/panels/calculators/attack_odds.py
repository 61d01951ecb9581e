"""The attack calculator, and the table of all match-ups."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

import htpy as h

from gaolkit.gaol28 import Fighter, FighterType, Options, odds
from gaolkit.gaol28.engine.matchup import Matchup, banishes, most_allies
from gaolkit.gaol28.engine.options import PRINTED, WARBAND_SIZES
from gaolkit.gaol28.engine.profiles import DOING, NO_STANCE
from gaolkit.gaol28.panels import working
from gaolkit.gaol28.panels.figures import faction_choices, still_known, type_choices
from gaolkit.kit.boards import die_picture
from gaolkit.kit.calculators import Cases, bars, data_table, headline, roll_grid, tinted
from gaolkit.kit.controls import (
    Between,
    beside,
    button,
    buttons,
    choice,
    controls,
    labelled,
    option_flips,
    stepper,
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


@dataclass(frozen=True)
class AttackOdds(Cases, kind="gaol28.attack"):
    """Any attack, with its working. `focus` cuts the controls down to those of one rule."""

    attacker: str = FighterType.BRAWLER
    defender: str = FighterType.HUNTER
    attacker_hero: bool = False
    defender_hero: bool = False
    stance: bool = False
    attacker_allies: _Allies = 0
    defender_allies: _Allies = 0
    attacker_faction: str | None = None
    defender_faction: str | None = None
    options: Options = PRINTED
    focus: Literal["all", "dice", "hero", "faces"] = "all"
    attack_face: _Face = 4
    defence_face: _Face = 4

    target = ("defender", "defender_hero", "defender_allies", "defender_faction")
    fate = "to banish, if nobody bids"

    @property
    def fight(self) -> Matchup:
        return odds.matchup(
            self.attacker,
            self.defender,
            self.attacker_hero,
            self.defender_hero,
            self.stance,
            self.attacker_allies,
            self.defender_allies,
            self.attacker_faction,
            self.defender_faction,
            options=self.options,
        )

    def with_options(self, options: Options) -> Self:
        helpers, guards = most_allies(options)
        within = replace(
            self,
            options=options,
            attacker=Fighter(self.attacker).fitted(options).type,
            defender=Fighter(self.defender).fitted(options).type,
            attacker_faction=still_known(self.attacker_faction, options),
            defender_faction=still_known(self.defender_faction, options),
            attacker_allies=min(self.attacker_allies, helpers),
            defender_allies=min(self.defender_allies, guards),
        )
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
        grid = roll_grid(
            *working.dice_of(fight),
            lambda attack, defence: "hit" if banishes(fight.lead(attack, defence)) else "miss",
            {"hit": "banished", "miss": "holds"},
            faces,
        )
        return [
            h.div(".pair")[self._controls("attacker"), self._controls("defender")],
            beside(
                grid,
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
            both = odds.bidding(self.fight).chance(lambda outcome: outcome.banished)
            lines.insert(0, f"If both bid whenever it turns the result: banished {both}")
        return "\n".join([*lines, self._verdict()] if self.focus == "faces" else lines)

    def _verdict(self) -> str:
        banished = banishes(self.fight.lead(self.attack_face, self.defence_face))
        fate = "is banished" if banished else "holds"
        return f"{self.attack_face} against {self.defence_face}: the defender {fate}."

    def _controls(self, role: str) -> h.Node:
        if self.focus == "faces":
            die = working.dice_of(self.fight)[role == "defender"]
            field = f"{die.label.lower()}_face"
            faces = (
                button(die_picture(die, n), f"set:{field}={n}", pressed=n == getattr(self, field))
                for n in range(1, die.sides + 1)
            )
            return labelled(f"{die.label} roll", h.div(".faces")[faces])
        hero, allies, faction = (f"{role}_{part}" for part in ("hero", "allies", "faction"))
        full, attacking = self.focus == "all", role == "attacker"
        most = most_allies(self.options)[not attacking]
        its = self.fight.attacker.profile(self.options).stance
        stance = its is not NO_STANCE and toggle(DOING[its].title(), "set:stance=", self.stance)
        return controls(
            choice(role.title(), f"set:{role}=", getattr(self, role), type_choices(self.options)),
            self.focus != "dice"
            and buttons(
                toggle(f"Hero {role}", f"set:{hero}=", getattr(self, hero)),
                full and attacking and stance,
            ),
            full
            and [
                stepper(
                    f"{role.title()}'s allies", f"set:{allies}=", getattr(self, allies), 0, most
                ),
                choice(
                    f"{role.title()}'s faction",
                    f"set:{faction}=",
                    getattr(self, faction),
                    faction_choices(self.options),
                ),
            ],
        )

    def _bids(self) -> h.Node:
        bidders = {"Attacker": (True, False), "Defender": (False, True), "Both": (True, True)}
        chances = {
            who: odds.bidding(self.fight, attacker_bids=ours, defender_bids=theirs).chance(
                lambda outcome: outcome.banished
            )
            for who, (ours, theirs) in bidders.items()
        }
        return bars("Banished, by who bids whenever it turns the result", chances, strong=["Both"])


@follows("gaol28")
def matchup_table(options: Options) -> Sheet:
    """The chance that each kind of fighter banishes each other."""
    fighters = [Fighter(kind, hero) for hero in (False, True) for kind in options.types]
    chances = {
        str(a).title(): [odds.banish(a, d, options=options) for d in fighters] for a in fighters
    }
    return Sheet(
        data_table(
            "The chance to banish, with no bonuses and no bids",
            ["Attacker ↓ Defender →", *chances],
            ([name, *map(tinted, row)] for name, row in chances.items()),
        ),
        "\n".join(f"{name}: {' '.join(map(str, row))}" for name, row in chances.items()),
        "gaol28",
    )
