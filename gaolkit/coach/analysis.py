"""The coach's figures, from a game's scoring and the search through its dice."""

from fractions import Fraction
from functools import cache
from typing import Any, Generic, TypeVar

from gaolkit.bots.lookahead import Plan, Value, after
from gaolkit.bots.scoring import scoring_of
from gaolkit.coach.prospects import Chances, Share
from gaolkit.core import GameState, Side, Step

S = TypeVar("S", bound=GameState)

NOTICEABLE = 0.02
"""An estimated loss below this could be the estimate's own error."""

_GLANCE = 0.1
"""The search's effort for the chances, which are drawn at every tap."""
_MOST_COUNTED = 200


class Analysis(Generic[S]):
    """A game with a solver of its own overrides these, and names it in its `CoachWords`."""

    def chances(self, state: S, side: Side) -> Chances:
        """A side's chances in any position."""
        return _as_chances(state, side, scoring_of(state).value(state, side, _GLANCE))

    def rank(self, state: S, side: Side) -> dict[Step, Chances]:
        """Every step that is open to the side, best first."""
        values = scoring_of(state).step_values(state)
        order = sorted(values, key=values.__getitem__, reverse=True)
        return {step: _as_chances(state.apply(step), side, values[step]) for step in order}

    def plan(self, state: S) -> Plan:
        """The best step, and any that are sure to follow it."""
        return scoring_of(state).best_plans(state)[0]

    def chances_after(self, state: S, side: Side, plan: Plan) -> Chances:
        """What a plan leaves the side that chooses it."""
        return self.chances(after(state, plan), side)

    def luck(self, state: S, side: Side, roll: Step) -> tuple[Share, bool]:
        """How far a roll beat the average of all rolls for a side, and whether that is exact."""
        positions = state, state.apply(roll)
        par, got = (self.chances(each, side) for each in positions)
        if par.exact and got.exact:
            return got.score - par.score, True
        # With no search both are seen to the same depth, so that luck averages to nothing.
        before, now = (scoring_of(state).value(each, side, effort=0).score for each in positions)
        return now - before, False

    def cost(self, state: S, side: Side, step: Step) -> tuple[Share, bool]:
        """How far the side's step fell short of the best plan, and whether that is exact.

        A long game has too many choices to search them all, so most are passed at a glance.
        """
        scoring, played = scoring_of(state), (step,)
        if (had := self.chances(state, side)).exact:
            left = self.chances_after(state, side, played)
            if left.exact:
                return had.score - left.score, True
        values = scoring.plan_values(state, dict.fromkeys([*scoring.shortlist(state), played]), 0)
        seen = max(value.score for plan, value in values.items() if plan[0] == step)
        if (
            max(values.values()).score - seen <= NOTICEABLE / 2
            or (best := self.plan(state))[0] == step
        ):
            return 0.0, False
        values = scoring.plan_values(state, [best[:1], played])
        return max(values[best[:1]].score - values[played].score, 0.0), False


def _as_chances(state: Any, side: Side, value: Value) -> Chances:
    if value.exact and (counted := _results(state, side)):
        win, loss = counted
        return Chances.of(side, win, 1 - win - loss, loss, exact=True)
    return Chances.of(side, value.score, 0.0, 1 - value.score, exact=False)


class _TooMany(Exception):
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
        if (left := left - 1) < 0:
            raise _TooMany
        if not state.is_chance:
            return count(after(state, scoring.best_plans(state)[0]))
        ends = [(p, count(each)) for each, p in state.chances().map(state.apply).items()]
        win, loss = (sum((p * end[n] for p, end in ends), Fraction()) for n in (0, 1))
        return win, loss

    try:
        return count(start)
    except _TooMany:
        return None
