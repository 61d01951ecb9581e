"""Small calculators: the command roll, a volley, one fight, and ganging up."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

import htpy as h

from gaolkit.ghosts import Options, odds
from gaolkit.ghosts.engine.fights import group_bonus, is_long_shot, we_win
from gaolkit.ghosts.engine.options import BOARD_SIZES, COVERS, PRINTED
from gaolkit.ghosts.engine.tables import DIE, HIGHEST_VALUE, LOWEST_BONUS
from gaolkit.ghosts.panels.marks import tenths
from gaolkit.kit.calculators import (
    Calculator,
    Cases,
    bars,
    data_table,
    headline,
    roll_grid,
    setting,
)
from gaolkit.kit.controls import Between, beside, cite, option_flips
from gaolkit.kit.rules import BLACK, WHITE, Die, Distribution
from gaolkit.kit.text import counted, percent, signed

_GAPS, _GROUP = Between(0, 8), Between(1, 8)
_Dice = Annotated[int, Between(1, 120)]
_Bonus = Annotated[int, Between(LOWEST_BONUS, HIGHEST_VALUE)]
_Range = Annotated[int, Between(1, BOARD_SIZES[-1] - 1)]
_COVERS = {None: "Open"} | {kind: kind.title() for kind in COVERS}
_VETERAN = 2
_UNLIKELY = Fraction(1, 200)


def _ranges(options: Options) -> dict[int, str]:
    return {n: str(n) for n in range(1, options.board_size)}


def _average(mean: Fraction, meaning: str) -> h.Element:
    return h.p(".headline")[h.b[f"{float(mean):.2f}"], " ", h.span[meaning]]


@dataclass(frozen=True)
class CommandOdds(Calculator, kind="ghosts.command"):
    """How many actions a side's leaders give it."""

    leaders: Annotated[int, Between(0, 12)] = setting(1, "Leaders")

    def _gain(self) -> Fraction:
        return odds.actions(self.leaders + 1).mean() - odds.actions(self.leaders).mean()

    def view(self) -> h.Node:
        actions = odds.actions(self.leaders)
        chances = {counted(n, "action"): chance for n, chance in actions.items()}
        return [
            self.controls(),
            beside(
                bars(f"The best of {self.leaders} D{DIE}", chances, strong=chances),
                _average(actions.mean(), "actions a turn, on average"),
                h.p[f"One more leader would add {float(self._gain()):.2f}."],
            ),
        ]

    def describe(self) -> str:
        actions = odds.actions(self.leaders)
        gain = f"one more leader adds {self._gain()}"
        return f"{actions}\n{actions.mean()} actions on average; {gain}"


@dataclass(frozen=True)
class VolleyOdds(Cases, kind="ghosts.volley"):
    """How many figures a volley kills."""

    fire_power: _Dice = setting(12, "Total Fire Power")
    kill_rate: _Dice = setting(4, "Total Kill Rate")
    distance: _Range = setting(2, "Range", _ranges)
    cover: Literal["soft", "hard"] | None = setting(None, "Cover", _COVERS)
    by_cover: bool = False
    """Whether it offers cover, and compares its kinds."""
    options: Options = PRINTED

    target = ("cover",)
    fate = "killed on average, while any are left"

    def _kills(self, distance: int, cover: str | None) -> Distribution[int]:
        return odds.volley(self.fire_power, self.kill_rate, distance, cover, options=self.options)

    def felled(self) -> Distribution[int]:
        return self._kills(self.distance, self.cover)

    def figure(self, felled: Distribution[int]) -> Fraction:
        return felled.mean()

    def headline(self, figure: Fraction) -> h.Node:
        return _average(figure, self.fate)

    def attack_in_words(self) -> str:
        return f"Fire Power {self.fire_power}, Kill Rate {self.kill_rate}, range {self.distance}"

    def target_in_words(self) -> str:
        return f"figures in {self.cover} cover" if self.cover else "figures in the open"

    def view(self) -> h.Node:
        kills, ranges = self.felled(), _ranges(self.options)
        covers = _COVERS if self.by_cover else {None: _COVERS[None]}
        means = (
            [name, *(tenths(self._kills(distance, cover).mean()) for distance in ranges)]
            for cover, name in covers.items()
        )
        chances, cover = _gathered(kills), ["cover"] if self.by_cover else []
        return [
            self.controls("fire_power", "kill_rate", "distance", *cover),
            beside(
                bars("Figures killed", chances, strong=chances.keys() - {"0"}),
                _average(kills.mean(), "killed, on average"),
                self._method(),
            ),
            data_table("Average killed at each range", ["Range", *ranges.values()], means),
            self.by_cover and self.cases_view(),
        ]

    def _method(self) -> h.Node:
        options, most = self.options, counted(self.kill_rate, "hit")
        return h.p(".small")[
            f"Roll {options.dice_for(self.fire_power)} D{DIE} and count each {options.success}+. ",
            f"Divide by {self.distance}, and keep at most {most}. ",
            cite("gh-volley"),
            self.cover and [f" Each is saved on {options.saves[self.cover]}+. ", cite("gh-cover")],
        ]

    def describe(self) -> str:
        kills = self.felled()
        lines = f"{kills}", f"{float(kills.mean()):.4f} killed on average", *self.cases_in_words()
        return "\n".join(lines)


def _gathered(kills: Distribution[int]) -> dict[str, Fraction]:
    """A bar for each number, with the unlikely ends gathered up."""
    likely = [n for n, chance in kills.items() if chance >= _UNLIKELY]
    low, high = min(likely), max(likely)
    names = {low: f"{low} or less"} if low > min(kills) else {}
    names |= {high: f"{high} or more"} if high < max(kills) else {}
    ends = sorted(kills.map(lambda n: min(max(n, low), high)).items())
    return {names.get(n, str(n)): chance for n, chance in ends}


def _grid(lead: int) -> h.Element:
    def style(ours: int, theirs: int) -> str:
        if is_long_shot(ours, theirs, lead):
            return "near"
        return {True: "hit", None: "tie", False: "miss"}[we_win(ours, theirs, lead)]

    faces = range(1, DIE + 1)
    shown = {style(ours, theirs) for ours in faces for theirs in faces}
    words = {"hit": "White wins", "near": "long shot", "tie": "roll again", "miss": "Black wins"}
    legend = {name: meaning for name, meaning in words.items() if name in shown}
    return roll_grid(Die(DIE, WHITE, "White"), Die(DIE, BLACK, "Black"), style, legend)


@dataclass(frozen=True)
class FightOdds(Calculator, kind="ghosts.fight"):
    """Who wins one pair's fight, from the two bonuses."""

    white: _Bonus = setting(0, "White's bonus")
    black: _Bonus = setting(0, "Black's bonus")

    def view(self) -> h.Node:
        return [
            self.controls(),
            beside(
                _grid(self.white - self.black),
                headline(odds.pairing(self.white, self.black), "that White kills Black"),
                h.p(".small")["Ties are rolled again, so they are left out of the count."],
            ),
        ]

    def describe(self) -> str:
        chance = odds.pairing(self.white, self.black)
        return f"{signed(self.white)} beats {signed(self.black)}: {chance}"


@dataclass(frozen=True)
class LongShot(Calculator, kind="ghosts.long-shot"):
    gap: Annotated[int, _GAPS] = setting(3, "White is behind by")

    def view(self) -> h.Node:
        chances = {f"{n} behind": odds.pairing(0, n) for n in range(1, _GAPS.high + 1)}
        return [
            self.controls(),
            h.div(".pair")[
                h.div(".notes")[
                    _grid(-self.gap), headline(odds.pairing(0, self.gap), "that White still wins")
                ],
                bars("The weaker side's chance", chances, strong=[f"{self.gap} behind"]),
            ],
        ]

    def describe(self) -> str:
        return f"{self.gap} behind: {odds.pairing(0, self.gap)}"


@dataclass(frozen=True)
class GangUp(Calculator, kind="ghosts.gang-up"):
    figures: Annotated[int, _GROUP] = setting(2, "Your figures")
    enemy: _Bonus = setting(2, "The lone enemy's bonus")
    veteran: bool = setting(False, f"One of yours has {signed(_VETERAN)}")
    options: Options = PRINTED

    def _bonus(self, figures: int) -> int:
        return group_bonus([_VETERAN * self.veteran, *[0] * (figures - 1)], self.options)

    def _chance(self, figures: int) -> Fraction:
        return odds.pairing(self._bonus(figures), self.enemy)

    def _risk(self, figures: int) -> Fraction:
        return figures * (1 - self._chance(figures))

    def _row(self, n: int) -> list[h.Node]:
        bonus, risk = signed(self._bonus(n)), f"{float(self._risk(n)):.2f}"
        cells = str(n), bonus, percent(self._chance(n)), risk
        return [h.mark[cell] if n == self.figures else cell for cell in cells]

    def view(self) -> h.Node:
        rows = map(self._row, range(_GROUP.low, _GROUP.high + 1))
        return [
            self.controls(),
            beside(
                data_table("Ganging up", ["Figures", "Bonus", "Win", "Average dead"], rows),
                headline(self._chance(self.figures), "that you kill the one"),
                h.p[f"Otherwise you lose {counted(self.figures, 'figure')} to a single roll."],
            ),
            option_flips(self.options, ["group_bonus"]),
        ]

    def describe(self) -> str:
        n, bonus = self.figures, signed(self._bonus(self.figures))
        return f"{n} at {bonus} win {self._chance(n)}; average dead {self._risk(n)}"
