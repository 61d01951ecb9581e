"""The facts of a position, and how the phases build the next one."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, NamedTuple, Self, TypeVar

from gaolkit.gaol72.engine.options import Options
from gaolkit.gaol72.engine.setup import Setup
from gaolkit.gaol72.engine.steps import Action, Step, parse_step
from gaolkit.kit.rules import Phase, Phased, Side, Square

_make = tuple.__new__  # several times faster than a named tuple's own constructor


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
    terrain: Terrain
    places: tuple[str, ...]
    """Each mini's square, or "slain" or "fled", or "reserve" before it is deployed."""
    claims: tuple[frozenset[Square], frozenset[Square]]
    """The objectives that each side was the last to stand on."""
    round: int
    acted: frozenset[int]
    """The minis that have been activated this round, including any that is acting now."""
    phase: Phase[Any, Action]


class Position(Phased[Action], _Fields):
    """All of a `State` that the rules are written against."""

    __slots__ = ()

    @property
    def options(self) -> Options:
        return self.setup.options

    def on_board(self, side: Side) -> list[int]:
        """The indexes in `setup.minis` and `places` of a side's minis on the board."""
        places, board = self.places, self.setup.board
        return [mini for mini in self.setup.members[side] if places[mini] in board.xy]

    def parse_step(self, text: str) -> Step:
        return parse_step(text, self.setup.board)

    def apply(self, step: Step | str) -> Self:
        """The position after a step, given as an object or in notation."""
        after: Self = self.phase.apply(
            self, self.parse_step(step) if isinstance(step, str) else step
        )
        return after

    # The phases build each next position with these. They check nothing.

    def _entering(self, phase: Phase[Any, Action]) -> Self:
        return _make(type(self), (self[0], self[1], self[2], self[3], self[4], self[5], phase))

    def _activating(self, mini: int, phase: Phase[Any, Action]) -> Self:
        return _make(
            type(self), (self[0], self[1], self[2], self[3], self[4], self[5] | {mini}, phase)
        )

    def _moving(self, mini: int, square: Square) -> Self:
        moved = self._placing(mini, square)
        if square not in self.terrain.objectives:
            return moved
        white, black = (claimed - {square} for claimed in self.claims)
        if self.setup.side_of[mini] is Side.WHITE:
            return moved._replace(claims=(white | {square}, black))
        return moved._replace(claims=(white, black | {square}))

    def _placing(self, mini: int, place: str) -> Self:
        places = list(self.places)
        places[mini] = place
        return _make(
            type(self), (self[0], self[1], tuple(places), self[3], self[4], self[5], self[6])
        )

    @abstractmethod
    def _end_activation(self, mini: int) -> Self:
        """Go on to whoever acts next. `State` closes that loop."""


P = TypeVar("P", bound=Position)
