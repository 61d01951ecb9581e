"""A panel with one figure, which the reader puts anywhere on the board."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Self

from gaolkit.core.grid import Grid, Square, moved_onto
from gaolkit.panels.panel import Panel


@dataclass(frozen=True)
class OnASquare(Panel):
    square: Square = "d4"

    @property
    @abstractmethod
    def grid(self) -> Grid:
        """The board that the options ask for."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "square", self.grid.square(self.square))

    def with_options(self, options: Any) -> Self:
        (square,) = moved_onto([self.square], self.grid, options.board)
        changes: dict[str, Any] = {"square": square, "options": options}
        return replace(self, **changes)

    def on_square(self, name: str) -> Self:
        return replace(self, square=name)

    def on_drag(self, path: str) -> Self:
        return self.on_square(path.rpartition(" ")[2])
