"""What makes a last turn a puzzle: one plan is clearly best, and a tempting one is not."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from gaolkit.gaol28.puzzles.plans import Plan, best_of

CLEAR = Fraction(5, 100)
"""How far the best plan is ahead of every plan that is not as good."""
COSTLY = Fraction(10, 100)
"""How far the tempting plan is behind."""


class Trap(NamedTuple):
    best: Plan
    tempting: Plan
    lure: str
    """What is tempting about it."""


def _likeliest(ranked: Sequence[Plan], fits: Callable[[Plan], bool]) -> Plan | None:
    # `max` keeps the first of equals, so a temptation is judged in its best form.
    attacks = (plan for plan in ranked if plan.attack and fits(plan))
    return max(attacks, key=lambda plan: plan.banishes, default=None)


def _temptations(ranked: Sequence[Plan]) -> Iterator[tuple[str, Plan | None]]:
    fighters = ranked[0].start.setup.fighters
    yield "The likeliest banishment", _likeliest(ranked, lambda _: True)
    at_hero = _likeliest(ranked, lambda p: p.attack is not None and fighters[p.attack.target].hero)
    yield "Going for the hero", at_hero
    yield "Bringing a fighter back", next((plan for plan in ranked if plan.returns), None)
    by_hero = _likeliest(ranked, lambda p: p.fighter is not None and fighters[p.fighter].hero)
    yield "Attacking with your hero", by_hero
    yield "Attacking from where you stand", _likeliest(ranked, lambda plan: len(plan.steps) == 2)


def idea(plan: Plan) -> tuple[str | None, int | None]:
    """Who acts and against whom. Plans that differ in no more than their route are one idea."""
    place = None if plan.fighter is None else plan.start.places[plan.fighter]
    return place, plan.attack.target if plan.attack else None


def trap_in(ranked: Sequence[Plan]) -> Trap | None:
    """`ranked` is every plan, best first."""
    best, good = ranked[0], best_of(ranked)
    if len(good) == len(ranked) or len(set(map(idea, good))) > 1:
        return None
    if best.chances.score - ranked[len(good)].chances.score < CLEAR:
        return None
    for lure, plan in _temptations(ranked):
        if plan and best.chances.score - plan.chances.score >= COSTLY:
            return Trap(best, plan, lure)
    return None
