"""The board of a game that has none of its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, is_dataclass, replace
from typing import Any, Self

import htpy as h

from gaolkit.core import Game, MalformedInput, Step
from gaolkit.core.grid import Grid, Square
from gaolkit.core.position import Position
from gaolkit.panels.boards.plain_picture import figures, legend, plain_picture
from gaolkit.panels.boards.squares import Cell
from gaolkit.panels.controls.inputs import button
from gaolkit.panels.play.table import Table
from gaolkit.systems.registry import system_of


@dataclass(frozen=True)
class Board(Table[Any], kind="kit.board"):
    """A `Position` with a grid is drawn on squares, and "e4" and "e2-e4" are taps on them.

    Any other position is shown as its text, and any other step is a button.
    """

    held: Square = ""
    """The square of the piece that the reader has picked up."""

    @property
    def _grid(self) -> Grid | None:
        return self.state.grid if isinstance(self.state, Position) else None

    def showing(self, game: Game[Any]) -> Self:
        return replace(super().showing(game), held="")

    def with_options(self, options: Any) -> Self:
        start, new_game = self.game.start, system_of(options).new_game
        if new_game and start == new_game(options=start.options):
            start = new_game(options=options)
        elif is_dataclass(start) and not isinstance(start, type):
            start = replace(start, options=options)
        else:
            raise MalformedInput("This position cannot be given other options.")
        return self.showing(Game(start, self.opening))

    # Taps.

    def on_square(self, name: str) -> Self:
        square, state = self._square(name), self.state
        if self.held and f"{self.held}-{square}" in state.actions():
            return self.play(f"{self.held}-{square}")
        there = figures(state).get(square)
        is_ours = there is not None and there.side is state.turn
        has_paths = any(len(path) == 2 for path in self._taps().values())
        if square not in state.actions() and is_ours and has_paths:
            return replace(self, held="" if square == self.held else square)
        return self.play(f"{self.held}-{square}" if self.held else square)

    def on_drag(self, path: str) -> Self:
        start, _, end = path.partition(" ")
        return self.play(f"{self._square(start)}-{self._square(end)}")

    def _square(self, name: str) -> Square:
        if self._grid is None:
            raise MalformedInput("This game has no squares.")
        return self._grid.square(name)

    def _taps(self) -> dict[Any, Sequence[Square]]:
        """The squares of each open step that is made on the board."""
        return {step: path for step in self.state.actions() if (path := self.squares_of(step))}

    def squares_of(self, step: Step) -> Sequence[Square]:
        path = str(step).split("-", 1)
        return path if self._grid and self._grid.xy.keys() >= set(path) else []

    # Drawing.

    def picture(self, live: bool = True) -> h.Node:
        if self._grid is None:
            return h.pre(".position", translate="no")[str(self.state)]
        is_readers = live and not (self.ahead or self.opponent_to_act)
        taps = self._taps() if is_readers else {}
        movable = {path[0] for path in taps.values() if len(path) == 2}
        return plain_picture(self.game.states, self.pointing(self._marks(taps)), movable, live=live)

    def _marks(self, taps: dict[Any, Sequence[Square]]) -> dict[Square, Cell]:
        state, standing = self.state, self.state.pieces()
        recent = self.game.steps[self.recent_from() :]
        marks = {at: Cell("trail") for step in recent for at in self.squares_of(step)}
        if self.held:
            marks[self.held] = Cell("selected", label="picked up")
        for step, (*start, end) in taps.items():
            if start == ([self.held] if self.held else []):
                note = state.note(step)
                style = "target" if end in standing else "zone" if note else "legal"
                marks[end] = Cell(style, note, "open")
        return marks

    def notes(self) -> h.Node:
        return self._grid is not None and legend(self.state)

    def choices(self) -> h.Node:
        taps = self._taps()
        others = (step for step in self.state.actions() if step not in taps)
        return [button(_named(str(step)), f"step:{step}") for step in others]


def _named(step: str) -> str:
    return step.capitalize() if step.isalpha() and step.islower() else step
