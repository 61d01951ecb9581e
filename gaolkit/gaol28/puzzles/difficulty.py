"""How hard a puzzle is to see. It is a rule of thumb about the position, not a measure of people.

Whether a bot errs is no guide, because even `greedy` finds the right fighter in clear positions.
"""

from collections.abc import Sequence
from math import log2, prod

from gaolkit.gaol28.puzzles.plans import Plan, best_of
from gaolkit.gaol28.puzzles.traps import idea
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
