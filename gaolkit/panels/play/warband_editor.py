"""The position editor of a game whose figures are activated one by one, with odds and danger."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, Self

import htpy as h

from gaolkit.core import MalformedInput, Side
from gaolkit.core.grid import Grid, moved_onto
from gaolkit.core.muster import RESERVE
from gaolkit.core.text.words import percent
from gaolkit.panels.boards.danger import DangerMap, Peril, danger_map, danger_switch
from gaolkit.panels.boards.squares import Cell
from gaolkit.panels.controls.charts import fraction
from gaolkit.panels.learn.setter import Setter
from gaolkit.panels.play.editor import Editor


@dataclass(frozen=True)
class Placed:
    """A figure in the editor. Each game adds what its figures are."""

    side: Side
    place: str


class Shot(NamedTuple):
    """An attack that the editor lists."""

    target: int
    chance: Fraction
    words: str


@dataclass(frozen=True, kw_only=True)
class WarbandEditor(Editor):
    """For a state with a `Muster` as its `setup`, and options with a `board`."""

    options: Any
    danger: bool = False
    """Whether to show the danger to the chosen figure on each square that it can reach."""

    passing = (*Editor.passing, "danger")
    goal_names: ClassVar[Mapping[str, str]] = Setter.goal_names
    peril: ClassVar[Peril]
    aim_of_attacks: ClassVar[str]
    """Such as "to banish"."""
    shots_are: ClassVar[str]
    """The heading of the list of attacks."""

    @abstractmethod
    def set_out(self, state: Any) -> Self:
        """The editor with a position in it, in which every figure has been deployed."""

    @abstractmethod
    def activating(self, figure: int) -> Any:
        """The position as it would be if a figure had just been activated."""

    @abstractmethod
    def shots(self) -> list[Shot]:
        """The chosen figure's attacks, or else those of whoever is to act."""

    @abstractmethod
    def shots_in_words(self) -> list[str]:
        """The same, with exact figures."""

    @property
    def grid(self) -> Grid:
        grid: Grid = self.options.board
        return grid

    def taking(self, state: Any) -> Self:
        if RESERVE in state.places:
            raise MalformedInput("Some figures have still to be deployed in that game.")
        return self.set_out(state)

    def placed_on(self, board: Grid) -> tuple[Any, ...]:
        """The figures, with any that a smaller board would leave out moved onto it."""
        places = moved_onto([each.place for each in self.placed], self.grid, board)
        return tuple(replace(p, place=to) for p, to in zip(self.placed, places, strict=True))

    def name_of(self, figure: int) -> str:
        return str(self.state.setup.name(figure))

    def dangers(self) -> DangerMap | None:
        if self.danger and self.held is not None:
            return danger_map(self.peril, self.state, self.held, self.activating(self.held))
        return None

    def marks(self) -> dict[str, Cell]:
        cells = super().marks()
        for shot in () if self.held is None else self.shots():
            chance = percent(shot.chance)
            target = Cell("target", chance, f"{chance} {self.aim_of_attacks}")
            cells[self.placed[shot.target].place] = target
        return shown.over(cells) if (shown := self.dangers()) else cells

    def notes(self) -> h.Node:
        lines = [
            h.li[h.b[percent(chance)], h.span(".fraction")[fraction(chance)], words]
            for _, chance, words in self.shots()
        ]
        return [
            danger_switch(self.danger, self.dangers()),
            h.p(".small")[self.shots_are if lines else "No target."],
            lines and h.ul(".editor-odds")[lines],
        ]

    def notes_in_words(self) -> list[str]:
        return [*self.shots_in_words(), *(shown.in_words() if (shown := self.dangers()) else [])]
