"""Whether two sampled figures clearly differ. Every verdict in the package is decided here.

Holm's method shares the risk among a verdict's contrasts. A verdict that can be watched as games
come in also uses Robbins's normal mixture, which by Ville's inequality holds at all times at once.
"""

from collections.abc import Iterable, Sequence
from math import erfc, exp, inf, sqrt
from typing import NamedTuple

from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.bots.tally import Z_95, Tally

_PRIOR_GAMES = 25
"""The mixture's one setting. With this value it is at its sharpest over a few hundred games."""
_FEWEST_FOR_A_MEAN = 20
_MOST_TOLD = 2


class Risk(NamedTuple):
    """The most often that a verdict may find any difference between equal things."""

    chance: float
    at_any_time: bool


ONCE = Risk(0.05, at_any_time=False)
"""For a fixed number of games, which is judged only when all are played."""
OPEN_ENDED = Risk(0.05, at_any_time=True)
ON_THE_WAY, AT_THE_END = Risk(0.005, at_any_time=True), Risk(0.045, at_any_time=False)
"""A run has a planned end, but can be watched or stopped before it. The two add up to 5%."""


class Contrast(NamedTuple):
    """One figure for A and for B, and A's less B's."""

    figure: str
    a: Estimate
    b: Estimate
    difference: Estimate
    deviations: float
    """How far apart they are, in standard errors of a difference between equal things."""
    games: int
    clear: bool = False
    """Set by `judged`, as it depends on the other contrasts."""

    def p_value(self, at_any_time: bool) -> float:
        if not at_any_time:
            return erfc(self.deviations / sqrt(2))
        spread = 1 + self.games / _PRIOR_GAMES
        return sqrt(spread) * exp(-(self.deviations**2) * (1 - 1 / spread) / 2)


def head_to_head(figure: str, tally: Tally) -> Contrast:
    """A's score against B's in the same games. `tally` is A's."""
    score = score_of(tally)
    lead = Estimate(*(2 * share - 1 for share in score))
    # Taking one off is the correction for continuity, without which few games would mislead.
    deviations = max(abs(tally.wins - tally.losses) - 1, 0) / sqrt(tally.games or 1)
    return Contrast(figure, score, score_of(tally.turned), lead, deviations, tally.games)


def of_scores(figure: str, a: Tally, b: Tally) -> Contrast:
    """Two scores from separate games."""
    one, other, deviations = score_of(a), score_of(b), 0.0
    if a.games and b.games and 0 < (pooled := (a + b).score) < 1:
        scale = 1 / a.games + 1 / b.games
        gap = max(abs(a.score - b.score) - scale / 2, 0)
        deviations = gap / sqrt(pooled * (1 - pooled) * scale)
    return Contrast(figure, one, other, one.minus(other), deviations, min(a.games, b.games))


def of_means(figure: str, a: Estimate, b: Estimate, games: int) -> Contrast:
    """Two averages, each from at least so many games."""
    gap, deviations = a.minus(b), 0.0
    if gap.value and games >= _FEWEST_FOR_A_MEAN:
        error = (gap.high - gap.low) / 2 / Z_95
        deviations = abs(gap.value) / error if error else inf
    return Contrast(figure, a, b, gap, deviations, games)


def judged(contrasts: Iterable[Contrast], risk: Risk) -> tuple[Contrast, ...]:
    """All of the contrasts that a reader is shown together, with those that are clear marked."""
    found = list(contrasts)
    ranked = sorted((each.p_value(risk.at_any_time), at) for at, each in enumerate(found))
    for rank, (p_value, at) in enumerate(ranked):
        if p_value > risk.chance / (len(found) - rank):
            break
        found[at] = found[at]._replace(clear=True)
    return tuple(found)


def verdict(contrasts: Sequence[Contrast], a: str = "A", b: str = "B") -> str:
    """A sentence for each. Among many, those that are not clear share one."""
    told = [each for each in contrasts if each.clear or len(contrasts) <= _MOST_TOLD]
    sentences = [
        f"{each.figure}: clearly higher for {a if each.difference.value > 0 else b}."
        if each.clear
        else f"{each.figure}: no clear difference."
        for each in told
    ]
    if len(told) < len(contrasts):
        sentences.append("No clear difference in the rest." if told else "No clear difference.")
    return " ".join(sentences)


def seat_verdict(seats: Contrast) -> str:
    if not seats.clear:
        return "There is no clear difference between first and second."
    return f"{'First' if seats.difference.value > 0 else 'Second'} is clearly ahead."


def allowance(contrasts: Sequence[Contrast], risk: Risk) -> str:
    """Why a verdict can be more cautious than the intervals beside it, if it can."""
    reasons = [f"making {len(contrasts)} comparisons"] if len(contrasts) > 1 else []
    if risk.at_any_time:
        reasons.append("being read at any moment")
    return f"The verdict is stricter, to allow for {' and '.join(reasons)}." if reasons else ""
