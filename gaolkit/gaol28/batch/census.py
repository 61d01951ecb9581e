"""What goes on inside games of Gaol28: who gains, how many wander, and what Debt costs."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np

from gaolkit.balance.match import checked_match
from gaolkit.balance.report import Report
from gaolkit.balance.runner import both_ways, checked_games, checked_seed, parts
from gaolkit.balance.simulation import GAMES
from gaolkit.bots.intervals import Estimate, mean_of
from gaolkit.core import MalformedInput
from gaolkit.gaol28 import Options
from gaolkit.gaol28.batch.expert.luck import Umpire
from gaolkit.gaol28.batch.lanes import Ints, count, ones
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.bots.network.layers import CERTAIN

_UNKNOWN = Estimate(0.5, 0.0, 1.0)


@dataclass(frozen=True, repr=False)
class Census(Report):
    """Turns of one game are alike, so every interval here treats a game as one observation."""

    wanderers: Estimate
    """Fighters that roll to wander in a turn."""
    turns_with: tuple[Estimate, ...]
    """The share of turns with no wanderer, with one, and so on."""
    one_or_two: Estimate
    """The share of turns with one or two."""
    three_or_more: Estimate
    debts: Estimate
    """What a side owes at the end."""
    claimed: Estimate
    """Fighters that the collection takes from a side."""
    spared: Estimate
    """The share of sides from which it takes nobody."""
    draws: Estimate = _UNKNOWN
    seat_score: Estimate = _UNKNOWN
    """The first seat's. Most of the dice's luck is taken out, which narrows the interval."""
    force_score: Estimate = _UNKNOWN
    """The first force's, in the same way."""

    @property
    def games(self) -> int:
        return self.planned

    def to_dict(self) -> dict[str, Any]:
        figures = self._about() | {"options": str(self._match.options)}
        for name, (value, low, high) in self._figures().items():
            figures |= {name: value, f"{name}_low": low, f"{name}_high": high}
        return figures

    def _figures(self) -> dict[str, Estimate]:
        named = {name: value for name, value in vars(self).items() if isinstance(value, Estimate)}
        return named | {f"turns_with_{n}": share for n, share in enumerate(self.turns_with)}

    def __str__(self) -> str:
        return "\n".join([*(f"{name:14}{v}" for name, v in self._figures().items()), self.method])


def census(
    first: str = "greedy",
    second: str = "greedy",
    *,
    games: int = GAMES,
    seed: int = 0,
    forces: tuple[Any, Any] | None = None,
    options: Options | str | None = None,
) -> Census:
    """Count scores, wanderers and Debts in batch games of Gaol28, the forces swapping seats."""
    match = checked_match("gaol28", first, second, forces, options, True)
    if not match.batch:
        raise MalformedInput("A census needs bots that play in batches, such as 'greedy'.")
    games, seed = checked_games(games, 2), checked_seed(seed)
    seen: defaultdict[str | int, Counter[int]] = defaultdict(Counter)
    for part in parts(both_ways(match, games), seed):
        umpire = Umpire(len(part.numbers))
        table = part.match.play_batch((part.leg, seed), part.numbers, watcher=umpire)
        seat = umpire.scores
        scores = {"seat": seat, "force": CERTAIN - seat if part.leg else seat}
        for name, counts in (*_counts(table).items(), *scores.items()):
            seen[name].update(counts.tolist())
    turns, sides, size = 2 * table.options.turns, len(table.bands), table.options.warband_size
    return Census(
        match,
        seed,
        games,
        wanderers=mean_of(seen["wanderers"], turns, size),
        turns_with=tuple(mean_of(seen[n], turns, 1.0) for n in range(size + 1)),
        one_or_two=mean_of(seen["one or two"], turns, 1.0),
        three_or_more=mean_of(seen["three or more"], turns, 1.0),
        debts=mean_of(seen["debts"], sides, inf),
        claimed=mean_of(seen["claimed"], sides, size),
        spared=mean_of(seen["spared"], sides, 1.0),
        draws=mean_of(seen["draws"], 1, 1.0),
        seat_score=mean_of(seen["seat"], CERTAIN, 1.0),
        force_score=mean_of(seen["force"], CERTAIN, 1.0),
    )


def _counts(table: Table) -> dict[str | int, Ints]:
    first, second = table.bands
    by_turn = np.array(first.wanderers + second.wanderers)
    return {
        **{n: count(by_turn == n) for n in range(table.options.warband_size + 1)},
        "draws": ones(first.score == second.score),
        "wanderers": by_turn.sum(0),
        "one or two": count((by_turn == 1) | (by_turn == 2)),
        "three or more": count(by_turn >= 3),
        "debts": first.debts.astype(int) + second.debts,
        "claimed": first.claimed + second.claimed,
        "spared": ones(first.claimed == 0) + ones(second.claimed == 0),
    }
