"""The facts of a combat part of the way through its casualties."""

from abc import abstractmethod
from typing import NamedTuple, Self, TypeVar

from gaolkit.kit.rules import BaseState, Die, IllegalStep, Side
from gaolkit.nomad.engine.amounts import Amount, tidy
from gaolkit.nomad.engine.combat import Combat
from gaolkit.nomad.engine.fates import DECIDED_BY, DESTROYED, SELECTOR, Fate, Stage
from gaolkit.nomad.engine.options import Options
from gaolkit.nomad.engine.prices import Result, casualty_points
from gaolkit.nomad.engine.steps import NOTATION, Action, Step
from gaolkit.nomad.engine.tables import POINTS_DIE
from gaolkit.nomad.engine.units import Unit


class Totals(NamedTuple):
    """What a selection has done. Carried units are not counted as retreated."""

    destroyed: int
    """Printed CF, whatever the ground and whichever factor was paid for."""
    retreated: int
    disrupted: int


class _Fields(NamedTuple):
    combat: Combat
    roll: int | None
    selected: tuple[Result | None, ...]
    fates: tuple[Fate, ...]
    places: tuple[str, ...]
    """For each unit "here", or the way that it went."""
    decisions: tuple[Action, ...]
    """The announcement and every step since."""


class Position(_Fields, BaseState[Action]):
    """All of a `State` that the rules are written against."""

    __slots__ = ()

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

    def dice(self) -> tuple[Die, ...]:
        """The dice to pick up for the next roll."""
        return (Die(POINTS_DIE, SELECTOR, "Casualty points"),) if self.is_chance else ()

    def parse_step(self, text: str) -> Step:
        return NOTATION.read(text)

    # For the modules that hold the rules.

    def _out_of_turn(self) -> IllegalStep:
        line = self.prompt()
        return IllegalStep(line.rule, line.text if self.is_over else f"Not now. {line.text}")

    def _index_of(self, number: int) -> int:
        if type(number) is not int or not 1 <= number <= len(self.units):
            raise IllegalStep("ng-select", f"The stack's units run from #1 to #{len(self.units)}.")
        return number - 1

    def _after(self, step: Action, index: int, fate: Fate, place: str | None = None) -> Self:
        fates, places = list(self.fates), list(self.places)
        fates[index], places[index] = fate, place or places[index]
        return self._replace(
            fates=tuple(fates), places=tuple(places), decisions=(*self.decisions, step)
        )

    # `State` puts the rules together to give these.

    @property
    @abstractmethod
    def stage(self) -> Stage:
        """What is being decided."""

    @property
    @abstractmethod
    def in_hand(self) -> int | None:
        """The index of the unit being decided for, at the stages that take units in turn."""


P = TypeVar("P", bound=Position)
