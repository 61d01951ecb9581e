"""What the findings chapter draws with. Every chart ends by saying how its games were played."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from gaolkit.balance import Ranking
from gaolkit.balance.report import Report
from gaolkit.core.words import listed
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.charts import EVEN, Rows, intervals, intervals_text, matrix, sampled

__all__ = ["chart", "match_ups"]


def chart(title: str, rows: Rows, reports: Iterable[Report], mark: float | None = EVEN) -> Sheet:
    """Shares by label and then by series, from these runs, against a line at `mark`."""
    return sampled(intervals(title, rows, mark), intervals_text(title, rows), _method(reports))


def match_ups(title: str, ranking: Ranking) -> Sheet:
    """Every pairing of a ranking in which all played all."""
    names, scores = list(ranking.scores), ranking.pairings
    margin = max(
        max(score.high - score.value, score.value - score.low) for score in scores.values()
    )
    lines = [
        f"{name}: "
        + " ".join(f"{100 * scores[name, r].value:.0f}" if r != name else "·" for r in names)
        for name in names
    ]
    method = f"{_played([ranking])} Each 95% interval is within ±{ceil(1000 * margin) / 10} points."
    return sampled(matrix(title, names, scores), "\n".join([title, *lines]), method)


def _method(reports: Iterable[Report]) -> str:
    return f"{_played(reports)} Bands and brackets are 95% intervals."


def _played(reports: Iterable[Report]) -> str:
    games: Counter[str] = Counter()
    seeds = set()
    for report in reports:
        games[" against ".join(sorted(report.bots, reverse=True))] += report.games
        seeds.add(report.seed)
    played = listed(f"{count:,} games of {bots}" for bots, count in games.items())
    return f"Sampled from {played}, seed{'s' * (len(seeds) > 1)} {listed(sorted(seeds))}."
