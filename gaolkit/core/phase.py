"""A phase is the part of the rules that a position is waiting on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from gaolkit.core.checks import several
from gaolkit.core.dice import ROLL_OFF, ROLL_OFF_DICE, Die, Roll, rolls
from gaolkit.core.distribution import Distribution
from gaolkit.core.errors import IllegalStep
from gaolkit.core.game import Line
from gaolkit.core.sides import Side
from gaolkit.core.text.showing import as_html

S = TypeVar("S")
A = TypeVar("A")

remade: Callable[[type[S], Iterable[Any]], S] = tuple.__new__  # type: ignore[assignment]
"""A named tuple from its fields, several times faster than by its own constructor."""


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


class BaseState(Generic[A]):
    """The base of a position that is a named tuple, and whose steps `A` are objects.

    A game supplies the methods that are declared here, and the rest of `GameState`.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        def __iter__(self) -> Iterator[Any]: ...
        def parse_step(self, text: str) -> A | Roll: ...
        def apply(self, step: A | Roll | str) -> Self: ...
        def dice(self) -> tuple[Die, ...]: ...
        def prompt(self) -> Line: ...
        def _events(self, step: Any, after: Self) -> Iterable[Line]: ...
        @property
        def is_over(self) -> bool: ...

    def narrate(self, step: A | Roll | str) -> list[Line]:
        """What a legal step does here. The first line has any dice, and the last any result."""
        played = self.parse_step(step) if isinstance(step, str) else step
        after = self.apply(played)
        lines = list(self._events(played, after))
        if isinstance(played, Roll):
            lines[0] = lines[0]._replace(dice=tuple(zip(self.dice(), played.faces, strict=True)))
        return [*lines, after.prompt()] if after.is_over else lines

    def step_for(self, faces: Sequence[int]) -> Roll:
        """The step that real dice showing these faces stand for."""
        return Roll(several(faces, "Faces"))

    _repr_html_ = as_html


class Phased(BaseState[A]):
    """A position that leaves it to its last field, `phase`, to say what can happen next."""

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

    def apply(self, step: A | Roll | str) -> Self:
        """The position after a step, given as an object or in notation."""
        after: Self = self.phase.apply(
            self, self.parse_step(step) if isinstance(step, str) else step
        )
        return after

    def _entering(self, phase: Phase[Any, A]) -> Self:
        """How a phase builds the next position. It checks nothing."""
        fields = list(self)
        fields[-1] = phase
        return remade(type(self), fields)
