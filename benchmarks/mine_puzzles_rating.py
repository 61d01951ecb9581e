"""What the miner asks of a puzzle: the rule that it turns on, and how hard it is to see.

Difficulty is a rule of thumb about the position, not a measure of people. Whether a bot errs is no
guide, because even `greedy` finds the right fighter in clear positions.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import log2, prod
from typing import Any

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.endgame import Endgame, Scene
from gaolkit.gaol28.bots.lookahead import Lookahead
from gaolkit.gaol28.bots.prospects import as_chances
from gaolkit.gaol28.puzzles.plans import Plan, best_of
from gaolkit.gaol28.puzzles.traps import Trap, idea
from gaolkit.gaol28.starts import under_options
from gaolkit.kit.coach import Share
from gaolkit.kit.rules import Game


def difficulty(ranked: Sequence[Plan]) -> float:
    """In bits: how well the best plan hides, how many attacks outshine it, and how narrow it is."""
    best, good = ranked[0], best_of(ranked)
    hidden = -log2(sum(map(_by_chance, good)))
    flashier = {idea(plan) for plan in ranked if plan.banishes > best.banishes}
    lead = best.chances.score - ranked[len(good)].chances.score
    return hidden + 2 * log2(1 + len(flashier)) - log2(lead)


def _by_chance(plan: Plan) -> float:
    """How often a player who takes each step at random would follow it."""
    return 1 / prod(len(state.actions()) for state in Game(plan.start, plan.steps).states[:-1])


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
