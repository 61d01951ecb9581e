"""Two forces, or two sets of rules, with the seats swapped."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from operator import add
from typing import Any

import htpy as h

from gaolkit import bots
from gaolkit.balance.forces import Rules, edition_for
from gaolkit.balance.match import Match, checked_match
from gaolkit.balance.progress import Progress
from gaolkit.balance.report import Report, columns, rules_in_words, rules_name
from gaolkit.balance.runner import GAMES, both_ways, checked_games, checked_seed, run
from gaolkit.bots import Tally
from gaolkit.bots.contests import (
    LENGTH,
    SEATS,
    Record,
    force_name,
    of_draws,
    paired_contests,
    played,
)
from gaolkit.bots.contrasts import Contrast, head_to_head, judged, of_scores, verdict
from gaolkit.bots.intervals import Estimate
from gaolkit.bots.simulation import simulation_of
from gaolkit.core import MalformedInput
from gaolkit.core.checks import flag
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.scoreboard import Scoreboard
from gaolkit.systems.registry import system_named

_TIMED_GAMES = 20


@dataclass(frozen=True, repr=False)
class Comparison(Report):
    """`a` and `b` name what was compared. `difference` and `clear` are the first contrast's."""

    a: str
    b: str
    _unjudged: Sequence[Contrast]
    _total: Tally
    """The first seat's, in all of its games."""
    _shared: tuple[str, str]
    """What A and B have in common, "rules" or "forces", and its text."""
    records: Mapping[str, tuple[Record, ...]]
    """By whose score it keeps, each contest's games: under A and under B, if those are rules."""
    lengths: tuple[Estimate, ...] = ()
    """The choices in a game under A and under B, if worth was asked for."""
    _in_words: tuple[str, ...] = ()
    """What the chart calls A and B, if not `a` and `b`."""

    @property
    def contrasts(self) -> tuple[Contrast, ...]:
        """Each has a `figure`, the estimates `a`, `b` and `difference`, and `clear`."""
        return judged(self._unjudged, self.risk)

    @property
    def games(self) -> int:
        return self._total.games

    @property
    def difference(self) -> Estimate:
        return self.contrasts[0].difference

    @property
    def clear(self) -> bool:
        return self.contrasts[0].clear

    @property
    def verdict(self) -> str:
        return verdict(self.contrasts)

    def _length_lines(self) -> list[str]:
        if not self.lengths:
            return []
        a, b = ("{:.0f} ({:.0f} to {:.0f})".format(*each) for each in self.lengths)
        return [f"{LENGTH}, from {_TIMED_GAMES} more each: A {a}, B {b}."]

    def to_dict(self) -> dict[str, Any]:
        lengths = {
            f"{side}_choices": each.value for side, each in zip("ab", self.lengths, strict=False)
        }
        return {**self._common(), **lengths, "contrasts": list(map(_figures, self.contrasts))}

    def _rows(self) -> list[dict[str, Any]]:
        return [self._common() | _figures(contrast) for contrast in self.contrasts]

    def _common(self) -> dict[str, Any]:
        total = self._total
        counts = {"first_wins": total.wins, "second_wins": total.losses, "draws": total.draws}
        return {**self._about(), "a": self.a, "b": self.b, **dict([self._shared]), **counts}

    def _shared_line(self) -> str:
        name, text = self._shared
        return f"{name.title()}: {text}"

    def sheet(self) -> Sheet:
        one, other = self._in_words or (self.a, self.b)
        a, b, lines = f"A: {one}", f"B: {other}", self._length_lines()
        return Scoreboard(
            "With seats swapped, and a draw counting half",
            {each.figure: {a: each.a, b: each.b} for each in self.contrasts},
            f"{self._shared_line()}. {self.method}",
            self.verdict,
            {each.figure: f"A − B: {each.difference.as_points()}" for each in self.contrasts},
            Sheet(h.p[lines], lines[0]) if lines else None,
        ).sheet()

    def __str__(self) -> str:
        lines = [f"A: {self.a}", f"B: {self.b}", self._shared_line()]
        for contrast in self.contrasts:
            lines += [
                f"{contrast.figure}, seats swapped",
                f"  A      {contrast.a.as_percent()}",
                f"  B      {contrast.b.as_percent()}",
                f"  A − B  {contrast.difference.as_points()}",
            ]
        return "\n".join([*lines, *self._length_lines(), self.verdict, self.method])


def compare_forces(
    system: str,
    a: Any = None,
    b: Any = None,
    *,
    first: str | None = None,
    second: str | None = None,
    games: int = GAMES,
    seed: int = 0,
    options: Rules = None,
    batch: bool = True,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress[Comparison] = None,
) -> Comparison:
    """Play two forces against each other. Each has each seat, and its bot, for half the games."""
    match = checked_match(system, (first, second), (a, b), options, batch)
    games, seed = checked_games(games, 2), checked_seed(seed)
    if not match.has_forces:
        raise MalformedInput(f"{match.system.title} has no forces to compare.")
    one, other = match.force_texts
    shared = "rules", rules_name(match.options)

    def report(tallies: Sequence[Tally]) -> Comparison:
        tally = tallies[0] + tallies[1].turned
        score, records = head_to_head("Score", tally), {force_name(one, other): (Record.of(tally),)}
        return Comparison(
            match, seed, games, one, other, [score], sum(tallies, Tally()), shared, records
        )

    return run([both_ways(match, games)], report, seed, jobs, executor, progress)


def compare_rules(
    system: str,
    a: Rules,
    b: Rules = None,
    *,
    first: str | None = None,
    second: str | None = None,
    games: int = GAMES,
    seed: int = 0,
    forces: tuple[Any, Any] | None = None,
    batch: bool = True,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress[Comparison] = None,
    worth: bool = False,
) -> Comparison:
    """Play `games` games under each set of rules, the forces swapping seats for half of them.

    It contrasts the first seat's score and, if the forces differ, the first force's. With `worth`
    it adds the draws, the length, and as many games again for each type and faction, among them
    an edition's own.
    """
    editions = [edition_for(system_named(system), rules) for rules in (a, b)]
    own = [added for each in editions for added in each.options_for(system).enforced().own]
    matches = [checked_match(system, (first, second), forces, e, batch, own) for e in editions]
    games, seed, under_a = checked_games(games, 2), checked_seed(seed), matches[0]
    one, other = (rules_name(match.options) for match in matches)
    words = tuple(rules_in_words(match.options) for match in matches)
    shared = "forces", " against ".join(under_a.force_texts)
    force = force_name(*under_a.force_texts)
    rivalries = _rivalries(matches) if flag(worth, "worth") else {}
    timed = _timed(matches, seed) if worth else []
    lengths = tuple(record.length for record in timed)
    groups = [
        [leg for match in pair for leg in both_ways(match, games)]
        for pair in (matches, *rivalries.values())
    ]

    def report(tallies: Sequence[Tally]) -> Comparison:
        seats = tallies[0] + tallies[1], tallies[2] + tallies[3]
        # The first force's tally in each match: under A, under B, and so on for each rivalry.
        theirs = [out + back.turned for out, back in zip(tallies[::2], tallies[1::2], strict=True)]
        ours, *worths = zip(theirs[::2], theirs[1::2], strict=True)
        pairs = dict(zip(rivalries, worths, strict=True))
        found = [of_scores("Score of the first seat", *seats)]
        if under_a.forces[0] != under_a.forces[1]:
            found.append(of_scores(f"Score of {force}", *ours))
        found += [of_scores(f"Worth: {label}", *pair) for label, pair in pairs.items()]
        if worth:
            found.append(of_draws(*seats))
        records = {
            label: tuple(map(Record.of, pair)) for label, pair in ({force: ours} | pairs).items()
        }
        records[SEATS] = tuple(map(add, map(Record.of, seats), timed or [Record()] * 2))
        planned, total = 2 * games * len(groups), sum(tallies, Tally())
        return Comparison(
            under_a, seed, planned, one, other, found, total, shared, records, lengths, words
        )

    return run(groups, report, seed, jobs, executor, progress)


def _rivalries(matches: Sequence[Match]) -> dict[str, list[Match]]:
    """For each thing whose worth the game measures, its match under each set of rules."""
    if not simulation_of(matches[0].system).contests:
        return {}
    return {
        label: [replace(match, forces=forces) for match, forces in zip(matches, pair, strict=True)]
        for label, pair in paired_contests(*(match.options for match in matches)).items()
        if label != SEATS
    }


def _timed(matches: Sequence[Match], seed: int) -> list[Record]:
    """Batches do not count choices, and their number varies little, so a few engine games do."""
    system, names = matches[0].system.name, matches[0].bots
    if not set(names) <= set(bots.names(system)):
        return []  # a bot that plays only in batches
    seats, records = [bots.make(system, name) for name in names], []
    for match in matches:
        record = Record()
        for _ in range(_TIMED_GAMES):
            record = played(record, SEATS, match.forces, match.options, seats, seed)
        records.append(record)
    return records


def _figures(contrast: Contrast) -> dict[str, Any]:
    scores = columns(a_score=contrast.a, b_score=contrast.b, difference=contrast.difference)
    said = {"clear": contrast.clear, "verdict": verdict([contrast])}
    return {"figure": contrast.figure, **scores, **said}
