"""A phase is the part of the rules that a position is waiting on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from gaolkit.core.checks import several
from gaolkit.core.dice import ROLL_OFF, ROLL_OFF_DICE, Die, Roll, rolls
from gaolkit.core.distribution import Distribution
from gaolkit.core.errors import IllegalStep
from gaolkit.core.showing import drawn_by
from gaolkit.core.sides import Side

S = TypeVar("S")
A = TypeVar("A")


class Phase(ABC, Generic[S, A]):
    """A phase of positions `S`, in which a player chooses among actions `A`."""

    __slots__ = ()
    is_chance: ClassVar[bool] = False
    is_over: ClassVar[bool] = False
    rule: ClassVar[str]

    def to_act(self, state: S) -> Side | None:
        return None

    def actions(self, state: S) -> Sequence[A]:
        return ()

    def dice(self, state: S) -> tuple[Die, ...]:
        return ()

    def chances(self, state: S) -> Distribution[Any]:
        raise IllegalStep(self.rule, "There is nothing to roll now.")

    @abstractmethod
    def apply(self, state: S, step: A | Roll) -> S:
        """The position after a step. An illegal one raises `IllegalStep`."""


class DicePhase(Phase[S, A]):
    """A phase that waits for a roll."""

    __slots__ = ()
    is_chance = True

    @abstractmethod
    def dice(self, state: S) -> tuple[Die, ...]:
        """The dice to pick up."""

    def sizes(self, state: S) -> tuple[int, ...]:
        return tuple(die.sides for die in self.dice(state))

    def chances(self, state: S) -> Distribution[Roll]:
        return rolls(*self.sizes(state))


class RollingOff(DicePhase[S, A]):
    __slots__ = ()

    def dice(self, state: S) -> tuple[Die, ...]:
        return ROLL_OFF_DICE

    def chances(self, state: S) -> Distribution[Roll]:
        return ROLL_OFF


def no_words(*unforeseen: object) -> AssertionError:
    """What a prompt, a narration or a notation raises on meeting a case that it leaves out."""
    return AssertionError(f"No words are written for {' and '.join(map(repr, unforeseen))}.")


class Phased(Generic[A]):
    """A position that leaves it to its `phase` to say what can happen next."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def phase(self) -> Phase[Any, A]: ...

    @property
    def is_over(self) -> bool:
        return self.phase.is_over

    @property
    def is_chance(self) -> bool:
        """Whether the next step is a roll."""
        return self.phase.is_chance

    @property
    def to_act(self) -> Side | None:
        """Who must choose; None for a roll and once the game is over."""
        return self.phase.to_act(self)

    def actions(self) -> Sequence[A]:
        """The steps open to the player to act."""
        return self.phase.actions(self)

    def chances(self) -> Distribution[Roll]:
        """The steps that the dice can give."""
        return self.phase.chances(self)

    def dice(self) -> tuple[Die, ...]:
        """The dice to pick up for the next roll."""
        return self.phase.dice(self)

    def step_for(self, faces: Sequence[int]) -> Roll:
        """The step that real dice showing these faces stand for."""
        return Roll(several(faces, "Faces"))

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return drawn_by("gaolkit.panels.display.values:position", self)
