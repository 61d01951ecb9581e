"""A position whose pieces are units: frozen dataclasses of the game's own."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Self

from gaolkit.core.errors import MalformedInput
from gaolkit.core.grid import Square
from gaolkit.core.position import Figure, Position
from gaolkit.core.sides import Side


@dataclass(frozen=True)
class UnitPosition(Position):
    """Declare `units` again with your own class, which needs the fields `side` and `place`."""

    units: tuple[Any, ...] = ()

    @abstractmethod
    def figure(self, unit: Any) -> Figure:
        """How the board shows a unit."""

    def on(self, place: Square) -> Any:
        """The unit on a square, or None."""
        return next((unit for unit in self.units if unit.place == place), None)

    def units_of(self, side: Side) -> list[Any]:
        return [unit for unit in self.units if unit.side is side]

    def changing(self, unit: Any, **changes: Any) -> Self:
        """The position with some fields of one unit changed."""
        units = (replace(each, **changes) if each == unit else each for each in self.units)
        return replace(self, units=tuple(units))

    def without(self, unit: Any) -> Self:
        return replace(self, units=tuple(each for each in self.units if each != unit))

    def pieces(self) -> dict[Square, Figure]:
        return {unit.place: self.figure(unit) for unit in self.units}

    def check_legal(self) -> None:
        super().check_legal()
        for unit in self.units:
            if self.on(unit.place) is not unit:
                raise MalformedInput(f"Two units cannot share {unit.place}.")
