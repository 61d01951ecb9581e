"""A record of games, its score, and how far that score can be trusted."""

from __future__ import annotations

from dataclasses import dataclass, fields
from math import sqrt

from gaolkit.core import Side
from gaolkit.core.checks import whole
from gaolkit.core.text.words import counted, percent

Z_95 = 1.959963984540054
"""95% of a normal distribution lies within this many deviations of its mean."""


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. It keeps its width near 0 and 1, and in a few trials."""
    if not trials:
        return 0.0, 1.0
    failures, weight = trials - successes, trials + Z_95**2
    centre = (successes + Z_95**2 / 2) / weight
    half = Z_95 * sqrt(successes * failures / trials + Z_95**2 / 4) / weight
    return centre - half if successes else 0.0, centre + half if failures else 1.0


@dataclass(frozen=True)
class Tally:
    """One player's wins, draws and losses. Tallies add up with `+`."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def __post_init__(self) -> None:
        for name in (each.name for each in fields(self)):
            object.__setattr__(self, name, whole(getattr(self, name), name.title(), 0, 10**15))

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def score(self) -> float:
        """The share of the points, a draw counting half. Before any game it is one half."""
        return (self.wins + self.draws / 2) / self.games if self.games else 0.5

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the score. Draws make it a little wider than it need be."""
        return wilson(self.wins + self.draws / 2, self.games)

    @property
    def turned(self) -> Tally:
        """The opponent's record."""
        return Tally(self.losses, self.draws, self.wins)

    def after(self, winner: Side | None, seat: Side) -> Tally:
        """This tally with one more game, in which the player had `seat`."""
        drawn = winner is None
        return self + Tally(int(winner is seat), int(drawn), int(winner is seat.other))

    def __add__(self, other: Tally) -> Tally:
        return Tally(self.wins + other.wins, self.draws + other.draws, self.losses + other.losses)

    def __str__(self) -> str:
        low, high = (percent(end, 1) for end in self.interval)
        games = counted(self.games, "game")
        return f"{percent(self.score, 1)} (95% interval {low} to {high}, {games})"
