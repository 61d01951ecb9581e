"""The one screen for bots' results: each share with its interval, a verdict and the method."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil, floor
from typing import TypeAlias

import htpy as h

from gaolkit.bots.intervals import Estimate
from gaolkit.core.text.words import percent
from gaolkit.panels.sheet import Sheet

Rows: TypeAlias = Mapping[str, Mapping[str, Estimate]]
"""By label, then by series. A chart of one series can name it ""."""

EVEN = 0.5

_TICKS = 20
"""An axis starts and ends on a twentieth."""


@dataclass(frozen=True)
class Scoreboard:
    """A dot and a band for each share, against a line at `mark`. The last series is the accent."""

    title: str
    rows: Rows
    method: str
    """How the games were played."""
    verdict: str = ""
    notes: Mapping[str, str] = field(default_factory=dict)
    """Words to go under some rows' labels."""
    more: Sheet | None = None
    """Figures that are not shares, to go under the chart."""
    mark: float | None = EVEN
    span: tuple[float, float] | None = None
    """The ends of the axis. By default it fits the intervals."""

    def view(self) -> h.Element:
        return h.div(".sampled")[
            self._chart(),
            self.more.content if self.more else None,
            self.verdict and h.p(".verdict")[self.verdict],
            h.p(".small")[self.method],
        ]

    def figures(self) -> str:
        """The title and the figures, as text."""
        lines = [
            f"{label}: " + "; ".join(f"{name} {v.as_percent()}".strip() for name, v in row.items())
            for label, row in self.rows.items()
        ]
        return "\n".join([self.title, *lines, *([self.more.text] if self.more else [])])

    def sheet(self) -> Sheet:
        text = "\n".join(filter(None, [self.figures(), self.verdict, self.method]))
        return Sheet(self.view(), text)

    def _chart(self) -> h.Element:
        series = list(dict.fromkeys(name for row in self.rows.values() for name in row))
        low, high = self.span or self._fitted_span()

        def along(share: float) -> str:
            return f"{100 * (min(max(share, low), high) - low) / (high - low):.1f}%"

        def style(name: str) -> str:
            return f"series-{min(len(series) - series.index(name), 3)}"

        def line(name: str, share: Estimate) -> h.Element:
            places = "--at:{};--from:{};--to:{}".format(*map(along, share))
            return h.div(class_=["line", style(name)])[
                h.span(".track", style=places, aria_hidden="true")[h.i(".band"), h.i(".dot")],
                h.span(".figures")[
                    name and h.span(".unseen")[f"{name}: "],
                    h.b[percent(share.value, 1)],
                    f" ({100 * share.low:.1f}–{100 * share.high:.1f})",
                ],
            ]

        def row(label: str, shares: Mapping[str, Estimate]) -> h.Element:
            note = self.notes.get(label)
            return h.div(".row")[
                h.span(".name")[label, note and h.small[note]],
                h.div[(line(*each) for each in shares.items())],
            ]

        keys = [h.span(class_=style(name))[h.i(".dot"), name] for name in series]
        ticks = [h.span(style=f"left:{along(at)}")[f"{at:.0%}"] for at in self._ticks(low, high)]
        mark = None if self.mark is None else f"--mark:{along(self.mark)}"
        return h.figure(".intervals", style=mark)[
            h.figcaption[self.title],
            any(series) and h.p(".key", aria_hidden="true")[keys],
            [row(*each) for each in self.rows.items()],
            h.div(".row.scale", aria_hidden="true")[
                h.span(".name"), h.div(".line")[h.span(".ticks")[ticks]]
            ],
        ]

    def _fitted_span(self) -> tuple[float, float]:
        ends = [end for row in self.rows.values() for share in row.values() for end in share]
        ends.append(self.mark or 0.0)
        low = min(floor(min(ends) * _TICKS), _TICKS - 1)
        return low / _TICKS, max(ceil(max(ends) * _TICKS), low + 1) / _TICKS

    def _ticks(self, low: float, high: float) -> list[float]:
        """The ends, and the mark in place of any end that its label would touch."""
        if (mark := self.mark) is None:
            return [low, high]
        return [mark, *(end for end in (low, high) if abs(end - mark) > (high - low) / 5)]
