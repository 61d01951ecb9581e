"""The expert's choices in play: the network's best few plans, corrected by playing on."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import Valuer, judge_of, valuer
from gaolkit.gaol28.bots.expert.replies import correction, outcomes
from gaolkit.gaol28.bots.network.sight import SURE
from gaolkit.gaol28.bots.values import ONE
from gaolkit.gaol28.engine.activation import Acting, Returning
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.steps import Action
from gaolkit.gaol28.engine.wandering import Wandering

_POINT = 2 * ONE // 100


class Round(NamedTuple):
    plans: int
    margin: int
    """A plan that is further behind the best is dropped."""
    tries: int
    """For each outcome of its attack."""
    turns: int
    """How many later turns a try plays."""


# The first margin is so narrow that a review finds no fault with the expert.
ROUNDS = Round(8, 2 * _POINT, 1, 1), Round(4, 3 * _POINT // 2, 2, 2), Round(2, _POINT // 2, 3, 2)
ALIKE = 2
"""How many of the plans may share a fighter and a target."""


class Plan(NamedTuple):
    step: Action
    """Its first."""
    end: State
    """At a roll or a bid, or with the turn over."""


def weigh_plans(state: State) -> dict[Action, int]:
    value, sign = valuer(state), 1 if state.to_act is state.active else -1
    merits = _shortlist(state, value, sign)
    for most, margin, tries, turns in ROUNDS:
        best = max(merits.values())
        plans = [plan for plan in merits if merits[plan] >= best - margin]
        plans = sorted(plans, key=merits.__getitem__, reverse=True)[:most]
        if len({plan.step for plan in plans}) == 1:
            break
        merits = {p: sign * _played_on(state, p.end, value, tries, turns) for p in plans}
    return {plan.step: merits[plan] for plan in sorted(merits, key=merits.__getitem__)}


def _shortlist(state: State, value: Valuer, sign: int) -> dict[Plan, int]:
    # Plans of the very same value are taken to be the same plan.
    plans = {value(end): Plan(step, end) for step in state.actions() for end in _ends(state, step)}
    merits, seen = {}, Counter[object]()
    for worth, plan in sorted(plans.items(), reverse=True):
        fighter = None if isinstance(state.phase, Acting | Returning) else plan.step
        kind = fighter, plan.end.phase.target if isinstance(plan.end.phase, Attacking) else None
        seen[kind] += 1
        if seen[kind] <= ALIKE:
            merits[plan] = sign * worth[0]
    return merits


def _ends(state: State, step: Action) -> Iterator[State]:
    after = state.apply(step)
    if isinstance(after.phase, Acting | Returning) and not isinstance(state.phase, Bidding):
        for later in after.actions():
            yield from _ends(after, later)
    else:
        yield after


def _played_on(start: State, end: State, value: Valuer, tries: int, turns: int) -> int:
    """A plan's value to the active side, with the corrections of so many tries."""
    total, judge = 0, judge_of(start)
    for hit, (chance, state) in enumerate(outcomes(end)):
        while state.turn == start.turn and not isinstance(state.phase, Wandering):
            better = max if state.to_act is state.active else min
            state = better(map(state.apply, state.actions()), key=value)
        for number in range(hit, 2 * tries if chance else 0, 2):
            total += chance * correction(judge, state, number, turns)
    return value(end)[0] + total // (SURE * tries)
