"""What makes a last turn a puzzle: one plan is clearly best, and a tempting one is not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.endgame import Endgame, Scene
from gaolkit.gaol28.bots.lookahead import Lookahead
from gaolkit.gaol28.bots.prospects import Share, as_chances
from gaolkit.gaol28.puzzles.plans import Plan, best_of
from gaolkit.gaol28.starts import under_options
from gaolkit.kit.rules import Game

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


class _StandingStill(Endgame):
    def scene(self, state: State) -> Scene:
        ours, theirs, _ = super().scene(state)
        return ours, theirs, ()


def _lead(trap: Trap, start: State, judge: type[Endgame] = Endgame) -> Share:
    """How far the best plan would be ahead of the tempting one, from another start."""
    value = Lookahead(start, judge(start)).value
    best, tempting = (as_chances(value(Game(start, p.steps).state), True).score for p in trap[:2])
    return best - tempting


def rule_behind(trap: Trap) -> str | None:
    """The rule without which the best plan would lose most of its lead."""
    best, tempting, start = trap.best, trap.tempting, trap.best.start
    if best.returns and not tempting.returns:
        return "g28-return"

    def without(**off: Any) -> Share:
        return _lead(trap, under_options(start, replace(start.options, **off)))

    leads = {
        "g28-wander-who": _lead(trap, start, _StandingStill),
        "g28-score": without(hero_score=1),
        "g28-last-return": without(last_return_debt=0),
        "g28-collect": _lead(trap, start._replace(debts=(0, 0))),
        "g28-debt-bid": without(bids=0),
    }
    if best.attack:
        fight = best.attack.matchup(best.end)
        if fight.stance:
            leads[f"g28-{fight.attacker.type}"] = without(stance_bonus=0)
    if rule := _allies_rule(trap):
        leads[rule] = without(ally_bonus=0)
    rule = min(leads, key=leads.__getitem__)
    return rule if 2 * leads[rule] <= best.chances.score - tempting.chances.score else None


def _allies_rule(trap: Trap) -> str | None:
    if not (trap.best.attack and trap.tempting.attack):
        return None
    ours = trap.best.attack.matchup(trap.best.end)
    other = trap.tempting.attack.matchup(trap.tempting.end)
    helped = ours.attacker_allies - other.attacker_allies
    guarded = other.defender_allies - ours.defender_allies
    if max(helped, guarded) <= 0:
        return None
    return "g28-attack-allies" if helped >= guarded else "g28-defence-allies"
