"""The coach's figures, from a game's scoring and the search through its dice."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from gaolkit.bots.lookahead import Plan, Value, after
from gaolkit.bots.scoring import scoring_of
from gaolkit.coach.prospects import Chances, Share
from gaolkit.core import Side, Step

NOTICEABLE = 0.02
"""An estimated loss below this could be the estimate's own error."""

_NEAR_THE_END = 0.3
"""The search's effort when it tries to prove the chances."""
_MOST_COUNTED = 200
_MOST_AVERAGED = 6


class Analysis:
    """A game with a solver of its own overrides these, and names it in its `CoachWords`."""

    def chances(self, state: Any, side: Side) -> Chances:
        """A side's chances in any position."""
        win, draw, loss, exact = found = _chances(state, self.is_near_the_end(state))
        return found if side is found.side else Chances.of(side, loss, draw, win, exact)

    def is_near_the_end(self, state: Any) -> bool:
        """Whether so little is left to play that the chances should be searched as a hint is."""
        return False

    def rank(self, state: Any, side: Side) -> dict[Step, Chances]:
        """Every step that is open to the side, best first."""
        values = scoring_of(state).step_values(state)
        order = sorted(values, key=values.__getitem__, reverse=True)
        return {step: _as_chances(state.apply(step), side, values[step]) for step in order}

    def plan(self, state: Any) -> Plan:
        """The best step, and any that are sure to follow it."""
        return _best_plan(state)

    def chances_after(self, state: Any, side: Side, plan: Plan) -> Chances:
        """What a plan leaves the side that chooses it."""
        return self.chances(after(state, plan), side)

    def luck(self, state: Any, side: Side, roll: Step) -> tuple[Share, bool]:
        """How far a roll beat the average of all rolls for a side, and whether that is exact."""
        positions = state, state.apply(roll)
        par, got = (self.chances(each, side) for each in positions)
        if par.exact and got.exact:
            return got.score - par.score, True
        # With no search all are seen to the same depth, so that luck averages to nothing.
        value = cache(lambda each: scoring_of(state).value(each, side, effort=0).score)
        ends = state.chances().map(state.apply)
        # A scoring may judge a roll only roughly. Its error is not luck, so results are averaged.
        is_few = len(ends) <= _MOST_AVERAGED
        usual = sum(float(p) * value(end) for end, p in ends.items()) if is_few else value(state)
        return value(positions[1]) - usual, False

    def cost(self, state: Any, side: Side, step: Step) -> tuple[Share, bool]:
        """How far the side's step fell short of the best plan, and whether that is exact.

        An estimate is the least that a glance, the chances and the hint's own search agree on.
        Most steps pass the first two, which spares a long game a search at each choice.
        """
        had, left = self.chances(state, side), self.chances_after(state, side, (step,))
        fall = had.score - left.score
        if had.exact and left.exact:
            return fall, True
        seen = [value.score for plan, value in _glance(state).items() if plan[0] == step]
        fall = min(fall, had.score - max(seen, default=0))
        if fall <= NOTICEABLE / 2 or (best := self.plan(state))[0] == step:
            return 0.0, False
        return max(min(fall, self.chances_after(state, side, best).score - left.score), 0.0), False


@lru_cache(maxsize=16)
def _glance(state: Any) -> dict[Plan, Value]:
    return scoring_of(state).plan_values(state, effort=0)


@lru_cache(maxsize=64)
def _chances(state: Any, is_near_the_end: bool) -> Chances:
    """They are drawn at every tap, so they look one plan ahead, unless the end is in sight."""
    scoring, side = scoring_of(state), state.to_act or Side.WHITE
    if is_near_the_end:
        return _as_chances(state, side, scoring.value(state, side))
    values = _glance(state).values() if state.to_act else [scoring.value(state, side, effort=0)]
    best = max(values)
    if any(each.exact for each in values):
        proved = best if best == (1, True) else scoring.value(state, side, _NEAR_THE_END)
        if proved.exact:
            return _as_chances(state, side, proved)
    return _as_chances(state, side, best._replace(exact=False))


@lru_cache(maxsize=64)
def _best_plan(state: Any) -> Plan:
    return scoring_of(state).best_plans(state)[0]


def _as_chances(state: Any, side: Side, value: Value) -> Chances:
    if value.exact and (counted := _results(state, side)):
        win, loss = counted
        return Chances.of(side, win, 1 - win - loss, loss, exact=True)
    return Chances.of(side, value.score, 0.0, 1 - value.score, exact=False)


class _Uncounted(Exception):
    pass


def _results(start: Any, side: Side) -> tuple[Fraction, Fraction] | None:
    """The chances of a win and of a loss along the best plans, unless there is too much to count.

    The search proves a score, which does not tell a draw from an even chance.
    """
    scoring, left = scoring_of(start), _MOST_COUNTED

    @cache
    def count(state: Any) -> tuple[Fraction, Fraction]:
        nonlocal left
        if state.is_over:
            return Fraction(state.winner is side), Fraction(state.winner is side.other)
        if (left := left - 1) < 0 or (state.is_chance and not scoring.is_complete(state)):
            raise _Uncounted
        if not state.is_chance:
            return count(after(state, scoring.best_plans(state)[0]))
        ends = [(Fraction(chance), count(each)) for chance, each in scoring.outcomes(state)]
        win, loss = (sum((p * end[n] for p, end in ends), Fraction()) for n in (0, 1))
        return win, loss

    try:
        return count(start)
    except _Uncounted:
        return None
