"""Odds made visible: a headline figure, bars, the grid of rolls, and tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction

import htpy as h
from markupsafe import Markup

from gaolkit.core import Die
from gaolkit.core.text.words import percent

_LONGEST_FRACTION = 10**9
_LONGEST_BESIDE_A_BAR = 10**5


def fraction(chance: Fraction, longest: int = _LONGEST_FRACTION) -> str:
    """The exact figure, where it is short enough to read."""
    return str(chance) if 1 < chance.denominator < longest else ""


def headline(chance: Fraction, meaning: h.Node) -> h.Element:
    return h.p(".headline")[
        h.b[percent(chance, 1)], " ", h.span(".fraction")[fraction(chance)], " ", h.span[meaning]
    ]


def bars(
    title: str,
    chances: Mapping[str, Fraction],
    *,
    strong: Iterable[str] = (),
    longest: int = _LONGEST_BESIDE_A_BAR,
) -> h.Element:
    """A bar for each labelled chance. The `strong` ones are drawn in the accent colour."""
    accented = set(strong)
    return h.table(".bars")[
        h.caption[title],
        h.tbody[
            (
                h.tr(class_=label in accented and "strong")[
                    h.th(scope="row")[label],
                    h.td(".bar")[h.span(style=f"width:{float(chance) * 100:.1f}%")],
                    h.td[
                        percent(chance),
                        " ",
                        h.span(".fraction")[fraction(chance, longest)],
                    ],
                ]
                for label, chance in chances.items()
            )
        ],
    ]


def roll_grid(
    down: Die,
    across: Die,
    outcome: Callable[[int, int], str],
    legend: Mapping[str, str],
    marked: tuple[int, int] | None = None,
) -> h.Element:
    """Every roll of two dice. `outcome` gives a style: "hit", "near", "tie" or "miss"."""

    def row(ours: int) -> Markup:
        styles = {theirs: outcome(ours, theirs) for theirs in range(1, across.sides + 1)}
        if marked and marked[0] == ours and marked[1] in styles:
            styles[marked[1]] += " marked"
        cells = (f'<i class="{style}"></i>' for style in styles.values())
        return Markup(f"<b>{ours}</b>{''.join(cells)}")

    label = f"All {down.sides * across.sides} rolls of a {down} against a {across}"
    return h.div(".roll-grid")[
        h.p(".axis")[f"↓ {down.label} {down}", h.span[f"{across.label} {across} →"]],
        h.div(".rolls", role="img", aria_label=label, style=f"--across:{across.sides}")[
            h.b, (h.b[n + 1] for n in range(across.sides)), map(row, range(1, down.sides + 1))
        ],
        h.p(".legend")[(h.span[h.i(class_=style), words] for style, words in legend.items())],
    ]


def data_table(
    title: str, columns: Sequence[h.Node], rows: Iterable[Sequence[h.Node]]
) -> h.Element:
    """The first cell of each row is its heading. A wide table scrolls inside its own box."""
    return h.div(".scroller", role="group", aria_label=title, tabindex="0")[
        h.table(".data")[
            h.caption[title],
            h.thead[h.tr[(h.th(scope="col")[name] if name else h.td for name in columns)]],
            h.tbody[
                (h.tr[h.th(scope="row")[row[0]], (h.td[cell] for cell in row[1:])] for row in rows)
            ],
        ]
    ]


def tinted(chance: Fraction) -> h.Element:
    """A chance in a table, shaded by its size."""
    return h.span(".tinted", style=f"--heat:{float(chance):.2f}")[
        percent(chance), " ", h.span(".fraction")[fraction(chance)]
    ]


def beside(main: h.Node, *aside: h.Node) -> h.Element:
    """A board or a chart with its notes: side by side where there is room, else one under."""
    return h.div(".beside")[h.div(".main")[main], h.div(".aside")[aside]]
