"""Rosters and their cards, Play, the position editor and a calculator."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from gaolkit.kit import Between, Distribution, Side
from gaolkit.kit.boards import token
from gaolkit.kit.calculators import Calculator, bars, headline, setting
from gaolkit.kit.controls import beside, option_flips
from gaolkit.kit.play import Editor, NewGame
from gaolkit.kit.rosters import COUNT, NAME, Form, word_column
from gaolkit.kit.sheets import Card
from newgame.rules import DAMAGE, HIT_POINTS, PRINTED, RANGE, Options, Type
from newgame.state import GLYPHS, SAMPLE, Fighter, Unit, check_force, damage_odds, new_game


class Warband(Form):
    system = "newgame"
    columns = (NAME, word_column("type", Type), COUNT)
    figure_class = Fighter
    example = "Mags (spear)"

    def check(self, force: tuple[Fighter, ...], options: Options) -> None:
        check_force(force)


ROSTER = Warband()


def cards(force: tuple[Fighter, ...], options: Options) -> Iterator[Card]:
    for fighter in force:
        kind = fighter.type
        stats = {"Hit points": HIT_POINTS[kind], "Range": RANGE[kind], "Damage": DAMAGE[kind]}
        yield Card(token(Side.WHITE, GLYPHS[kind]), fighter.name, kind.title(), stats, "")


@dataclass(frozen=True, kw_only=True)
class Play(NewGame, kind="newgame.play"):
    white: tuple[Fighter, ...] = SAMPLE
    black: tuple[Fighter, ...] = SAMPLE
    options: Options = PRINTED


@dataclass(frozen=True, kw_only=True)
class Positions(Editor, kind="newgame.editor"):
    placed: tuple[Unit, ...] = new_game().units
    turn: Side = Side.WHITE
    options: Options = PRINTED

    def recruit(self, side: Side, square: str) -> Unit:
        return Unit(side, square, Fighter(Type.SPEAR), HIT_POINTS[Type.SPEAR])


@dataclass(frozen=True)
class Odds(Calculator, kind="newgame.odds"):
    attacker: Type = setting(Type.SPEAR, "Attacker", {kind: kind.title() for kind in Type})
    attacks: Annotated[int, Between(1, 8)] = setting(2, "Attacks")
    hit_points: Annotated[int, Between(1, max(HIT_POINTS.values()))] = setting(3, "Hit points")
    options: Options = PRINTED

    def left(self) -> Distribution[int]:
        blow, left = damage_odds(self.attacker, self.options), Distribution({self.hit_points: 1})
        for _ in range(self.attacks):
            left = left.then(lambda had: blow.map(lambda lost: max(had - lost, 0)))
        return left

    def view(self) -> list:
        chances = {str(n or "Slain"): chance for n, chance in sorted(self.left().items())}
        chart = bars("Hit points left", chances, strong=["Slain"])
        slain = headline(self.left().chance(lambda n: n == 0), "to slay")
        return [self.controls(), beside(chart, slain), option_flips(self.options, ["hit"])]

    def describe(self) -> str:
        return f"The chance to slay is {self.left().chance(lambda n: n == 0)}."
