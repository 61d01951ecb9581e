"""The facts of a position, and how the phases build the next one."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from gaolkit.ghosts.engine.options import Options
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.stacks import Stack, activated, minus, plus
from gaolkit.ghosts.engine.steps import NOTATION, Step
from gaolkit.kit.rules import BLACK, WHITE, Phase, Phased, Side, Square

Placed: TypeAlias = tuple[tuple[Square, Stack], ...]


class _Fields(NamedTuple):
    setup: Setup
    placed: tuple[Placed, Placed]
    """Each side's stacks, in the order of their squares' names."""
    turn: int
    """How many turns have been finished, counting both players'."""
    first: Side
    actions_left: int
    """Not counting one that is under way."""
    unfought: tuple[Square, ...]
    """The contested squares that have yet to start their melee in this action."""
    phase: Phase[Any, Step]


class Position(_Fields, Phased[Any]):
    """All of a `State` that the rules are written against."""

    __slots__ = ()

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def active(self) -> Side:
        """Whose turn it is."""
        return self.first.other if self.turn & 1 else self.first

    @property
    def turn_number(self) -> int:
        """Which of their own turns the active player is on, from 1."""
        return self.turn // 2 + 1

    def stacks(self, side: Side) -> dict[Square, Stack]:
        """A side's figures by square. `setup.troop(side, figure)` gives a figure's values."""
        return dict(self.placed[side])

    def stack(self, side: Side, square: Square) -> Stack:
        return self.stacks(side).get(square, ())

    def figures(self, side: Side) -> Stack:
        """All that a side has on the board."""
        return plus((), [figure for _, stack in self.placed[side] for figure in stack])

    def leaders(self, side: Side) -> int:
        return self.setup.leaders(side, self.figures(side))

    def score(self, side: Side) -> int:
        """The size of a side's army: gh-victory."""
        return self.setup.size(side, self.figures(side))

    def contested(self) -> tuple[Square, ...]:
        """The squares that hold both sides."""
        black = self.stacks(BLACK)
        return tuple(square for square, _ in self.placed[WHITE] if square in black)

    def parse_step(self, text: str) -> Step:
        return NOTATION.read(text, self.setup.board)

    # The phases build each next position with these. They check nothing.

    def _with_stacks(self, side: Side, stacks: dict[Square, Stack]) -> Self:
        ours = tuple(sorted(item for item in stacks.items() if item[1]))
        return self._replace(placed=side.pair(ours, self.placed[side.other]))

    def _adding(self, side: Side, square: Square, figures: Stack) -> Self:
        stacks = self.stacks(side)
        return self._with_stacks(side, stacks | {square: plus(stacks.get(square, ()), figures)})

    def _removing(self, side: Side, square: Square, figures: Stack) -> Self:
        stacks = self.stacks(side)
        return self._with_stacks(side, stacks | {square: minus(stacks.get(square, ()), figures)})

    def _activating(self, square: Square, figures: Stack, end: Square) -> Self:
        """Count an activation against figures, and leave them on `end`."""
        side = self.active
        return self._removing(side, square, figures)._adding(side, end, activated(figures))

    @abstractmethod
    def _end_action(self) -> Self:
        """Go on to the next action or turn. `State` closes that loop."""


P = TypeVar("P", bound=Position)
