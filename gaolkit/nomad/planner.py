"""How best to spend the points, against an owner who answers as well as the rules allow.

That owner refuses every retreat that can be refused, and loses the lowest CF when some units are
trapped. So a plan's totals are the least that it can bring.
"""

from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gaolkit.kit.checks import TooLarge, one_of, whole
from gaolkit.kit.rules import BrokenRule, Distribution, Line, certain
from gaolkit.kit.text import counted, listed, only
from gaolkit.nomad.engine.amounts import Amount, points_in_words, tidy
from gaolkit.nomad.engine.combat import Combat
from gaolkit.nomad.engine.ground import WAYS
from gaolkit.nomad.engine.prices import Result
from gaolkit.nomad.engine.search import Question, Selection, search, worth_buying
from gaolkit.nomad.engine.steps import Select
from gaolkit.nomad.engine.tables import DEVILS_MARSH, MOST_POINTS
from gaolkit.nomad.state import State, Totals

__all__ = ["Aim", "Plan", "best", "chance", "scores", "trade_offs", "why_not"]
__dir__ = only(__all__)

_MOST_NAMED = 3


class Aim(StrEnum):
    DESTROY = "destroy"
    """The most CF destroyed."""
    CLEAR = "clear"
    """No unit left in the hex."""
    DISRUPT = "disrupt"
    """The most units disrupted."""
    MARSH = "marsh"
    """The most units pushed into the Devil's Marsh."""


class Plan(NamedTuple):
    selected: Selection
    """A result, or None, for each unit of the stack."""
    cost: Amount
    totals: Totals
    marsh: int
    """How many of the retreated units can be sent into the Devil's Marsh."""

    @property
    def steps(self) -> tuple[Select, ...]:
        """What to play before announcing."""
        return tuple(Select(n, result) for n, result in enumerate(self.selected, 1) if result)

    def score(self, aim: Aim | str) -> int:
        """How much of an aim it gains: CF, units, or 1 for a cleared hex."""
        return {
            Aim.DESTROY: self.totals.destroyed,
            Aim.CLEAR: int(None not in self.selected and not self.totals.disrupted),
            Aim.DISRUPT: self.totals.disrupted,
            Aim.MARSH: self.marsh,
        }[aim_named(aim)]


def aim_named(name: object) -> Aim:
    return one_of(name, "an aim", {str(aim): aim for aim in Aim})


def goal_in_words(aim: Aim, at_least: int) -> str:
    units = counted(at_least, "unit")
    return {
        Aim.DESTROY: f"to destroy at least {at_least} CF",
        Aim.CLEAR: "to clear the hex",
        Aim.DISRUPT: f"to disrupt at least {units}",
        Aim.MARSH: f"to push at least {units} into the Devil's Marsh",
    }[aim]


def trade_offs(state: State) -> tuple[Plan, ...]:
    """The cheapest plan for each set of totals that no other beats, most CF destroyed first.

    Like the rest of the planner, it starts from the whole stack and all the points.
    """
    kept: list[Plan] = []
    for plan in _candidates(state, Question(apart_by_disrupted=True)):
        _, retreated, disrupted = plan.totals  # in this order, only an earlier plan can beat it
        rivals = (each.totals for each in reversed(kept))
        if not any(t.retreated >= retreated and t.disrupted >= disrupted for t in rivals):
            kept.append(plan)
    return tuple(kept)


def best(state: State, aim: Aim | str) -> Plan | None:
    """The plan that gains most of an aim, or None if nothing of it can be gained.

    Ties go to CF destroyed, then units retreated, then units disrupted, then the lower cost.
    """
    aim = aim_named(aim)
    question = Question(disrupted_first=aim is Aim.DISRUPT, clearing=aim is Aim.CLEAR)
    plan = max(_candidates(state, question), key=lambda plan: plan.score(aim), default=None)
    return plan if plan and plan.score(aim) else None


def why_not(state: State, aim: Aim | str) -> Line | None:
    """Why nothing of an aim can be gained, with the rule that says so. None if something can."""
    if best(state, aim := aim_named(aim)):
        return None
    combat, units = state.combat, range(len(state.units))
    forced = [n for n in units if Result.RETREAT in worth_buying(combat, n, clearing=True)]
    prices, marsh = combat.prices, _marsh_ways(combat)

    def too_dear(deed: str, cost: Amount, more: str = "") -> Line:
        text = f"{deed} costs {points_in_words(cost)}, and you have {state.points}.{more}"
        return Line(text, "ng-costs")

    if aim is Aim.DISRUPT:
        return too_dear("Disrupting even the cheapest unit", min(each.disrupt for each in prices))
    if aim is Aim.DESTROY:
        if kills := [prices[n].eliminate for n in units if combat.units[n].cf]:
            return too_dear("Eliminating even the cheapest unit with any CF", min(kills))
        return Line("No unit here has any CF to destroy.", "ng-select")
    if aim is Aim.CLEAR:
        ways = [filter(None, worth_buying(combat, n, clearing=True)) for n in units]
        cost = sum(min(prices[n].of(result) for result in ways[n]) for n in units)
        steady = [combat.names[n] for n in units if n not in forced and not combat.spirit]
        who = listed(steady) if len(steady) <= _MOST_NAMED else counted(len(steady), "unit")
        more = f" {who} may refuse a retreat, and so must be eliminated." if steady else ""
        return too_dear("Removing every unit", tidy(cost), more)
    if combat.spirit:
        return Line("Spirit magic cannot make a unit retreat.", "ng-spirit")
    if not marsh:
        return Line("No neighbouring hex is the Devil's Marsh.", "ng-retreat")
    if not any(map(combat.room, marsh)):
        return Line("The Devil's Marsh is closed to a retreat, or is full.", "ng-retreat")
    if not forced:
        return Line("Every unit here may refuse a retreat.", "ng-decline")
    return too_dear(
        "The cheapest retreat that cannot be refused", min(prices[n].retreat for n in forced)
    )


def _marsh_ways(combat: Combat) -> list[str]:
    return [way for way in WAYS if combat.hexes[way].terrain == DEVILS_MARSH]


def scores(state: State, aim: Aim | str) -> Distribution[int]:
    """The best score for an aim, over the roll for points if that is still to come."""
    if state.is_chance:
        return state.chances().then(lambda roll: scores(state.apply(roll), aim))
    return certain(best_score(state, aim))


def chance(state: State, aim: Aim | str, at_least: int = 1) -> Fraction:
    """The chance of being able to score this much, if the points are then spent on the aim."""
    most = 1 if aim_named(aim) is Aim.CLEAR else MOST_POINTS
    wanted = whole(at_least, "The score to reach", 1, most)
    return scores(state, aim).chance(lambda score: score >= wanted)


def best_score(state: State, aim: Aim | str) -> int:
    plan = best(state, aim)
    return plan.score(aim) if plan else 0


def _candidates(state: State, question: Question) -> tuple[Plan, ...]:
    """The best plan of each kind, with the highest totals first."""
    if state.points is None:
        raise BrokenRule("ng-points", "Roll for the points before planning how to spend them.")
    if (plans := _searched(state.combat, state.points, question)) is None:
        raise TooLarge("That is too much for the planner to weigh. Try fewer units or points.")
    return plans


@lru_cache(maxsize=64)  # a page asks again at every tap, so giving up is remembered too
def _searched(combat: Combat, points: int, question: Question) -> tuple[Plan, ...] | None:
    if (found := search(combat, points, question)) is None:
        return None
    plans = (_plan(combat, selected) for selected in found)
    return tuple(sorted(plans, key=lambda plan: plan.totals, reverse=True))


def _plan(combat: Combat, selected: Selection) -> Plan:
    def factors(result: Result) -> list[int]:
        return [unit.cf for unit, got in zip(combat.units, selected, strict=True) if got is result]

    room = sum(map(combat.room, WAYS))
    marsh = sum(map(combat.room, _marsh_ways(combat)))
    retreating = sorted(factors(Result.RETREAT), reverse=True)
    totals = Totals(
        sum(factors(Result.ELIMINATE)) + sum(retreating[room:]),
        min(len(retreating), room),
        selected.count(Result.DISRUPT),
    )
    cost = sum(prices.of(got) for prices, got in zip(combat.prices, selected, strict=True) if got)
    return Plan(selected, tidy(cost), totals, min(totals.retreated, marsh))
