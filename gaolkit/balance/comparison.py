"""Two forces, or two sets of rules, with the seats swapped."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import htpy as h

from gaolkit import bots
from gaolkit.balance.forces import force_name
from gaolkit.balance.match import Match, checked_match
from gaolkit.balance.report import Report, rules_name
from gaolkit.balance.runner import both_ways, checked_games, checked_seed, run, turned
from gaolkit.balance.simulation import GAMES
from gaolkit.bots import Tally
from gaolkit.bots.effects import DRAWS, LENGTH, SEATS, Record, draws, played
from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.bots.simulation import simulation_of
from gaolkit.core import MalformedInput
from gaolkit.core.checks import flag
from gaolkit.core.options import BaseOptions
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.charts import intervals, sampled
from gaolkit.systems.edition import OwnFaction

_TIMED_GAMES = 20


class Contrast(NamedTuple):
    """One figure for A and for B, and A's less B's."""

    figure: str
    a: Estimate
    b: Estimate
    difference: Estimate

    @property
    def clear(self) -> bool:
        return self.difference.excludes(0)


@dataclass(frozen=True, repr=False)
class Comparison(Report):
    """`a` and `b` name what was compared. `difference` and `clear` are the first contrast's."""

    a: str
    b: str
    contrasts: tuple[Contrast, ...]
    _tallies: tuple[Tally, ...]
    _shared: tuple[tuple[str, str], ...]
    lengths: tuple[Estimate, ...] = ()
    """The choices in a game under A and under B, if worth was asked for."""

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self._tallies)

    @property
    def difference(self) -> Estimate:
        return self.contrasts[0].difference

    @property
    def clear(self) -> bool:
        return self.contrasts[0].clear

    @property
    def verdict(self) -> str:
        told = [each for each in self.contrasts if each.clear or not self.lengths]
        rest = ["No clear difference in the rest." if told else "No clear difference."]
        return " ".join([*map(_verdict, told), *rest * (len(told) < len(self.contrasts))])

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
        total = sum(self._tallies, Tally())
        counts = {"first_wins": total.wins, "second_wins": total.losses, "draws": total.draws}
        return {**self._about(), "a": self.a, "b": self.b, **dict(self._shared), **counts}

    def _sheet(self) -> Sheet:
        a, b = f"A: {self.a}", f"B: {self.b}"
        figures = [
            [
                intervals(f"{each.figure}, seats swapped", {a: {"": each.a}, b: {"": each.b}}),
                h.p[f"A − B: {each.difference.as_points()}."],
            ]
            for each in self.contrasts
        ]
        shared = "".join(f"{name.title()}: {text}. " for name, text in self._shared)
        return sampled(
            [figures, [h.p[line] for line in self._length_lines()]],
            str(self),
            shared + self.method,
            self.verdict,
        )

    def __str__(self) -> str:
        lines = [f"A: {self.a}", f"B: {self.b}"]
        lines += [f"{name.title()}: {text}" for name, text in self._shared]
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
    first: str = "greedy",
    second: str = "greedy",
    games: int = GAMES,
    seed: int = 0,
    options: BaseOptions | str | None = None,
    batch: bool = True,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[Comparison], object] | None = None,
) -> Comparison:
    """Play two forces against each other. Each has each seat, and its bot, for half the games."""
    match = checked_match(system, first, second, (a, b), options, batch)
    games, seed = checked_games(games, 2), checked_seed(seed)
    if not match.has_forces:
        raise MalformedInput(f"{match.system.title} has no forces to compare.")
    one, other = match.force_texts
    shared = (("rules", rules_name(match.options)),)

    def report(tallies: Sequence[Tally]) -> Comparison:
        record = tallies[0] + turned(tallies[1])
        score = score_of(record)
        # Whatever one force scores, the other does not.
        lead = Estimate(*(2 * share - 1 for share in score))
        contrast = Contrast("Score", score, score_of(turned(record)), lead)
        return Comparison(match, seed, games, one, other, (contrast,), tuple(tallies), shared)

    return run(both_ways(match, games), report, seed, jobs, executor, progress)


def compare_rules(
    system: str,
    a: BaseOptions | str | None,
    b: BaseOptions | str | None = None,
    *,
    first: str = "greedy",
    second: str = "greedy",
    games: int = GAMES,
    seed: int = 0,
    forces: tuple[Any, Any] | None = None,
    batch: bool = True,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[Comparison], object] | None = None,
    worth: bool = False,
    factions: Sequence[OwnFaction] = (),
) -> Comparison:
    """Play `games` games under each set of rules, the forces swapping seats for half of them.

    It contrasts the first seat's score and, if the forces differ, the first force's. With `worth`
    it adds the draws, the length, and as many games again for each type and faction, among them
    an edition's own `factions`.
    """
    under_a, under_b = (checked_match(system, first, second, forces, o, batch) for o in (a, b))
    games, seed = checked_games(games, 2), checked_seed(seed)
    one, other = rules_name(under_a.options), rules_name(under_b.options)
    shared = (("forces", " against ".join(under_a.force_texts)),)
    force = force_name(*under_a.force_texts)
    matches, lengths = (
        [under_a, under_b],
        tuple(_length(m, seed) for m in (under_a, under_b) if worth),
    )
    bouts = [simulation_of(m.system).contests(m.options, factions) for m in matches]
    rivalries = [label for label in bouts[0] if flag(worth, "worth") and label != SEATS]
    for label in rivalries:
        matches += [
            replace(m, forces=(bout[label][0], bout[label][1]))
            for m, bout in zip(matches[:2], bouts, strict=True)
        ]

    def report(tallies: Sequence[Tally]) -> Comparison:
        a_out, a_back, b_out, b_back = tallies[:4]
        contrasts = [_contrast("Score of the first seat", a_out + a_back, b_out + b_back)]
        if under_a.forces[0] != under_a.forces[1]:
            records = a_out + turned(a_back), b_out + turned(b_back)
            contrasts.append(_contrast(f"Score of {force}", *records))
        for at, label in enumerate(rivalries, 1):
            out, back, other_out, other_back = tallies[4 * at : 4 * at + 4]
            pair = out + turned(back), other_out + turned(other_back)
            contrasts.append(_contrast(f"Worth: {label}", *pair))
        if worth:
            drawn = draws(a_out + a_back), draws(b_out + b_back)
            contrasts.append(Contrast(DRAWS, *drawn, drawn[0].minus(drawn[1])))
        found, planned = tuple(contrasts), games * len(matches)
        return Comparison(
            under_a, seed, planned, one, other, found, tuple(tallies), shared, lengths
        )

    legs = [leg for match in matches for leg in both_ways(match, games)]
    return run(legs, report, seed, jobs, executor, progress)


def _length(match: Match, seed: int) -> Estimate:
    """Batches do not count choices, and their number varies little, so a few engine games do."""
    name = match.bots[0] if match.bots[0] in bots.names(match.system.name) else "random"
    record, bot = Record(), bots.make(match.system.name, name)
    for _ in range(_TIMED_GAMES):
        record = played(record, SEATS, match.forces, match.options, bot, seed)
    return record.length


def _contrast(figure: str, a: Tally, b: Tally) -> Contrast:
    return Contrast(figure, score_of(a), score_of(b), score_of(a).minus(score_of(b)))


def _verdict(contrast: Contrast) -> str:
    if not contrast.clear:
        return f"{contrast.figure}: no clear difference."
    return f"{contrast.figure}: clearly higher for {'A' if contrast.difference.value > 0 else 'B'}."


def _figures(contrast: Contrast) -> dict[str, Any]:
    figures: dict[str, Any] = {"figure": contrast.figure}
    estimates = {"a_score": contrast.a, "b_score": contrast.b, "difference": contrast.difference}
    for name, (value, low, high) in estimates.items():
        figures |= {name: value, f"{name}_low": low, f"{name}_high": high}
    return figures | {"clear": contrast.clear, "verdict": _verdict(contrast)}
