"""How a game's positions are judged. Its levels, its coach and its puzzles are made from this."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from itertools import islice
from math import isfinite, sqrt
from numbers import Real
from random import Random
from typing import Any, Generic, TypeVar

from gaolkit.bots.lookahead import Lookahead, Plan, Value
from gaolkit.core import GameState, MalformedInput, Side, Step
from gaolkit.core.checks import shown
from gaolkit.core.game import random_steps
from gaolkit.systems.registry import system_of

S = TypeVar("S", bound=GameState)


class Scoring(Generic[S]):
    """A subclass gives `score`, and may override the rest. It keeps nothing between calls."""

    def score(self, state: S, side: Side) -> float:
        """How far a side is ahead: 0 is level, and a lead of 1 wins three games in four.

        It is not asked about a game that is over.
        """
        raise NotImplementedError

    def estimate(self, state: S, side: Side) -> float:
        """That lead as an expected score, from 0 to 1."""
        given: object = self.score(state, side)
        if not isinstance(given, Real) or not isfinite(lead := float(given)):
            raise MalformedInput(f"A position's score has to be a number, not {shown(given)}.")
        # A square root is the same on every machine, which an exponential is not.
        return 0.5 + lead / sqrt(3 + lead * lead) / 2

    # What the search looks at.

    def shortlist(self, state: S) -> Iterable[Plan]:
        """The plans that are worth a look, at least one, and the likeliest first."""
        return [(step,) for step in state.actions()]

    def outcomes(self, state: S) -> Iterable[tuple[float | Fraction, S]]:
        """Each chance, and the position that it leads to. It may run through several rolls.

        With none, the position is scored as it stands. Exact chances are fractions.
        """
        apply: Callable[[Step], Any] = state.apply
        return [(chance, end) for end, chance in state.chances().map(apply).items()]

    def is_settled(self, state: S) -> bool:
        """Whether a position is fit to be scored. The search plays on through any other."""
        return not state.is_chance

    def is_complete(self, state: S) -> bool:
        """Whether `shortlist`, or for a roll `outcomes`, loses nothing here.

        A value is exact only if so. One that is overridden is taken to lose something.
        """
        if state.is_chance:
            return type(self).outcomes is Scoring.outcomes
        return type(self).shortlist is Scoring.shortlist

    def breadth(self, state: S) -> int | None:
        """The most plans to follow further, of those that look nearly best. None follows all."""
        return None

    def work(self, state: S) -> int:
        """How many positions a search from here may visit. Its first pass is always finished."""
        return 3000

    # What the search finds. `effort` scales the work, and 0 looks at one plan and its dice.

    def value(self, state: S, side: Side, effort: float = 1) -> Value:
        """What any position is worth to a side."""
        return self._lookahead(state, side, effort).values(state, [()])[()]

    def plan_values(
        self, state: S, plans: Iterable[Plan] | None = None, effort: float = 1
    ) -> dict[Plan, Value]:
        """What some legal plans, or else the shortlist, are worth to the side that is choosing."""
        plans = list(self.shortlist(state) if plans is None else plans)
        return self._lookahead(state, state.to_act, effort).values(state, plans)

    def step_values(self, state: S, effort: float = 1) -> dict[Step, Value]:
        """What every legal step is worth to the side that is choosing."""
        values = self.plan_values(state, [(step,) for step in state.actions()], effort)
        return {plan[0]: value for plan, value in values.items()}

    def best_plans(self, state: S, effort: float = 1) -> list[Plan]:
        """The plan that the expert follows, and any that are as good."""
        return self._lookahead(state, state.to_act, effort).best(state)

    def _lookahead(self, state: S, side: Side | None, effort: float) -> Lookahead:
        assert side is not None, "Nobody is choosing."
        return Lookahead(self, side, effort * self.work(state))


class _FromFunction(Scoring[Any]):
    def __init__(self, score: Callable[[Any, Side], float]) -> None:
        self._score = score

    def score(self, state: Any, side: Side) -> float:
        return self._score(state, side)


class _FromRandomPlay(Scoring[Any]):
    """For a game that gives no scoring: who wins a few games that are played on at random."""

    GAMES = 6
    LONGEST = 80

    def estimate(self, state: Any, side: Side) -> float:
        rng, lead = Random(str(state)), 0
        for _ in range(self.GAMES):
            *_, (_, end) = islice(random_steps(state, rng), self.LONGEST)
            lead += (end.winner is side) - (end.winner is side.other)
        return 0.5 + lead / (self.GAMES + 2) / 2

    def work(self, state: Any) -> int:
        return 30


def scoring_of(state: object) -> Scoring[Any]:
    """The scoring of a position's game."""
    return _as_scoring(system_of(state).scoring or _FromRandomPlay)


@cache
def _as_scoring(given: Any) -> Scoring[Any]:
    if isinstance(given, type) and issubclass(given, Scoring):
        return given()
    if not callable(given):
        wanted = "a function of a position and a side, or a subclass of Scoring"
        raise MalformedInput(f"A game's scoring is {wanted}, not {shown(given)}.")
    return _FromFunction(given)
