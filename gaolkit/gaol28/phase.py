"""A phase is the part of the rules that a position is waiting on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from gaolkit.core import Die, Distribution, IllegalStep, Roll, Side
from gaolkit.core.dice import rolls
from gaolkit.gaol28.steps import Action, Step

if TYPE_CHECKING:
    from gaolkit.gaol28.state import State

ETHER = "ether"
RESERVE = "reserve"
"""Where a fighter waits to be deployed."""


class Phase:
    """A phase in which the player whose turn it is makes a choice."""

    __slots__ = ()
    is_chance: ClassVar[bool] = False
    is_over: ClassVar[bool] = False
    rule: ClassVar[str]

    def to_act(self, state: State) -> Side | None:
        return state.active

    def actions(self, state: State) -> Sequence[Action]:
        return ()

    def dice(self, state: State) -> tuple[Die, ...]:
        return ()

    def chances(self, state: State) -> Distribution[Roll]:
        raise IllegalStep(self.rule, "There is nothing to roll now.")

    def apply(self, state: State, step: Step) -> State:
        raise NotImplementedError


class DicePhase(Phase):
    """A phase that waits for a roll."""

    __slots__ = ()
    is_chance = True

    def to_act(self, state: State) -> None:
        return None

    def sizes(self, state: State) -> tuple[int, ...]:
        return tuple(die.sides for die in self.dice(state))

    def chances(self, state: State) -> Distribution[Roll]:
        return rolls(*self.sizes(state))
