"""The facts of a position, and how the phases build the next one."""

from abc import abstractmethod
from typing import Any, NamedTuple, Self, TypeVar

from gaolkit.gaol72.engine.options import Options
from gaolkit.gaol72.engine.setup import Setup
from gaolkit.gaol72.engine.steps import NOTATION, Action, Step
from gaolkit.kit.rules import Phase, Square, remade
from gaolkit.kit.warbands import Mustered


class Terrain(NamedTuple):
    objectives: frozenset[Square] = frozenset()
    obstructions: frozenset[Square] = frozenset()

    def on(self, square: Square) -> str:
        """What lies on a square: "objective", "obstruction" or nothing."""
        if square in self.objectives:
            return "objective"
        return "obstruction" if square in self.obstructions else ""


class _Fields(NamedTuple):
    setup: Setup
    places: tuple[str, ...]
    """Each mini's square, or "slain" or "fled", or "reserve" before it is deployed."""
    terrain: Terrain
    claims: tuple[frozenset[Square], frozenset[Square]]
    """The objectives that each side was the last to stand on."""
    round: int
    acted: frozenset[int]
    """The minis that have been activated this round, including any that is acting now."""
    phase: Phase[Any, Action]


class Position(_Fields, Mustered[Action]):
    """All of a `State` that the rules are written against."""

    __slots__ = ()

    @property
    def options(self) -> Options:
        return self.setup.options

    def parse_step(self, text: str) -> Step:
        return NOTATION.read(text, self.setup.board)

    # The phases build each next position with these. They check nothing.

    def _activating(self, mini: int, phase: Phase[Any, Action]) -> Self:
        return remade(
            type(self), (self[0], self[1], self[2], self[3], self[4], self[5] | {mini}, phase)
        )

    def _moving(self, mini: int, square: Square) -> Self:
        moved = self._placing(mini, square)
        if square not in self.terrain.objectives:
            return moved
        side = self.setup.side_of[mini]
        ours, theirs = self.claims[side] | {square}, self.claims[side.other] - {square}
        return moved._replace(claims=side.pair(ours, theirs))

    @abstractmethod
    def _end_activation(self, mini: int) -> Self:
        """Go on to whoever acts next. `State` closes that loop."""


P = TypeVar("P", bound=Position)
