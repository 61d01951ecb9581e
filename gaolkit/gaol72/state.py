"""A position in a game of Gaol72."""

from typing import Self

from gaolkit.gaol72.engine import objectives, speed_steps
from gaolkit.gaol72.engine.position import Position
from gaolkit.gaol72.text import narration
from gaolkit.gaol72.text.position_text import position_text
from gaolkit.kit.rules import Side


class State(Position):
    """A frozen, hashable position. Get one from `new_game`, `arrange` or `parse_position`."""

    __slots__ = ()

    @property
    def winner(self) -> Side | None:
        """None for a draw and until the game is over."""
        return objectives.leader(self) if self.is_over else None

    @property
    def actor(self) -> int | None:
        """The mini whose activation is under way."""
        return speed_steps.actor(self)

    @property
    def speed(self) -> int | None:
        """The Speed step that is being played; None before the first round and after the last."""
        return speed_steps.speed(self)

    def score(self, side: Side) -> int:
        """How many objectives a side holds."""
        return len(objectives.held(self, side))

    prompt = narration.prompt
    _events = narration.events
    __str__ = __repr__ = position_text

    def _end_activation(self, mini: int) -> Self:
        return speed_steps.finish(self, mini)
