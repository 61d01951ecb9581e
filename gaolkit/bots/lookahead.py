"""The search through the dice: expectimax over plans, one plan deeper in each pass.

Choices are pruned by alpha-beta, and rolls by Ballard's Star1, as every value lies in 0 to 1.
Work is counted and never timed, and nothing depends on the order of a set, so the same position
gives the same answer on every machine.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from fractions import Fraction
from functools import cache, reduce
from math import inf
from typing import Any, NamedTuple, Protocol, TypeAlias

from gaolkit.core import Side, Step

Plan: TypeAlias = tuple[Step, ...]
"""Steps that one side takes in a row, with no roll between them."""

_DEEPEST = 40
_LONGEST_RUN = 16
"""How many rolls and unsettled choices it follows in a row, as rolls can go on for ever."""
_FIRST_PASS = 20_000
"""The work beyond which the first pass gives up on those, and follows one roll only."""
_GROWTH = 3
"""A pass is taken to need so many times the work of the last."""
_MARGIN = 0.04
"""Where a game narrows the search, a plan that looks so much worse than the best is dropped."""
_GRAIN = 2**32
"""Estimates are rounded to this many parts, as machines differ in a float's last digit."""
_PLACES = 11  # so that sums which differ only in their last digits tie
_HAIR = 1e-10


class Value(NamedTuple):
    """What a side can expect, if both choose well."""

    score: float
    """The chance of a win, and half that of a draw."""
    exact: bool
    """Whether it is proved: no estimate, shortlist or approximate roll has a bearing on it."""


class Guide(Protocol):
    """What the search asks of a game. `Scoring` says what each means."""

    def estimate(self, state: Any, side: Side) -> float: ...
    def shortlist(self, state: Any) -> Iterable[Plan]: ...
    def outcomes(self, state: Any) -> Iterable[tuple[float | Fraction, Any]]: ...
    def is_settled(self, state: Any) -> bool: ...
    def is_complete(self, state: Any) -> bool: ...
    def breadth(self, state: Any) -> int | None: ...


class _Proof(IntEnum):
    ESTIMATED = 0
    PLAYED_OUT = 1
    """Every line that was tried reached the end, so a deeper pass would add nothing."""
    EXACT = 2


_ESTIMATED, _PLAYED_OUT, _EXACT = _Proof
_Found: TypeAlias = tuple[float, _Proof]


class _OutOfWork(Exception):
    pass


def after(state: Any, plan: Plan) -> Any:
    """The position that a plan leaves."""
    return reduce(lambda now, step: now.apply(step), plan, state)


class Lookahead:
    """One search, for one side. `work` is how many positions it may visit."""

    def __init__(self, guide: Guide, side: Side, work: float) -> None:
        self._guide, self._side, self._work = guide, side, work
        self._visits, self._passed, self._limit, self._run = 0, 0, inf, _LONGEST_RUN
        self._after = cache(after)
        self._shortlist = cache(lambda state: list(guide.shortlist(state)))
        self._outcomes = cache(lambda state: _likeliest_first(guide.outcomes(state)))
        self._estimate = cache(self._rounded_estimate)
        self._known: dict[tuple[Any, int], tuple[float, float, _Proof]] = {}
        """For a position and a depth, the least and the most that its value can be."""

    def values(self, state: Any, plans: Sequence[Plan]) -> dict[Plan, Value]:
        """The value of each plan, all seen to the same depth."""
        found = self._first_pass(state, plans)
        for depth in range(1, _DEEPEST):
            if self._is_futile(depth) or all(proof for _, proof in found.values()):
                break
            try:
                found = self._pass(state, plans, depth)
            except _OutOfWork:
                break
        return {plan: Value(score, proof is _EXACT) for plan, (score, proof) in found.items()}

    def best(self, state: Any) -> list[Plan]:
        """The shortlist's best plans. A tie goes to what looked best sooner, then to the shortest.

        It sees further than `values`, as it need only show that the other plans are no better.
        """
        plans = self._shortlist(state)
        if len(plans) == 1:
            return plans
        found = self._first_pass(state, plans)
        merits: dict[Plan, tuple[float, ...]] = {p: (found[p][0], -len(p)) for p in plans}
        for depth in range(1, _DEEPEST):
            plans = sorted(merits, key=merits.__getitem__, reverse=True)
            plans = _narrowed({plan: merits[plan][0] for plan in plans}, self._guide.breadth(state))
            is_decided = len(plans) == 1 or merits[plans[0]][0] == 1
            if self._is_futile(depth) or is_decided or all(found[plan][1] for plan in plans):
                break
            deeper = dict(self._challenges(state, plans, depth))
            found |= deeper
            merits = {plan: (found[plan][0], *merits[plan]) for plan in deeper} or merits
            if len(deeper) < len(plans):
                break
        most = max(merits.values())
        return [plan for plan, merit in merits.items() if merit == most]

    # Passes.

    def _first_pass(self, state: Any, plans: Sequence[Plan]) -> dict[Plan, _Found]:
        self._limit = max(self._work, _FIRST_PASS)
        try:
            found = self._pass(state, plans, 0)
        except _OutOfWork:
            self._known.clear()
            self._limit, self._run = inf, 1
            found = self._pass(state, plans, 0)
        self._limit = self._work
        return found

    def _is_futile(self, depth: int) -> bool:
        """Whether too little work is left for another pass. It is asked once before each."""
        last, self._passed = self._visits - self._passed, self._visits
        return depth > 1 and last * _GROWTH > self._work - self._visits

    def _pass(self, state: Any, plans: Sequence[Plan], depth: int) -> dict[Plan, _Found]:
        return {plan: self._plan_value(state, plan, depth, 0) for plan in plans}

    def _challenges(
        self, state: Any, plans: Sequence[Plan], depth: int
    ) -> Iterator[tuple[Plan, _Found]]:
        """Each plan against the best so far, while work lasts. A loser gets only a ceiling."""
        most = 0.0
        for plan in plans:
            try:
                found = self._plan_value(state, plan, depth, most - _HAIR)
            except _OutOfWork:
                return
            most = max(most, found[0])
            yield plan, found

    def _plan_value(self, state: Any, plan: Plan, depth: int, low: float) -> _Found:
        score, proof = self._value(self._after(state, plan), depth, self._run, low, 1)
        return round(score, _PLACES), proof

    # The tree. A value at or beyond `low` or `high` is only a bound on the true one.

    def _value(self, state: Any, depth: int, run: int, low: float, high: float) -> _Found:
        self._visits += 1
        if self._visits > self._limit:
            raise _OutOfWork
        if state.is_over:
            return 0.5 if state.winner is None else float(state.winner is self._side), _EXACT
        is_settled = self._guide.is_settled(state)
        if not run or (is_settled and not depth):
            return self._estimate(state), _ESTIMATED
        if known := self._known.get((state, depth)):
            least, most, proof = known
            if least == most or least >= high:
                return least, proof
            if most <= low:
                return most, proof
        if state.is_chance:
            if not self._outcomes(state):
                return self._estimate(state), _ESTIMATED
            score, proof = self._roll(state, depth, run - 1, low, high)
        elif is_settled:
            score, proof = self._choice(state, depth - 1, self._run, low, high)
        else:
            score, proof = self._choice(state, depth, run - 1, low, high)
        self._known[state, depth] = score if score > low else 0, score if score < high else 1, proof
        return score, proof

    def _choice(self, state: Any, depth: int, run: int, low: float, high: float) -> _Found:
        is_ours = state.to_act is self._side
        plans = self._shortlist(state)
        proof = _EXACT if self._guide.is_complete(state) else _PLAYED_OUT
        if depth and len(plans) > 1:
            glance = {p: self._value(self._after(state, p), 0, run, 0, 1)[0] for p in plans}
            plans = sorted(plans, key=glance.__getitem__, reverse=is_ours)
            breadth = self._guide.breadth(state)
            if breadth and not self._guide.is_settled(state):
                breadth = 1  # one way to finish a plan is enough, as each would need its replies
            plans = _narrowed({plan: glance[plan] for plan in plans}, breadth)
            proof = proof if len(plans) == len(glance) else _PLAYED_OUT
        best = 0.0 if is_ours else 1.0
        for plan in plans:
            score, shown = self._value(self._after(state, plan), depth, run, low, high)
            if score >= high if is_ours else score <= low:
                return score, shown
            proof = min(proof, shown)
            if is_ours:
                best, low = max(best, score), max(low, score)
            else:
                best, high = min(best, score), min(high, score)
        return best, proof

    def _roll(self, state: Any, depth: int, run: int, low: float, high: float) -> _Found:
        proof = _EXACT if self._guide.is_complete(state) else _PLAYED_OUT
        total, unseen = 0.0, 1.0
        for chance, outcome in self._outcomes(state):
            unseen = max(unseen - chance, 0)
            floor, ceiling = (low - total - unseen) / chance, (high - total) / chance
            score, shown = self._value(outcome, depth, run, max(floor, 0), min(ceiling, 1))
            total, proof = total + chance * score, min(proof, shown)
            if floor > 0 and score <= floor:
                return min(total + unseen, low), proof
            if ceiling < 1 and score >= ceiling:
                return max(total, high), proof
        return round(total, _PLACES + 2), proof

    def _rounded_estimate(self, state: Any) -> float:
        """It stops short of 0 and 1, which are kept for what is certain."""
        parts = round(self._guide.estimate(state, self._side) * _GRAIN)
        return min(max(parts, 1), _GRAIN - 1) / _GRAIN


def _narrowed(ranked: dict[Plan, float], breadth: int | None) -> list[Plan]:
    best = next(iter(ranked.values()))
    return [p for p, score in ranked.items() if not breadth or abs(score - best) <= _MARGIN][
        :breadth
    ]


def _likeliest_first(outcomes: Iterable[tuple[float | Fraction, Any]]) -> list[tuple[float, Any]]:
    possible = [(round(float(chance), 15), outcome) for chance, outcome in outcomes]
    return sorted((each for each in possible if each[0]), key=lambda each: -each[0])
