"""The facts of a position, and how the phases build the next one."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from gaolkit.gaol28.engine.options import Options
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.steps import Action, Step, parse_step
from gaolkit.kit.rules import OTHER, Phase, Phased, Side
from gaolkit.kit.warbands import RESERVE

ETHER = "ether"

AnyPhase: TypeAlias = Phase[Any, Action]

_make = tuple.__new__  # several times faster than a named tuple's own constructor


class _Fields(NamedTuple):
    setup: Setup
    places: tuple[str, ...]
    """Each fighter's square, or "ether", or "reserve" before it is deployed."""
    debts: tuple[int, int]
    turn: int
    """How many turns have been finished, counting both players'."""
    first: Side
    """Who starts. It means nothing until the second roll-off."""
    phase: AnyPhase


class Position(Phased[Action], _Fields):
    """All of a `State` that the rules are written against."""

    __slots__ = ()

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def active(self) -> Side:
        """Whose turn it is."""
        return OTHER[self.first] if self.turn & 1 else self.first

    def score(self, side: Side) -> int:
        """What a side's fighters on the board are worth."""
        return sum(self.setup.score_of[fighter] for fighter in self.on_board(side))

    def on_board(self, side: Side) -> list[int]:
        """The indexes in `setup.fighters` and `places` of a side's fighters on the board."""
        places = self.places
        return [f for f in self.setup.members[side] if places[f] not in (ETHER, RESERVE)]

    def parse_step(self, text: str) -> Step:
        return parse_step(text, self.setup.board)

    def apply(self, step: Step | str) -> Self:
        """The position after a step, given as an object or in notation."""
        after: Self = self.phase.apply(
            self, self.parse_step(step) if isinstance(step, str) else step
        )
        return after

    # The phases build each next position with these. They check nothing.

    def _entering(self, phase: AnyPhase) -> Self:
        return _make(type(self), (self[0], self[1], self[2], self[3], self[4], phase))

    def _next_turn(self, phase: AnyPhase) -> Self:
        return _make(type(self), (self[0], self[1], self[2], self[3] + 1, self[4], phase))

    def _placing(self, fighter: int, place: str) -> Self:
        places = list(self.places)
        places[fighter] = place
        return _make(type(self), (self[0], tuple(places), self[2], self[3], self[4], self[5]))

    def _owing(self, side: Side, more: int) -> Self:
        white, black = self.debts
        return self._replace(debts=(white, black + more) if side else (white + more, black))

    @abstractmethod
    def _end_turn(self) -> Self:
        """Go on to the next turn, or to the collection. `State` closes that loop."""


P = TypeVar("P", bound=Position)
