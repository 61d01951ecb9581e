"""Many forces, ranked by how they fare against each other or against the same rivals."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

from gaolkit.balance.match import checked_match
from gaolkit.balance.report import Report
from gaolkit.balance.runner import both_ways, checked_games, checked_seed, run, turned
from gaolkit.balance.simulation import GAMES
from gaolkit.bots import Tally
from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.core import MalformedInput
from gaolkit.core.checks import plain_name, shown
from gaolkit.core.options import BaseOptions
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.charts import intervals, sampled


@dataclass(frozen=True, repr=False)
class Ranking(Report):
    _records: Mapping[tuple[str, str], Tally]
    _played: int

    @property
    def games(self) -> int:
        return self._played

    @property
    def scores(self) -> dict[str, Estimate]:
        """Each force's score over all of its games, best first."""
        totals: dict[str, Tally] = {}
        for (name, _), tally in self._records.items():
            totals[name] = totals.get(name, Tally()) + tally
        ranked = sorted(totals, key=lambda name: -totals[name].score)
        return {name: score_of(totals[name]) for name in ranked}

    @property
    def pairings(self) -> dict[tuple[str, str], Estimate]:
        """The score of each force against each of its opponents."""
        return {pair: score_of(tally) for pair, tally in self._records.items()}

    def to_dict(self) -> dict[str, Any]:
        return {**self._about(), "options": str(self._match.options), "forces": self._figures()}

    def _rows(self) -> list[dict[str, Any]]:
        about = {**self._about(), "options": str(self._match.options)}
        return [about | figures for figures in self._figures()]

    def _figures(self) -> list[dict[str, Any]]:
        return [
            {"force": name, "score": value, "score_low": low, "score_high": high}
            for name, (value, low, high) in self.scores.items()
        ]

    def _sheet(self) -> Sheet:
        rows = {name: {"": score} for name, score in self.scores.items()}
        return sampled(intervals("Score, a draw counting half", rows), str(self), self.method)

    def __str__(self) -> str:
        lines = [f"{score.as_percent()}  {name}" for name, score in self.scores.items()]
        return "\n".join([*lines, self.method])


def rank_forces(
    system: str,
    forces: Mapping[str, Any],
    rivals: Mapping[str, Any] | None = None,
    *,
    bot: str = "greedy",
    games: int = GAMES,
    seed: int = 0,
    options: BaseOptions | str | None = None,
    batch: bool = True,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[Ranking], object] | None = None,
) -> Ranking:
    """Play each named force against each rival, or with no rivals against all of the others.

    Every pairing gets `games` games, and swaps seats for half of them.
    """
    games, seed = checked_games(games, 2), checked_seed(seed)
    names = _names(forces)
    pairs = list(combinations(names, 2) if rivals is None else product(names, _names(rivals)))
    if not pairs:
        raise MalformedInput("A ranking needs two forces, or a force and a rival.")
    opponents = forces if rivals is None else rivals
    matches = [
        checked_match(system, bot, bot, (forces[name], opponents[rival]), options, batch)
        for name, rival in pairs
    ]

    def report(tallies: Sequence[Tally]) -> Ranking:
        records = {}
        for (name, rival), out, back in zip(pairs, tallies[::2], tallies[1::2], strict=True):
            records[name, rival] = out + turned(back)
            if rivals is None:
                records[rival, name] = turned(out) + back
        played = sum(tally.games for tally in tallies)
        return Ranking(matches[0], seed, games * len(pairs), records, played)

    legs = [leg for match in matches for leg in both_ways(match, games)]
    return run(legs, report, seed, jobs, executor, progress)


def _names(forces: object) -> list[str]:
    if not isinstance(forces, Mapping):
        raise MalformedInput(f"Give the forces as a dict of names and forces, not {shown(forces)}.")
    return [plain_name(name) for name in forces]
