"""What goes on inside games: the averages of whatever a game's batches count."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import htpy as h

from gaolkit.balance.forces import Rules
from gaolkit.balance.kept import kept
from gaolkit.balance.match import batches_of, checked_match
from gaolkit.balance.report import Report, columns
from gaolkit.balance.runner import GAMES, both_ways, checked_games, checked_seed, parts
from gaolkit.bots.intervals import Estimate, mean_of
from gaolkit.bots.simulation import Measure, playable
from gaolkit.core import MalformedInput
from gaolkit.panels.controls.charts import data_table
from gaolkit.panels.sheet import Sheet


@dataclass(frozen=True, repr=False)
class Census(Report):
    """Each of its `figures` is also an attribute, and a numbered run of them is a tuple.

    Turns of one game are alike, so every interval treats a game as one observation.
    """

    figures: Mapping[str, Estimate]

    @property
    def games(self) -> int:
        return self.planned

    @property
    def seat_score(self) -> Estimate:
        """The first seat's. A game may take out the dice's luck, which narrows the interval."""
        return self.figures["seat_score"]

    @property
    def force_score(self) -> Estimate:
        """The first force's, in the same way."""
        return self.figures["force_score"]

    def __getattr__(self, name: str) -> Any:
        figures: Mapping[str, Estimate] = vars(self).get("figures", {})
        if name in figures:
            return figures[name]
        if f"{name}_0" not in figures:
            raise AttributeError(f"This census has no {name!r}. It has {', '.join(figures)}.")
        return tuple(each for key, each in figures.items() if key.rpartition("_")[0] == name)

    def to_dict(self) -> dict[str, Any]:
        return {**self._about(), "options": str(self._match.options), **columns(**self.figures)}

    def sheet(self) -> Sheet:
        rows = [(name.capitalize(), str(each)) for name, each in self._estimates().items()]
        table = data_table("What was counted", ["", "Average"], rows)
        return Sheet(h.div(".sampled")[table, h.p(".small")[self.method]], str(self))

    def __str__(self) -> str:
        return "\n".join([*(f"{name:14}{v}" for name, v in self.figures.items()), self.method])


def census(
    first: str | None = None,
    second: str | None = None,
    *,
    games: int = GAMES,
    seed: int = 0,
    forces: tuple[Any, Any] | None = None,
    options: Rules = None,
    system: str | None = None,
) -> Census:
    """Count what happens inside batch games, with the forces swapping seats.

    The `system` is by default the first installed game that takes a census.
    """
    match = checked_match(system or _first_counted(), (first, second), forces, options, True)
    if not (match.batches and (count := match.batches.census)):
        raise MalformedInput("A census needs a game that takes one, and bots that play in batches.")
    games, seed = checked_games(games, 2), checked_seed(seed)
    seen: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for part in parts([both_ways(match, games)], seed, match.largest_part):
        measures: dict[str, Measure] = {}
        batch = part.match.batch((part.leg, seed), part.numbers)
        for name, found in kept(match.system.name, count, batch).items():
            if isinstance(found, Measure):
                measures[name] = found
            else:
                measures |= {f"{name}_{n}": each for n, each in enumerate(found)}
        seat = measures["seat_score"]
        turned = seat._replace(counts=[seat.unit - each for each in seat.counts])
        measures["force_score"] = turned if part.leg else seat
        for name, measure in measures.items():
            seen[name].update(measure.counts)
    means = {name: mean_of(seen[name], each.unit, each.most) for name, each in measures.items()}
    return Census(match, seed, games, means)


def _first_counted() -> str:
    for name, system in playable().items():
        if (batches := batches_of(system)) and batches.census:
            return name
    raise MalformedInput("No installed game takes a census.")
