"""Charts of sampled shares. Each mark is drawn with its interval and has its figures beside it."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import TypeAlias

import htpy as h

from gaolkit.bots.intervals import Estimate
from gaolkit.core.words import percent
from gaolkit.panels.sheet import Sheet

Rows: TypeAlias = Mapping[str, Mapping[str, Estimate]]
"""By label, then by series. A chart of one series can name it ""."""

EVEN = 0.5

_TICKS = 20
"""An axis starts and ends on a twentieth."""
_DARKEST_LEAD = 0.15


def intervals(
    title: str, rows: Rows, mark: float | None = EVEN, span: tuple[float, float] | None = None
) -> h.Element:
    """A dot and a band for each share, against a line at `mark`. The last series is the accent."""
    series = list(dict.fromkeys(name for row in rows.values() for name in row))
    low, high = span or _span([share for row in rows.values() for share in row.values()], mark)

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

    return h.figure(".intervals", style=None if mark is None else f"--mark:{along(mark)}")[
        h.figcaption[title],
        any(series)
        and h.p(".key", aria_hidden="true")[
            (h.span(class_=style(name))[h.i(".dot"), name] for name in series)
        ],
        (
            h.div(".row")[h.span(".name")[label], h.div[(line(*each) for each in row.items())]]
            for label, row in rows.items()
        ),
        h.div(".row.scale", aria_hidden="true")[
            h.span(".name"),
            h.div(".line")[
                h.span(".ticks")[
                    (
                        h.span(style=f"left:{along(tick)}")[f"{tick:.0%}"]
                        for tick in _ticks(low, mark, high)
                    )
                ]
            ],
        ],
    ]


def intervals_text(title: str, rows: Rows) -> str:
    lines = [
        f"{label}: " + "; ".join(f"{name} {v.as_percent()}".strip() for name, v in row.items())
        for label, row in rows.items()
    ]
    return "\n".join([title, *lines])


def matrix(
    title: str, names: Sequence[str], scores: Mapping[tuple[str, str], Estimate]
) -> h.Element:
    """Each row's score against each column. Only a clear lead, either way, is shaded."""

    def cell(name: str, rival: str) -> h.Element:
        if (score := scores.get((name, rival))) is None:
            return h.td["·"]
        lead = score.value - EVEN
        return h.td(
            class_=score.excludes(EVEN) and ("ahead" if lead > 0 else "behind"),
            style=f"--heat:{min(abs(lead) / _DARKEST_LEAD, 1):.2f}",
            title=f"{name} against {rival}: {score.as_percent()}",
        )[f"{100 * score.value:.0f}"]

    numbered = list(enumerate(names, 1))
    return h.div(".matrix")[
        h.table[
            h.caption[title],
            h.thead[h.tr[h.td, (h.th(scope="col", aria_label=name)[n] for n, name in numbered)]],
            h.tbody[
                (
                    h.tr[h.th(scope="row")[h.b[n], " ", name], (cell(name, r) for r in names)]
                    for n, name in numbered
                )
            ],
        ],
        h.p(".key")[
            h.span[h.i(".ahead"), "clearly ahead"], h.span[h.i(".behind"), "clearly behind"]
        ],
    ]


def sampled(figure: h.Node, text: str, method: str, verdict: str = "") -> Sheet:
    """A chart with the sentence that says how its games were played."""
    content = h.div(".sampled")[figure, verdict and h.p(".verdict")[verdict], h.p(".small")[method]]
    return Sheet(content, "\n".join(filter(None, [text, verdict, method])))


def _span(shares: Sequence[Estimate], mark: float | None) -> tuple[float, float]:
    ends = [end for share in shares for end in share] + [0.0 if mark is None else mark]
    low = min(floor(min(ends) * _TICKS), _TICKS - 1)
    return low / _TICKS, max(ceil(max(ends) * _TICKS), low + 1) / _TICKS


def _ticks(low: float, mark: float | None, high: float) -> list[float]:
    """The ends, and the mark in place of any end that its label would touch."""
    if mark is None:
        return [low, high]
    return [mark, *(end for end in (low, high) if abs(end - mark) > (high - low) / 5)]
