"""Sampled figures with their 95% intervals.

They come from whole-number counts by arithmetic and square roots alone, which IEEE 754 fixes to
the last bit, so they read the same on every machine.
"""

from __future__ import annotations

from collections.abc import Mapping
from math import erfc, inf, sqrt
from typing import NamedTuple

from gaolkit.bots.tally import Z_95, Tally
from gaolkit.core.text.words import percent


class Estimate(NamedTuple):
    """A sampled figure and its 95% interval."""

    value: float
    low: float
    high: float

    def excludes(self, value: float, among: int = 1) -> bool:
        """Whether `value` is outside the interval, once that is widened for so many questions."""
        if self.low <= value <= self.high:
            return False
        margin = self.high - self.value if value > self.value else self.value - self.low
        deviations = Z_95 * abs(value - self.value) / margin if margin else inf
        return among * erfc(deviations / sqrt(2)) <= 0.05  # Bonferroni's correction

    def minus(self, other: Estimate) -> Estimate:
        """The difference from a figure of other games, by Newcombe's method."""
        gap = self.value - other.value
        below = _combined(self.value - self.low, other.high - other.value)
        above = _combined(self.high - self.value, other.value - other.low)
        return Estimate(gap, gap - below, gap + above)

    def as_percent(self) -> str:
        return "{} ({} to {})".format(*(percent(share, 1) for share in self))

    def as_points(self) -> str:
        """A difference between two shares, in percentage points."""
        return "{} points ({} to {})".format(*(f"{100 * gap:+.1f}" for gap in self)).replace(
            "-", "−"
        )

    def __str__(self) -> str:
        return "{:.2f} ({:.2f} to {:.2f})".format(*self)


def score_of(tally: Tally) -> Estimate:
    return Estimate(tally.score, *tally.interval)


def mean_of(games: Mapping[int, int], unit: int, most: float) -> Estimate:
    """The mean of `count / unit`, which is at most `most`, given how many games had each count."""
    n = sum(games.values())
    total = sum(count * times for count, times in games.items())
    squares = sum(count * count * times for count, times in games.items())
    mean = total / (n * unit)
    half = Z_95 * sqrt((n * squares - total * total) / (n * n * (n - 1))) / unit
    return Estimate(mean, max(mean - half, 0.0), min(mean + half, most))


def _combined(one: float, other: float) -> float:
    return sqrt(one * one + other * other)
