"""The danger switch: what threatens the chosen figure on each square that it can reach."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import htpy as h

from gaolkit.core.danger import Danger
from gaolkit.core.grid import Square
from gaolkit.core.text.words import listed, percent
from gaolkit.panels.boards.squares import Cell, overlaid
from gaolkit.panels.controls.charts import fraction
from gaolkit.panels.controls.inputs import buttons, toggle


class Peril(NamedTuple):
    """How a game reckons danger."""

    danger: Callable[..., Danger]
    """Takes a position, a square, and the `figure` to imagine there."""
    fate: str
    """Follows "the chance that it"."""


class DangerMap(NamedTuple):
    state: Any
    figure: int
    fate: str
    squares: Mapping[Square, Danger]

    def over(self, cells: Mapping[Square, Cell]) -> dict[Square, Cell]:
        """A board's marks, with the danger added."""
        return overlaid(cells, {square: _cell(each) for square, each in self.squares.items()})

    def notes(self) -> h.Node:
        name, here = self.state.setup.name, self.squares.get(self.state.places[self.figure])
        is_rough = not all(each.is_exact for each in self.squares.values())
        return [
            h.p(".small")[
                f"On each square, the chance that {name(self.figure)} {self.fate}.",
                is_rough and " A figure with ≈ is an estimate: too many enemies have still to act.",
            ],
            here is not None
            and h.ul(".editor-odds")[
                (
                    h.li[h.b[percent(t.chance)], h.span(".fraction")[fraction(t.chance)], t.words]
                    for t in here.threats
                )
            ],
            (h.p(".small")[line] for line in self._who_threatens()),
        ]

    def _who_threatens(self) -> Iterator[str]:
        where: dict[int, list[Square]] = {}
        for square, danger in sorted(self.squares.items()):
            for threat in danger.threats:
                where.setdefault(threat.enemy, []).append(square)
        for enemy, squares in sorted(where.items()):
            others = sorted(self.squares.keys() - set(squares))
            most = f"all but {listed(others)}" if others else "all of these squares"
            words = most if len(others) < len(squares) else listed(squares)
            yield f"{self.state.setup.name(enemy)} threatens {words}."
        if not where:
            yield "No enemy can reach it on any of them."

    def in_words(self) -> list[str]:
        squares = sorted(self.squares.items())
        chances = ", ".join(f"{at} {'' if d.is_exact else '≈'}{d.chance}" for at, d in squares)
        return [f"Danger: {chances}.", *self._who_threatens()]


@lru_cache(maxsize=4)
def danger_map(peril: Peril, state: Any, figure: int, activated: Any) -> DangerMap:
    """`activated` is a position in which the figure has its turn. It says where that can go."""
    reach = {activated.places[figure], *_moves(activated, figure)}
    squares = reach.intersection(state.setup.board.squares)
    dangers = {square: peril.danger(state, square, figure=figure) for square in sorted(squares)}
    return DangerMap(state, figure, peril.fate, dangers)


def _moves(state: Any, figure: int) -> Iterator[Square]:
    for step in () if state.is_over or state.is_chance else state.actions():
        if hasattr(step, "square") and (after := state.apply(step)).places[figure] == step.square:
            yield step.square
            yield from _moves(after, figure)


def _cell(danger: Danger) -> Cell:
    shown = percent(danger.chance) if danger.is_exact else f"≈{percent(danger.chance)}"
    worst = [threat.words for threat in danger.threats[:1]]
    return Cell("danger", shown, ", ".join([f"{shown} danger", *worst]), danger.chance)


def danger_switch(is_on: bool, shown: DangerMap | None) -> h.Element:
    idle = is_on and h.p(".small")["Pick up a figure to see what threatens it on each square."]
    return h.div(".notes.switch", data_key="danger")[
        buttons(toggle("Danger", "set:danger=", is_on)), shown.notes() if shown else idle
    ]
