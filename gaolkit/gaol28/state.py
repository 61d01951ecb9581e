"""A position in a game of Gaol28."""

from typing import Self

from gaolkit.gaol28.engine import collection
from gaolkit.gaol28.engine.activation import CHOOSING
from gaolkit.gaol28.engine.position import Position
from gaolkit.gaol28.engine.turns import is_last
from gaolkit.gaol28.text import narration
from gaolkit.gaol28.text.position_text import position_text
from gaolkit.kit.rules import Side


class State(Position):
    """A frozen, hashable position. Get one from `new_game`, `arrange` or `parse_position`."""

    __slots__ = ()

    @property
    def winner(self) -> Side | None:
        """None for a draw and until the game is over."""
        return collection.leader(self) if self.is_over else None

    prompt = narration.prompt
    _events = narration.events
    __str__ = __repr__ = position_text

    def _end_turn(self) -> Self:
        return self._next_turn(collection.Collecting(self.first) if is_last(self) else CHOOSING)
