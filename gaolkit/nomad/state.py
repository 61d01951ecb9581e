"""A combat part of the way through its casualties."""

from __future__ import annotations

from collections.abc import Sequence

from gaolkit.kit.rules import Distribution, IllegalStep, Roll, faces_of, rolls
from gaolkit.nomad.engine import carrying, retreats, selection
from gaolkit.nomad.engine.fates import Fate, Stage
from gaolkit.nomad.engine.position import Position
from gaolkit.nomad.engine.position import Totals as Totals
from gaolkit.nomad.engine.steps import Action, Announce, Answer, Carry, Lose, Retreat, Select, Step
from gaolkit.nomad.engine.tables import POINTS_DIE
from gaolkit.nomad.text import narration
from gaolkit.nomad.text.position_text import position_text


class State(Position):
    """A frozen, hashable position. Get one from `arrange` or `parse_position`.

    White is the selecting player and Black is the owner. Nobody wins.
    """

    __slots__ = ()

    @property
    def stage(self) -> Stage:
        if not self.decisions:
            return Stage.ROLLING if self.points is None else Stage.SELECTING
        if Fate.ASKED in self.fates:
            return Stage.REFUSING
        if Fate.RETREATING in self.fates:
            return Stage.LOSING if retreats.excess(self) else Stage.RETREATING
        return Stage.OVER if carrying.next_load(self) is None else Stage.CARRYING

    @property
    def in_hand(self) -> int | None:
        """The index of the unit being decided for, at the stages that take units in turn."""
        match self.stage:
            case Stage.REFUSING:
                return self.fates.index(Fate.ASKED)
            case Stage.RETREATING:
                return self.fates.index(Fate.RETREATING)
            case Stage.CARRYING:
                return carrying.next_load(self)
        return None

    @property
    def winner(self) -> None:
        return None

    def actions(self) -> Sequence[Action]:
        """The steps open to the player to act."""
        match self.stage:
            case Stage.SELECTING:
                return selection.actions(self)
            case Stage.REFUSING | Stage.LOSING | Stage.RETREATING:
                return retreats.actions(self)
            case Stage.CARRYING:
                return carrying.actions(self)
        return ()

    def chances(self) -> Distribution[Roll]:
        """The steps that the die can give."""
        if not self.is_chance:
            raise IllegalStep("ng-points", "The points are known, so there is nothing to roll.")
        return rolls(POINTS_DIE)

    def apply(self, step: Step | str) -> State:
        """The position after a step, given as an object or in notation."""
        step = self.parse_step(step) if isinstance(step, str) else step
        match self.stage, step:
            case Stage.ROLLING, _:
                return self._replace(roll=faces_of(step, (POINTS_DIE,), "ng-points")[0])
            case Stage.SELECTING, Select():
                return selection.select(self, step)
            case Stage.SELECTING, Announce():
                return retreats.trap(selection.announce(self))
            case Stage.SELECTING, Answer():
                raise IllegalStep("ng-order", "Nobody refuses until every result is announced.")
            case _, Select() | Announce():
                raise IllegalStep("ng-order", "The results have been announced, so they stand.")
            case _, Answer():
                return retreats.answer(self, step)
            case Stage.LOSING, Lose():
                return retreats.lose(self, step)
            case Stage.RETREATING, Retreat():
                return retreats.retreat(self, step)
            case Stage.CARRYING, Carry():
                return carrying.carry(self, step)
        raise self._out_of_turn()

    prompt = narration.prompt
    _events = narration.events
    __str__ = __repr__ = position_text
