"""A position in a battle of Commanding Ghosts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from gaolkit.core import Distribution, Line, Side
from gaolkit.core.grid import Square
from gaolkit.core.phase import Phased
from gaolkit.core.sides import BLACK, WHITE
from gaolkit.ghosts import command, narration
from gaolkit.ghosts.options import Options
from gaolkit.ghosts.phase import Phase
from gaolkit.ghosts.setup import Setup
from gaolkit.ghosts.stacks import Stack, minus, plus
from gaolkit.ghosts.steps import Chance, Step, parse_step

Placed: TypeAlias = tuple[tuple[Square, Stack], ...]


class _Fields(NamedTuple):
    setup: Setup
    placed: tuple[Placed, Placed]
    """Each side's stacks, in the order of their squares' names."""
    turn: int
    """How many turns have been finished, counting both players'."""
    first: Side
    phase: Phase
    actions_left: int = 0
    """Not counting one that is under way."""
    unfought: tuple[Square, ...] = ()
    """The contested squares that have yet to start their melee in this action."""


class State(Phased[Any], _Fields):
    """A frozen, hashable position. Get one from `new_game`, `arrange` or `parse_position`.

    In a melee or under fire, the player `to_act` may not be the one whose turn it is.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def phase(self) -> Phase: ...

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

    @property
    def winner(self) -> Side | None:
        return command.victor(self) if self.is_over else None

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

    def chances(self) -> Distribution[Chance]:  # type: ignore[override]  # not only `Roll`
        return self.phase.chances(self)

    def step_for(self, faces: Sequence[int]) -> Chance:  # type: ignore[override]
        """The step that real dice stand for, such as their best face or their successes."""
        return self.phase.step_for(self, faces)

    def parse_step(self, text: str) -> Step:
        return parse_step(text, self.setup.board)

    def apply(self, step: Step | str) -> State:
        """The position after a step, given as an object or in notation."""
        return self.phase.apply(self, self.parse_step(step) if isinstance(step, str) else step)

    def prompt(self) -> Line:
        return narration.prompt(self)

    def narrate(self, step: Step | str) -> Sequence[Line]:
        return narration.narrate(self, self.parse_step(step) if isinstance(step, str) else step)

    def __str__(self) -> str:
        from gaolkit.ghosts.notation import position_text  # which needs this class to parse

        return position_text(self)

    # The phases build each next position with these. They check nothing.

    def _entering(self, phase: Phase) -> State:
        return self._replace(phase=phase)

    def _with_stacks(self, side: Side, stacks: dict[Square, Stack]) -> State:
        ours = tuple(sorted(item for item in stacks.items() if item[1]))
        return self._replace(placed=(self.placed[0], ours) if side else (ours, self.placed[1]))

    def _adding(self, side: Side, square: Square, figures: Stack) -> State:
        stacks = self.stacks(side)
        return self._with_stacks(side, stacks | {square: plus(stacks.get(square, ()), figures)})

    def _removing(self, side: Side, square: Square, figures: Stack) -> State:
        stacks = self.stacks(side)
        return self._with_stacks(side, stacks | {square: minus(stacks.get(square, ()), figures)})
