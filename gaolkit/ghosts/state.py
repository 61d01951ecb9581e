"""A position in a battle of Commanding Ghosts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from gaolkit.ghosts.engine import command
from gaolkit.ghosts.engine.phase import Phase
from gaolkit.ghosts.engine.position import Position
from gaolkit.ghosts.engine.steps import Chance
from gaolkit.ghosts.text import narration
from gaolkit.ghosts.text.position_text import position_text
from gaolkit.kit.rules import Distribution, Side


class State(Position):
    """A frozen, hashable position. Get one from `new_game`, `arrange` or `parse_position`.

    In a melee or under fire, the player `to_act` may not be the one whose turn it is.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def phase(self) -> Phase: ...

    @property
    def winner(self) -> Side | None:
        return command.victor(self) if self.is_over else None

    def chances(self) -> Distribution[Chance]:  # type: ignore[override]  # not only `Roll`
        return self.phase.chances(self)

    def step_for(self, faces: Sequence[int]) -> Chance:  # type: ignore[override]
        """The step that real dice stand for, such as their best face or their successes."""
        return self.phase.step_for(self, faces)

    prompt = narration.prompt
    _events = narration.events
    __str__ = __repr__ = position_text

    def _end_action(self) -> Self:
        return command.finish_action(self)
