"""A position in a game of Gaol28."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

from gaolkit.gaol28.engine import collection
from gaolkit.gaol28.engine.activation import CHOOSING
from gaolkit.gaol28.engine.position import Position
from gaolkit.gaol28.engine.steps import Step
from gaolkit.gaol28.engine.turns import is_last
from gaolkit.gaol28.text import narration
from gaolkit.gaol28.text.position_text import position_text
from gaolkit.kit.rules import Line, Side


class State(Position):
    """A frozen, hashable position. Get one from `new_game`, `arrange` or `parse_position`."""

    __slots__ = ()

    @property
    def winner(self) -> Side | None:
        """None for a draw and until the game is over."""
        return collection.leader(self) if self.is_over else None

    def prompt(self) -> Line:
        """What has to be done next, or the result."""
        return narration.prompt(self)

    def narrate(self, step: Step | str) -> Sequence[Line]:
        """What a legal step does here."""
        return narration.narrate(self, self.parse_step(step) if isinstance(step, str) else step)

    def __str__(self) -> str:
        return position_text(self)

    def _end_turn(self) -> Self:
        return self._next_turn(collection.Collecting(self.first) if is_last(self) else CHOOSING)
