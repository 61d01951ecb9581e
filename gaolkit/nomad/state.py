"""A combat part of the way through its casualties."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from gaolkit.core import Die, Distribution, IllegalStep, Line, Roll, Side
from gaolkit.core.checks import several
from gaolkit.core.dice import faces_of, rolls
from gaolkit.core.registry import drawn
from gaolkit.nomad import carrying, narration, retreats, selection
from gaolkit.nomad.amounts import Amount, tidy
from gaolkit.nomad.combat import Combat
from gaolkit.nomad.fates import DECIDED_BY, DESTROYED, SELECTOR, Fate, Stage
from gaolkit.nomad.options import Options
from gaolkit.nomad.prices import Result, casualty_points
from gaolkit.nomad.steps import (
    Action,
    Announce,
    Answer,
    Carry,
    Lose,
    Retreat,
    Select,
    Step,
    parse_step,
)
from gaolkit.nomad.tables import POINTS_DIE
from gaolkit.nomad.units import Unit


class Totals(NamedTuple):
    """What a selection has done. Carried units are not counted as retreated."""

    destroyed: int
    """Printed CF, whatever the ground and whichever factor was paid for."""
    retreated: int
    disrupted: int


class State(NamedTuple):
    """A frozen, hashable position. Get one from `arrange` or `parse_position`.

    White is the selecting player and Black is the owner. Nobody wins.
    """

    combat: Combat
    roll: int | None
    selected: tuple[Result | None, ...]
    fates: tuple[Fate, ...]
    places: tuple[str, ...]
    """For each unit "here", or the way that it went."""
    decisions: tuple[Action, ...]
    """The announcement and every step since."""

    @property
    def options(self) -> Options:
        return self.combat.options

    @property
    def units(self) -> tuple[Unit, ...]:
        return self.combat.units

    @property
    def points(self) -> int | None:
        """The casualty points, once they are known."""
        if self.combat.total is None or self.roll is None:
            return self.combat.points
        return casualty_points(self.combat.total, self.roll)

    @property
    def spent(self) -> Amount:
        pairs = zip(self.combat.prices, self.selected, strict=True)
        return tidy(sum(prices.of(result) for prices, result in pairs if result))

    @property
    def unspent(self) -> Amount:
        return tidy((self.points or 0) - self.spent)

    @property
    def totals(self) -> Totals:
        return Totals(
            sum(self.units[index].cf for index in self.having(*DESTROYED)),
            self.fates.count(Fate.RETREATED),
            self.fates.count(Fate.DISRUPTED),
        )

    def having(self, *fates: Fate) -> list[int]:
        """The indexes in `units` of those with one of these fates."""
        return [index for index, fate in enumerate(self.fates) if fate in fates]

    def standing_in(self, place: str) -> list[int]:
        """The indexes in `units` of the survivors that are "here", or went a certain way."""
        pairs = enumerate(zip(self.places, self.fates, strict=True))
        return [index for index, (at, fate) in pairs if at == place and fate not in DESTROYED]

    def room(self, way: str) -> int:
        """How many more units a neighbour can take."""
        return self.combat.room(way) - self.places.count(way)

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
    def is_over(self) -> bool:
        return self.stage is Stage.OVER

    @property
    def is_chance(self) -> bool:
        """Whether the next step is a roll."""
        return self.points is None

    @property
    def to_act(self) -> Side | None:
        """Who must choose; None for the roll and once all is settled."""
        return DECIDED_BY.get(self.stage)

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

    def dice(self) -> tuple[Die, ...]:
        """The dice to pick up for the next roll."""
        return (Die(POINTS_DIE, SELECTOR, "Casualty points"),) if self.is_chance else ()

    def step_for(self, faces: Sequence[int]) -> Roll:
        """The step that a real die showing this face stands for."""
        return Roll(several(faces, "Faces"))

    def parse_step(self, text: str) -> Step:
        return parse_step(text)

    def apply(self, step: Step | str) -> State:
        """The position after a step, given as an object or in notation."""
        step = parse_step(step) if isinstance(step, str) else step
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

    def prompt(self) -> Line:
        """What has to be done next, or the result."""
        return narration.prompt(self)

    def narrate(self, step: Step | str) -> Sequence[Line]:
        """What a legal step does here."""
        return narration.narrate(self, parse_step(step) if isinstance(step, str) else step)

    def __str__(self) -> str:
        from gaolkit.nomad.notation import position_text  # which needs this class to parse

        return position_text(self)

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return drawn(self)

    # For the modules that hold the rules.

    def _out_of_turn(self) -> IllegalStep:
        line = self.prompt()
        return IllegalStep(line.rule, line.text if self.is_over else f"Not now. {line.text}")

    def _index_of(self, number: int) -> int:
        if type(number) is not int or not 1 <= number <= len(self.units):
            raise IllegalStep("ng-select", f"The stack's units run from #1 to #{len(self.units)}.")
        return number - 1

    def _after(self, step: Action, index: int, fate: Fate, place: str | None = None) -> State:
        fates, places = list(self.fates), list(self.places)
        fates[index], places[index] = fate, place or places[index]
        return self._replace(
            fates=tuple(fates), places=tuple(places), decisions=(*self.decisions, step)
        )
