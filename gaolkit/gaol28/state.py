"""A position in a game of Gaol28."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gaolkit.core import Line, Side
from gaolkit.core.phase import Phased
from gaolkit.core.sides import OTHER
from gaolkit.gaol28 import collection, narration
from gaolkit.gaol28.options import Options
from gaolkit.gaol28.phase import ETHER, RESERVE, AnyPhase
from gaolkit.gaol28.setup import Setup
from gaolkit.gaol28.steps import Action, Step, parse_step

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


class State(Phased[Action], _Fields):
    """A frozen, hashable position. Get one from `new_game`, `arrange` or `parse_position`."""

    __slots__ = ()

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def active(self) -> Side:
        """Whose turn it is."""
        return OTHER[self.first] if self.turn & 1 else self.first

    @property
    def winner(self) -> Side | None:
        """None for a draw and until the game is over."""
        return collection.leader(self) if self.is_over else None

    def score(self, side: Side) -> int:
        """What a side's fighters on the board are worth."""
        return sum(self.setup.score_of[fighter] for fighter in self.on_board(side))

    def on_board(self, side: Side) -> list[int]:
        """The indexes in `setup.fighters` and `places` of a side's fighters on the board."""
        places = self.places
        return [f for f in self.setup.members[side] if places[f] not in (ETHER, RESERVE)]

    def parse_step(self, text: str) -> Step:
        return parse_step(text, self.setup.board)

    def apply(self, step: Step | str) -> State:
        """The position after a step, given as an object or in notation."""
        after: State = self.phase.apply(
            self, self.parse_step(step) if isinstance(step, str) else step
        )
        return after

    def prompt(self) -> Line:
        """What has to be done next, or the result."""
        return narration.prompt(self)

    def narrate(self, step: Step | str) -> Sequence[Line]:
        """What a legal step does here."""
        return narration.narrate(self, self.parse_step(step) if isinstance(step, str) else step)

    def __str__(self) -> str:
        from gaolkit.gaol28.notation import position_text  # which needs this class to parse

        return position_text(self)

    # The phases build each next position with these. They check nothing.

    def _entering(self, phase: AnyPhase) -> State:
        return _make(State, (self[0], self[1], self[2], self[3], self[4], phase))

    def _next_turn(self, phase: AnyPhase) -> State:
        return _make(State, (self[0], self[1], self[2], self[3] + 1, self[4], phase))

    def _placing(self, fighter: int, place: str) -> State:
        places = list(self.places)
        places[fighter] = place
        return _make(State, (self[0], tuple(places), self[2], self[3], self[4], self[5]))

    def _owing(self, side: Side, more: int) -> State:
        white, black = self.debts
        return self._replace(debts=(white, black + more) if side else (white + more, black))
