"""Small calculators: the command roll, a volley, one fight, and ganging up."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Literal, Self

import htpy as h

from gaolkit.ghosts import Options, odds
from gaolkit.ghosts.engine.fights import group_bonus, is_long_shot, we_win
from gaolkit.ghosts.engine.options import BOARD_SIZES, COVERS, PRINTED
from gaolkit.ghosts.engine.tables import DIE, HIGHEST_VALUE, LOWEST_BONUS
from gaolkit.ghosts.panels.marks import tenths
from gaolkit.kit.calculators import Cases, bars, data_table, headline, roll_grid
from gaolkit.kit.controls import (
    Between,
    Panel,
    beside,
    choice,
    cite,
    controls,
    option_flips,
    stepper,
    toggle,
)
from gaolkit.kit.rules import BLACK, WHITE, Die, Distribution
from gaolkit.kit.text import counted, percent, signed

_LEADERS, _DICE, _GAPS, _GROUP = Between(0, 12), Between(1, 120), Between(0, 8), Between(1, 8)
_BONUS = Between(LOWEST_BONUS, HIGHEST_VALUE)
_RANGES = Between(1, BOARD_SIZES[-1] - 1)
_VETERAN = 2
_UNLIKELY = Fraction(1, 200)


def _average(mean: Fraction, meaning: str, places: int = 2) -> h.Element:
    return h.p(".headline")[h.b[f"{float(mean):.{places}f}"], " ", h.span[meaning]]


@dataclass(frozen=True)
class CommandOdds(Panel, kind="ghosts.command"):
    """How many actions a side's leaders give it."""

    leaders: Annotated[int, _LEADERS] = 1

    def _gain(self) -> Fraction:
        return odds.actions(self.leaders + 1).mean() - odds.actions(self.leaders).mean()

    def view(self) -> h.Node:
        actions = odds.actions(self.leaders)
        chances = {counted(n, "action"): chance for n, chance in actions.items()}
        return [
            controls(stepper("Leaders", "set:leaders=", self.leaders, *_LEADERS)),
            beside(
                bars(f"The best of {self.leaders} D{DIE}", chances, strong=chances),
                _average(actions.mean(), "actions a turn, on average"),
                h.p[f"One more leader would add {float(self._gain()):.2f}."],
            ),
        ]

    def describe(self) -> str:
        actions = odds.actions(self.leaders)
        return (
            f"{actions}\n{actions.mean()} actions on average; one more leader adds {self._gain()}"
        )


@dataclass(frozen=True)
class VolleyOdds(Cases, kind="ghosts.volley"):
    """How many figures a volley kills."""

    fire_power: Annotated[int, _DICE] = 12
    kill_rate: Annotated[int, _DICE] = 4
    distance: Annotated[int, _RANGES] = 2
    cover: Literal["soft", "hard"] | None = None
    by_cover: bool = False
    """Whether it offers cover, and compares its kinds."""
    options: Options = PRINTED

    target = ("cover",)
    fate = "killed on average, while any are left"

    def with_options(self, options: Options) -> Self:
        return replace(self, options=options, distance=min(self.distance, options.board_size - 1))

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
        kills = self._kills(self.distance, self.cover)
        ranges = range(1, self.options.board_size)
        covers = {None: "Open"} | {kind: kind.title() for kind in COVERS if self.by_cover}
        means = (
            [name, *(tenths(self._kills(distance, cover).mean()) for distance in ranges)]
            for cover, name in covers.items()
        )
        chances = _gathered(kills)
        return [
            controls(
                stepper("Total Fire Power", "set:fire_power=", self.fire_power, *_DICE),
                stepper("Total Kill Rate", "set:kill_rate=", self.kill_rate, *_DICE),
                choice("Range", "set:distance=", self.distance, {n: str(n) for n in ranges}),
                self.by_cover and choice("Cover", "set:cover=", self.cover, covers),
            ),
            beside(
                bars("Figures killed", chances, strong=chances.keys() - {"0"}),
                _average(kills.mean(), "killed, on average"),
                h.p(".small")[
                    f"Roll {self.fire_power} D{DIE} and count each {self.options.success}+. Divide "
                    "by "
                    f"{self.distance}, and keep at most {counted(self.kill_rate, 'hit')}. ",
                    cite("gh-volley"),
                    self.cover
                    and [
                        f" Each is saved on {self.options.saves[self.cover]}+. ",
                        cite("gh-cover"),
                    ],
                ],
            ),
            data_table("Average killed at each range", ["Range", *map(str, ranges)], means),
            self.by_cover and self.cases_view(),
        ]

    def describe(self) -> str:
        kills = self._kills(self.distance, self.cover)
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
class FightOdds(Panel, kind="ghosts.fight"):
    """Who wins one pair's fight, from the two bonuses."""

    white: Annotated[int, _BONUS] = 0
    black: Annotated[int, _BONUS] = 0

    def view(self) -> h.Node:
        return [
            controls(
                stepper("White's bonus", "set:white=", self.white, *_BONUS),
                stepper("Black's bonus", "set:black=", self.black, *_BONUS),
            ),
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
class LongShot(Panel, kind="ghosts.long-shot"):
    gap: Annotated[int, _GAPS] = 3

    def view(self) -> h.Node:
        chances = {f"{n} behind": odds.pairing(0, n) for n in range(1, _GAPS.high + 1)}
        return [
            controls(stepper("White is behind by", "set:gap=", self.gap, *_GAPS)),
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
class GangUp(Panel, kind="ghosts.gang-up"):
    figures: Annotated[int, _GROUP] = 2
    enemy: Annotated[int, _BONUS] = 2
    veteran: bool = False
    options: Options = PRINTED

    def _bonus(self, figures: int) -> int:
        return group_bonus([_VETERAN * self.veteran, *[0] * (figures - 1)], self.options)

    def _chance(self, figures: int) -> Fraction:
        return odds.pairing(self._bonus(figures), self.enemy)

    def _risk(self, figures: int) -> Fraction:
        return figures * (1 - self._chance(figures))

    def view(self) -> h.Node:
        rows = (
            [
                h.mark[cell] if n == self.figures else cell
                for cell in (
                    str(n),
                    signed(self._bonus(n)),
                    percent(self._chance(n)),
                    f"{float(self._risk(n)):.2f}",
                )
            ]
            for n in range(_GROUP.low, _GROUP.high + 1)
        )
        return [
            controls(
                stepper("Your figures", "set:figures=", self.figures, *_GROUP),
                stepper("The lone enemy's bonus", "set:enemy=", self.enemy, *_BONUS),
                toggle(f"One of yours has {signed(_VETERAN)}", "set:veteran=", self.veteran),
            ),
            beside(
                data_table("Ganging up", ["Figures", "Bonus", "Win", "Average dead"], rows),
                headline(self._chance(self.figures), "that you kill the one"),
                h.p[f"Otherwise you lose {counted(self.figures, 'figure')} to a single roll."],
            ),
            option_flips(self.options, ["group_bonus"]),
        ]

    def describe(self) -> str:
        n = self.figures
        return (
            f"{n} at {signed(self._bonus(n))} win {self._chance(n)}; average dead {self._risk(n)}"
        )
