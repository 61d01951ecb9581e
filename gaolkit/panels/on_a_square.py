"""A panel with one figure, which the reader puts anywhere on the board."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from gaolkit.core.grid import Grid, Square
from gaolkit.panels.panel import Panel


@dataclass(frozen=True)
class OnASquare(Panel):
    square: Square = "d4"

    grid: ClassVar[Grid]

    def __post_init__(self) -> None:
        object.__setattr__(self, "square", self.grid.square(self.square))

    def on_square(self, name: str) -> Self:
        return replace(self, square=name)

    def on_drag(self, path: str) -> Self:
        return self.on_square(path.rpartition(" ")[2])
