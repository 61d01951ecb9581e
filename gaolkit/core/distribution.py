"""Exact probability distributions."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import accumulate
from math import lcm
from numbers import Rational
from operator import add, eq, ge, gt, le, lt, mul, ne, sub
from random import Random
from types import MappingProxyType
from typing import Any, TypeVar

from gaolkit.core.checks import one_of, shown, whole
from gaolkit.core.errors import MalformedInput
from gaolkit.core.text.showing import as_html, axes, pandas
from gaolkit.core.work import spend

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
T_co = TypeVar("T_co", bound=Hashable, covariant=True)

_COMPARISONS: dict[str, Any] = {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
_MOST_DRAWS = 200


class Distribution(Mapping[T_co, Fraction]):  # type: ignore[type-var]  # read-only, so covariant
    """An immutable mapping from each possible outcome to its exact chance.

    It is built from relative weights. Repeated outcomes add up, and zeros are dropped.

    Where the outcomes are numbers, `a + b` and `a - b` combine independent draws or a draw and a
    number, and `3 @ a` is the sum of three draws.
    """

    __slots__ = ("_ladder", "_total", "_weights")

    def __init__(
        self, weights: Mapping[T_co, int | Fraction] | Iterable[tuple[T_co, int | Fraction]]
    ) -> None:
        pairs = list(weights.items() if isinstance(weights, Mapping) else weights)
        spend(len(pairs))
        try:
            scale = lcm(*{weight.denominator for _, weight in pairs})
        except (AttributeError, TypeError, ValueError):
            raise MalformedInput("Give each outcome a weight: an integer or a Fraction.") from None
        scaled: dict[T_co, int] = {}
        for outcome, weight in pairs:
            if weight > 0:
                scaled[outcome] = scaled.get(outcome, 0) + int(weight * scale)
            elif weight:
                raise MalformedInput(f"The weight of {outcome!r} is negative.")
        if not scaled:
            raise MalformedInput("A distribution needs an outcome that can happen.")
        self._weights = scaled
        self._total = sum(scaled.values())
        self._ladder: tuple[list[T_co], list[int]] | None = None

    def __getitem__(self, outcome: Hashable) -> Fraction:
        return Fraction(self._weights[outcome], self._total)  # type: ignore[index]

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __iter__(self) -> Iterator[T_co]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        entries = ", ".join(f"{outcome!r}: {chance}" for outcome, chance in self.items())
        return f"Distribution({{{entries}}})"

    @property
    def weights(self) -> Mapping[T_co, int]:
        """Whole numbers in proportion to the chances, for sums that avoid fractions."""
        return MappingProxyType(self._weights)

    def chance(self, test: Callable[[T_co], object]) -> Fraction:
        """The chance of an outcome that passes `test`."""
        passing = sum(n for outcome, n in self._weights.items() if test(outcome))
        return Fraction(passing, self._total)

    def probability(self, comparison: str, outcome: Any) -> Fraction:
        """The chance of a tail, such as `probability(">=", 2)`."""
        test = one_of(comparison, "a comparison", _COMPARISONS)
        try:
            return self.chance(lambda each: test(each, outcome))
        except TypeError:
            raise MalformedInput(
                f"These outcomes cannot be ranked with {shown(outcome)}."
            ) from None

    def probabilities(self, comparison: str = "==") -> dict[T_co, Fraction]:
        """`probability` at every outcome: ">=" gives the chance of at least each."""
        if comparison == "==":
            return {each: self[each] for each in self._labels()}
        return {each: self.probability(comparison, each) for each in self._labels()}

    def mean(self, value: Callable[[T_co], int | Fraction] | None = None) -> Fraction:
        """The average outcome, or the average of `value(outcome)`."""
        values: Iterable[Any] = map(value, self._weights) if value else self._weights
        return Fraction(sum(map(mul, values, self._weights.values())), self._total)

    def map(self, change: Callable[[T_co], U]) -> Distribution[U]:
        """The distribution of `change(outcome)`."""
        return Distribution((change(outcome), n) for outcome, n in self._weights.items())

    def then(self, follow: Callable[[T_co], Distribution[U]]) -> Distribution[U]:
        """The distribution of a second draw that depends on this one."""
        branches = [(n, follow(outcome)) for outcome, n in self._weights.items()]
        spend(sum(len(branch) for _, branch in branches))
        scale = lcm(*(branch._total for _, branch in branches))
        return Distribution(
            (outcome, n * m * (scale // branch._total))
            for n, branch in branches
            for outcome, m in branch._weights.items()
        )

    def sample(self, rng: Random) -> T_co:
        """Draw one outcome, with exactly its chance."""
        if self._ladder is None:
            self._ladder = list(self._weights), list(accumulate(self._weights.values()))
        outcomes, rungs = self._ladder
        return outcomes[bisect_right(rungs, rng.randrange(self._total))]

    def to_pandas(self, comparison: str = "==") -> Any:
        """`probabilities` as a pandas `Series` of floats."""
        chances = self.probabilities(comparison)
        index = pandas().Index(list(chances))
        if index.nlevels == 1:
            index.name = "outcome"
        elif fields := getattr(next(iter(self)), "_fields", None):
            index.names = fields
        return pandas().Series(list(map(float, chances.values())), index, name="chance")

    def plot(self, comparison: str = "==", ax: Any = None, **style: Any) -> Any:
        """Draw `probabilities` as matplotlib bars in this `style`, and give the axes."""
        chances, labels, ax = self.probabilities(comparison), self._labels(), axes(ax)
        is_counted = all(type(each) is int for each in chances)
        places = list(labels if is_counted else labels.values())
        ax.bar(places, list(map(float, chances.values())), **style)
        if is_counted:
            ax.locator_params(axis="x", integer=True)
        tail = "" if comparison == "==" else f" {comparison} outcome"
        ax.set(xlabel="outcome", ylabel=f"chance{tail}")
        return ax

    def __add__(self, other: Distribution[Any] | int | Fraction) -> Distribution[Any]:
        return self._combined(add, other)

    __radd__ = __add__

    def __sub__(self, other: Distribution[Any] | int | Fraction) -> Distribution[Any]:
        return self._combined(sub, other)

    def __rsub__(self, other: int | Fraction) -> Distribution[Any]:
        return certain(other) - self

    def __rmatmul__(self, draws: int) -> Distribution[Any]:
        return sum([self] * whole(draws, "The number of draws", 0, _MOST_DRAWS), certain(0))

    def _combined(self, operation: Callable[[Any, Any], Any], other: Any) -> Distribution[Any]:
        theirs = other.weights if isinstance(other, Distribution) else None
        for each in (*self, *(theirs or [other])):
            if not isinstance(each, Rational):
                raise MalformedInput(
                    f"Only whole numbers and fractions add up, not {shown(each)}. "
                    "`map` can turn outcomes into numbers."
                )
        totals: Counter[Any] = Counter()
        for ours, n in self._weights.items():
            for each, m in (theirs or {other: 1}).items():
                totals[operation(ours, each)] += n * m
        return Distribution(sorted(totals.items()))

    def _labels(self) -> dict[T_co, str]:
        """Words for each outcome, no two alike. Numbers and tuples of them come in rising order."""
        outcomes: list[Any] = list(self)
        parts = {each: each if isinstance(each, tuple) else (each,) for each in outcomes}
        if all(isinstance(part, Rational) for each in parts.values() for part in each):
            outcomes.sort(key=parts.__getitem__)
        words = str if len(set(map(str, outcomes))) == len(outcomes) else repr
        return {each: words(each) for each in outcomes}

    _repr_html_ = as_html


def uniform(outcomes: Iterable[T]) -> Distribution[T]:
    return Distribution(Counter(outcomes).items())


def certain(outcome: T) -> Distribution[T]:
    return Distribution({outcome: 1})


def rerolling(distribution: Distribution[T], outcomes: Iterable[T]) -> Distribution[T]:
    """What comes of drawing again on any of `outcomes`. It copies, so nothing is hashed anew."""
    weights = distribution._weights.copy()
    for outcome in outcomes:
        weights.pop(outcome, None)
    if not weights:
        raise MalformedInput("A distribution needs an outcome that can happen.")
    rest: Distribution[T] = object.__new__(Distribution)
    rest._weights, rest._total, rest._ladder = weights, sum(weights.values()), None
    return rest
