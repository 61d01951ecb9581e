"""Holding objectives, and who wins: g72-end."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gaolkit.core import IllegalStep, Side
from gaolkit.core.grid import Square
from gaolkit.core.sides import BLACK, WHITE
from gaolkit.gaol72.phase import Phase
from gaolkit.gaol72.steps import Step

if TYPE_CHECKING:
    from gaolkit.gaol72.state import State


@dataclass(frozen=True, slots=True)
class Over(Phase):
    is_over = True
    rule = "g72-end"

    def apply(self, state: State, step: Step) -> State:
        raise IllegalStep(self.rule, "The game is over.")


def held(state: State, side: Side) -> frozenset[Square]:
    """The objectives that would count for `side` if the game ended now."""
    claimed = state.claims[side]
    return claimed if state.options.holding == "last" else claimed.intersection(state.places)


def leader(state: State) -> Side | None:
    lead = state.score(WHITE) - state.score(BLACK)
    return None if lead == 0 else WHITE if lead > 0 else BLACK
