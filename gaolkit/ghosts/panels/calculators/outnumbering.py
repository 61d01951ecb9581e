"""When outnumbering helps and when it hurts."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import htpy as h

from gaolkit.ghosts import Options, odds
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.odds import Ending
from gaolkit.ghosts.panels.marks import tenths
from gaolkit.kit.calculators import Calculator, setting
from gaolkit.kit.controls import Between, option_flips
from gaolkit.kit.rules import BLACK, WHITE, Distribution
from gaolkit.kit.text import percent

_ROWS = 12
# In the order of `odds.fates`.
_FATES = {
    "rout": "they are wiped out",
    "push": "they fall back",
    "even": "equal losses",
    "yield": "you fall back",
    "ruin": "you are wiped out",
}


@dataclass(frozen=True)
class Outnumbering(Calculator, kind="ghosts.outnumbering"):
    """What each further figure does for a side in a melee."""

    enemies: Annotated[int, Between(1, 20)] = setting(2, "Enemy troopers")
    lead: Annotated[int, Between(-3, 3)] = setting(0, "Your lead in bonus")
    options: Options = PRINTED

    def _melees(self) -> dict[int, Distribution[Ending]]:
        stride = -(-self.enemies // 3)
        numbers = range(self.enemies, self.enemies + _ROWS * stride, stride)
        return {n: odds.troopers(n, self.enemies, self.lead, options=self.options) for n in numbers}

    def view(self) -> h.Node:
        melees = self._melees()
        losing = {n: _losing(endings) for n, endings in melees.items()}
        hurts = {n for n, chance in losing.items() if chance > losing[self.enemies]}
        rows = (
            h.tr(class_=n in hurts and "hurts")[
                h.th(scope="row")[n],
                h.td(".spread")[_spread(endings)],
                h.td[percent(endings.chance(lambda end: end.loser is BLACK))],
                h.td[n in hurts and "▲ ", percent(losing[n])],
                h.td[tenths(n - odds.mean_survivors(endings, WHITE))],
            ]
            for n, endings in melees.items()
        )
        columns = "Yours", "How it ends", "You win", "You lose", "Your dead"
        return [
            self.controls(),
            h.p(".fates-key")[(h.span[h.i(class_=style), name] for style, name in _FATES.items())],
            h.table(".fates")[
                h.thead[h.tr[(h.th(scope="col")[c] for c in columns)]], h.tbody[rows]
            ],
            h.p(".small")[
                "▲ marks where you lose more often than with equal numbers. " if hurts else "",
                "Your dead are an average, and include any who are wiped out.",
            ],
            option_flips(self.options, ["equal_losses"]),
        ]

    def describe(self) -> str:
        losing = (f"{n} lose {percent(_losing(end), 2)}" for n, end in self._melees().items())
        return f"Against {self.enemies}: {', '.join(losing)}"


def _losing(endings: Distribution[Ending]) -> Fraction:
    return endings.chance(lambda end: end.loser is WHITE)


def _spread(endings: Distribution[Ending]) -> h.Element:
    shares = {style: c for style, c in zip(_FATES, odds.fates(endings).values(), strict=True) if c}
    label = ", ".join(f"{_FATES[style]} {percent(chance)}" for style, chance in shares.items())
    return h.span(role="img", aria_label=label, title=label)[
        (h.i(class_=style, style=f"width:{float(c) * 100:.1f}%") for style, c in shares.items())
    ]
