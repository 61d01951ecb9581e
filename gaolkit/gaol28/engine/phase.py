"""The kinds of phase in Gaol28, and the places that are not squares."""

from typing import TypeAlias

from gaolkit.gaol28.engine.position import ETHER as ETHER
from gaolkit.gaol28.engine.position import AnyPhase as AnyPhase
from gaolkit.gaol28.engine.position import Position
from gaolkit.gaol28.engine.steps import Action
from gaolkit.kit import rules
from gaolkit.kit.rules import Side
from gaolkit.kit.warbands import RESERVE as RESERVE


class Phase(rules.Phase[Position, Action]):
    """A phase in which the player whose turn it is makes a choice."""

    __slots__ = ()

    def to_act(self, state: Position) -> Side | None:
        return state.active


DicePhase: TypeAlias = rules.DicePhase[Position, Action]
