"""Three bots that any game's scoring gives, weakest first."""

from collections.abc import Mapping
from math import ceil
from random import Random
from typing import Any

from gaolkit.bots.scoring import scoring_of
from gaolkit.core import Step
from gaolkit.systems.system import Weigh


def overlooking(weigh: Weigh, noticed: float) -> Weigh:
    """A weaker bot, which notices only a share of its steps, and takes the best of those.

    It always notices two, so it never takes the one worst step.
    """

    def weigh_some(state: Any) -> Mapping[Step, Any]:
        merits = list(weigh(state).items())
        count = min(len(merits), max(2, ceil(noticed * len(merits))))
        return dict(Random(str(state)).sample(merits, count))

    return weigh_some


def steady(state: Any) -> dict[Step, float]:
    """Looks at each plan and its dice, and not at the reply."""
    merits: dict[Step, float] = {}
    for plan, value in scoring_of(state).plan_values(state, effort=0).items():
        merits[plan[0]] = max(value.score, merits.get(plan[0], 0))
    return merits


novice = overlooking(steady, 0.3)


def expert(state: Any) -> dict[Step, float]:
    """Looks as far ahead as the scoring's limit on work allows."""
    return {plan[0]: 1 for plan in scoring_of(state).best_plans(state)}
