"""A position in a game of Gaol72."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gaolkit.core import Line, Side
from gaolkit.core.grid import Square
from gaolkit.core.phase import Phased
from gaolkit.gaol72 import narration, objectives, speed_steps
from gaolkit.gaol72.activation import Acting, Choosing
from gaolkit.gaol72.attack import Attacking, Fleeing, Saving
from gaolkit.gaol72.options import Options
from gaolkit.gaol72.phase import Phase
from gaolkit.gaol72.setup import Setup
from gaolkit.gaol72.steps import Action, Step, parse_step
from gaolkit.gaol72.terrain import Terrain

_make = tuple.__new__  # several times faster than a named tuple's own constructor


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
    phase: Phase


class State(Phased[Action], _Fields):
    """A frozen, hashable position. Get one from `new_game`, `arrange` or `parse_position`."""

    __slots__ = ()

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def winner(self) -> Side | None:
        """None for a draw and until the game is over."""
        return objectives.leader(self) if self.is_over else None

    @property
    def actor(self) -> int | None:
        """The mini whose activation is under way."""
        match self.phase:
            case Acting(mini) | Attacking(mini):
                return mini
            case Saving(attack) | Fleeing(attack):
                return attack.attacker
        return None

    @property
    def speed(self) -> int | None:
        """The Speed step that is being played; None before the first round and after the last."""
        if isinstance(self.phase, Choosing | speed_steps.RollingForStep):
            return self.setup.minis[speed_steps.ready(self)[0]].speed
        return None if self.actor is None else self.setup.minis[self.actor].speed

    def score(self, side: Side) -> int:
        """How many objectives a side holds."""
        return len(objectives.held(self, side))

    def on_board(self, side: Side) -> list[int]:
        """The indexes in `setup.minis` and `places` of a side's minis on the board."""
        places, board = self.places, self.setup.board
        return [mini for mini in self.setup.members[side] if places[mini] in board.xy]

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
        from gaolkit.gaol72.notation import position_text  # which needs this class to parse

        return position_text(self)

    # The phases build each next position with these. They check nothing.

    def _entering(self, phase: Phase) -> State:
        return _make(State, (self[0], self[1], self[2], self[3], self[4], self[5], phase))

    def _activating(self, mini: int, phase: Phase) -> State:
        return _make(State, (self[0], self[1], self[2], self[3], self[4], self[5] | {mini}, phase))

    def _moving(self, mini: int, square: Square) -> State:
        moved = self._placing(mini, square)
        if square not in self.terrain.objectives:
            return moved
        white, black = (claimed - {square} for claimed in self.claims)
        if self.setup.side_of[mini] is Side.WHITE:
            return moved._replace(claims=(white | {square}, black))
        return moved._replace(claims=(white, black | {square}))

    def _placing(self, mini: int, place: str) -> State:
        places = list(self.places)
        places[mini] = place
        return _make(State, (self[0], self[1], tuple(places), self[3], self[4], self[5], self[6]))
