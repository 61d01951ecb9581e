"""The working behind the odds: an attack's modifiers, and the result of a collection."""

from fractions import Fraction

import htpy as h

from gaolkit.gaol28 import Fighter, odds
from gaolkit.gaol28.engine.matchup import Matchup, Modifier, banishes
from gaolkit.kit.boards import die_picture
from gaolkit.kit.calculators import bars, roll_grid
from gaolkit.kit.controls import cite
from gaolkit.kit.rules import Die, Side
from gaolkit.kit.text import signed


def dice_of(fight: Matchup, attacker: Side = Side.WHITE) -> tuple[Die, Die]:
    attack, defence = fight.dice
    return Die(attack, attacker, "Attack"), Die(defence, attacker.other, "Defence")


def every_roll(fight: Matchup, marked: tuple[int, int] | None = None) -> h.Node:
    def outcome(attack: int, defence: int) -> str:
        return "hit" if banishes(fight.lead(attack, defence)) else "miss"

    return roll_grid(*dice_of(fight), outcome, {"hit": "banished", "miss": "holds"}, marked)


def modifiers(fight: Matchup, attacker: Side = Side.WHITE) -> h.Element:
    def column(die: Die, fighter: Fighter, found: list[Modifier]) -> h.Node:
        rule = cite("g28-hero" if fighter.hero else "g28-dice")
        added = (h.li[h.b[signed(m.amount)], f" {m.reason} ", cite(m.rule)] for m in found)
        return h.div[die_picture(die), h.ul[h.li[h.b[die.label], f" {fighter} ", rule], added]]

    attack, defence = dice_of(fight, attacker)
    return h.div(".working")[
        column(attack, fight.attacker, fight.attack_modifiers),
        column(defence, fight.defender, fight.defence_modifiers),
    ]


def in_words(fight: Matchup) -> str:
    (attack, defence), (plus, minus) = fight.dice, fight.bonuses
    return (
        f"{fight.attacker} D{attack}+{plus} against {fight.defender} D{defence}+{minus}: "
        f"banished {odds.chance(fight)}"
    )


def result_chances(white: odds.Standing, black: odds.Standing) -> dict[str, Fraction]:
    result = odds.result(white, black)
    names = {"win": "White wins", "draw": "Draw", "loss": "Black wins"}
    return {name: result.get(key, Fraction(0)) for key, name in names.items()}


def result_bars(title: str, white: odds.Standing, black: odds.Standing) -> h.Element:
    return bars(title, result_chances(white, black), strong=["White wins"])
