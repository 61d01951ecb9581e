"""Every plan for the last turn of a game, with its exact chances."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from gaolkit.gaol28 import State, odds
from gaolkit.gaol28.bots.analysis import valuer
from gaolkit.gaol28.bots.prospects import as_chances
from gaolkit.gaol28.engine.attack import Attacking
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.steps import Action, Activate
from gaolkit.kit.bots import every_plan
from gaolkit.kit.coach import Chances, in_words
from gaolkit.kit.rules import Step


class Plan(NamedTuple):
    start: State
    steps: tuple[Action, ...]
    end: State
    chances: Chances
    """If both sides choose well from `end` on."""

    @property
    def fighter(self) -> int | None:
        step, start = self.steps[0], self.start
        if not isinstance(step, Activate):
            return None
        return start.setup.numbered(start.active, step.number)

    @property
    def returns(self) -> bool:
        return self.fighter is not None and self.start.places[self.fighter] == ETHER

    @property
    def attack(self) -> Attacking | None:
        return self.end.phase if isinstance(self.end.phase, Attacking) else None

    @property
    def banishes(self) -> Fraction:
        """The chance that its attack succeeds, before any bid."""
        return odds.chance(self.attack.matchup(self.end)) if self.attack else Fraction(0)

    def __str__(self) -> str:
        return in_words(self.start, self.steps)


@lru_cache(maxsize=4)
def plans(start: State) -> tuple[Plan, ...]:
    """Best first. Among equals the shortest comes first, as the easiest to follow."""
    value, chances = valuer(start), cache(partial(as_chances, exact=True, side=start.active))
    valued = [(value(end), steps, end) for steps, end in every_plan(start)]
    valued.sort(key=lambda each: (-each[0][0], -each[0][1], len(each[1])))
    return tuple(Plan(start, steps, end, chances(found)) for found, steps, end in valued)


def plan_of(start: State, steps: Sequence[Step]) -> Plan:
    return next(plan for plan in plans(start) if plan.steps == tuple(steps))


def is_best(plan: Plan) -> bool:
    """Whether no other plan leaves better chances, with a draw counting as half a win."""
    return plan.chances.score == plans(plan.start)[0].chances.score


def best_of(ranked: Sequence[Plan]) -> list[Plan]:
    """The first plan, and those that are as good."""
    return list(takewhile(lambda plan: plan.chances.score == ranked[0].chances.score, ranked))
