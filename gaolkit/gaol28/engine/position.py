"""The facts of a position, and how the phases build the next one."""

from abc import abstractmethod
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from gaolkit.gaol28.engine.options import Options
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.steps import NOTATION, Action, Step
from gaolkit.kit.rules import OTHER, Phase, Side, remade
from gaolkit.kit.warbands import Mustered

ETHER = "ether"

AnyPhase: TypeAlias = Phase[Any, Action]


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


class Position(_Fields, Mustered[Action]):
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

    def parse_step(self, text: str) -> Step:
        return NOTATION.read(text, self.setup.board)

    # The phases build each next position with these. They check nothing.

    def _next_turn(self, phase: AnyPhase) -> Self:
        return remade(type(self), (self[0], self[1], self[2], self[3] + 1, self[4], phase))

    def _owing(self, side: Side, more: int) -> Self:
        return self._replace(debts=side.pair(self.debts[side] + more, self.debts[OTHER[side]]))

    @abstractmethod
    def _end_turn(self) -> Self:
        """Go on to the next turn, or to the collection. `State` closes that loop."""


P = TypeVar("P", bound=Position)
