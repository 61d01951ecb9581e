"""Many forces, ranked by how they fare against each other or against the same rivals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Any

from gaolkit.balance.forces import Rules
from gaolkit.balance.match import checked_match
from gaolkit.balance.progress import Progress
from gaolkit.balance.report import Report, columns
from gaolkit.balance.runner import GAMES, both_ways, checked_games, checked_seed, run
from gaolkit.bots import Tally
from gaolkit.bots.contrasts import head_to_head, judged
from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.core import MalformedInput
from gaolkit.core.checks import plain_name, shown
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.scoreboard import Scoreboard


@dataclass(frozen=True, repr=False)
class Ranking(Report):
    """Forces in the order of their scores."""

    _played: Mapping[tuple[str, str], Tally]
    _all_play_all: bool

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self._played.values())

    @property
    def _records(self) -> dict[tuple[str, str], Tally]:
        mirrored = {(rival, name): tally.turned for (name, rival), tally in self._played.items()}
        return {**self._played, **(mirrored if self._all_play_all else {})}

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

    @property
    def clear_pairings(self) -> set[tuple[str, str]]:
        """Those of `pairings` in which one force is clearly ahead, allowing for their number."""
        found = judged((head_to_head("", tally) for tally in self._played.values()), self.risk)
        clear = {pair for pair, each in zip(self._played, found, strict=True) if each.clear}
        return clear | {(rival, name) for name, rival in clear if self._all_play_all}

    def to_dict(self) -> dict[str, Any]:
        return {**self._about(), "options": str(self._match.options), "forces": self._figures()}

    def _rows(self) -> list[dict[str, Any]]:
        about = {**self._about(), "options": str(self._match.options)}
        return [about | figures for figures in self._figures()]

    def _figures(self) -> list[dict[str, Any]]:
        return [{"force": name, **columns(score=score)} for name, score in self.scores.items()]

    def sheet(self) -> Sheet:
        rows = {name: {"": score} for name, score in self.scores.items()}
        return Scoreboard("Score, a draw counting half", rows, self.method).sheet()

    def __str__(self) -> str:
        lines = [f"{score.as_percent()}  {name}" for name, score in self.scores.items()]
        return "\n".join([*lines, self.method])


def rank_forces(
    system: str,
    forces: Mapping[str, Any],
    rivals: Mapping[str, Any] | None = None,
    *,
    bot: str | None = None,
    games: int = GAMES,
    seed: int = 0,
    options: Rules = None,
    batch: bool = True,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress[Ranking] = None,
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
        checked_match(system, (bot, bot), (forces[name], opponents[rival]), options, batch)
        for name, rival in pairs
    ]

    notes = dict.fromkeys(note for match in matches for note in match.notes)
    first = replace(matches[0], notes=tuple(notes))

    def report(tallies: Sequence[Tally]) -> Ranking:
        seatings = zip(pairs, tallies[::2], tallies[1::2], strict=True)
        played = {pair: out + back.turned for pair, out, back in seatings}
        return Ranking(first, seed, games * len(pairs), played, rivals is None)

    # All pairings are in one round, or a force's score would depend on whom it had met so far.
    legs = [leg for match in matches for leg in both_ways(match, games)]
    return run([legs], report, seed, jobs, executor, progress)


def _names(forces: object) -> list[str]:
    if not isinstance(forces, Mapping):
        raise MalformedInput(f"Give the forces as a dict of names and forces, not {shown(forces)}.")
    return [plain_name(name) for name in forces]
