"""A panel with one figure, which the reader puts anywhere on the board."""

from dataclasses import dataclass, replace
from typing import Any, Self

from gaolkit.core.grid import Grid, Square, moved_onto
from gaolkit.panels.controls.calculator import Calculator


@dataclass(frozen=True)
class OnASquare(Calculator):
    square: Square = "d4"

    @property
    def grid(self) -> Grid:
        """The `board` of its options."""
        board: Grid = vars(self)["options"].board
        return board

    def __post_init__(self) -> None:
        object.__setattr__(self, "square", self.grid.square(self.square))

    def with_options(self, options: Any) -> Self:
        (square,) = moved_onto([self.square], self.grid, options.board)
        return Calculator.with_options(replace(self, square=square), options)

    def on_square(self, name: str) -> Self:
        return replace(self, square=name)

    def on_drag(self, path: str) -> Self:
        return self.on_square(path.rpartition(" ")[2])
