"""The kinds of phase in Gaol28, and the places that are not squares."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from gaolkit.core import Side, phase
from gaolkit.core.muster import RESERVE as RESERVE
from gaolkit.gaol28.steps import Action

if TYPE_CHECKING:
    from gaolkit.gaol28.state import State

ETHER = "ether"


class Phase(phase.Phase["State", Action]):
    """A phase in which the player whose turn it is makes a choice."""

    __slots__ = ()

    def to_act(self, state: State) -> Side | None:
        return state.active


AnyPhase: TypeAlias = phase.Phase["State", Action]
DicePhase: TypeAlias = phase.DicePhase["State", Action]
