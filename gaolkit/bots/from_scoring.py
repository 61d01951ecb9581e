"""Three bots that any game's scoring gives, weakest first."""

from collections.abc import Mapping
from math import ceil
from operator import itemgetter
from random import Random
from typing import Any, TypeVar

from gaolkit.bots.scoring import scoring_of
from gaolkit.core import Step
from gaolkit.systems.system import Weigh

T = TypeVar("T")

_NOTICED = 0.3


def overlooking(weigh: Weigh, noticed: float) -> Weigh:
    """A weaker bot, which notices only a share of its steps, and takes the best of those.

    It always notices two, so it never takes the one worst step.
    """

    def weigh_some(state: Any) -> Mapping[Step, Any]:
        return dict(_some_of(list(weigh(state).items()), noticed, state))

    return weigh_some


def _some_of(choices: list[T], share: float, state: object) -> list[T]:
    count = min(len(choices), max(2, ceil(share * len(choices))))
    return Random(str(state)).sample(choices, count)


def novice(state: Any) -> dict[Step, float]:
    """Notices only some of the plans, and looks at those as `steady` does."""
    scoring = scoring_of(state)
    plans = _some_of(list(scoring.shortlist(state)), _NOTICED, state)
    if len(plans) == 1:
        return {plans[0][0]: 1}
    ranked = sorted(scoring.plan_values(state, plans, effort=0).items(), key=itemgetter(1))
    return {plan[0]: value.score for plan, value in ranked}


def steady(state: Any) -> dict[Step, float]:
    """Looks at each plan and its dice, and not at the reply."""
    return {plan[0]: 1 for plan in scoring_of(state).best_plans(state, effort=0)}


def expert(state: Any) -> dict[Step, float]:
    """Looks as far ahead as the scoring's limit on work allows."""
    return {plan[0]: 1 for plan in scoring_of(state).best_plans(state)}
