"""Exact probability distributions."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import accumulate
from math import lcm
from operator import mul
from random import Random
from types import MappingProxyType
from typing import Any, TypeVar

from gaolkit.core.errors import MalformedInput
from gaolkit.core.work import spend

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
T_co = TypeVar("T_co", bound=Hashable, covariant=True)


class Distribution(Mapping[T_co, Fraction]):  # type: ignore[type-var]  # read-only, so covariant
    """An immutable mapping from each possible outcome to its exact chance.

    It is built from relative weights. Repeated outcomes add up, and zeros are dropped.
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
        whole: dict[T_co, int] = {}
        for outcome, weight in pairs:
            if weight > 0:
                whole[outcome] = whole.get(outcome, 0) + int(weight * scale)
            elif weight:
                raise MalformedInput(f"The weight of {outcome!r} is negative.")
        if not whole:
            raise MalformedInput("A distribution needs an outcome that can happen.")
        self._weights = whole
        self._total = sum(whole.values())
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
        return Fraction(
            sum(n for outcome, n in self._weights.items() if test(outcome)), self._total
        )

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
