"""One match, many times."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

from gaolkit.balance.forces import Rules
from gaolkit.balance.match import checked_match
from gaolkit.balance.progress import Progress
from gaolkit.balance.report import Report, columns, rules_in_words, rules_name
from gaolkit.balance.runner import GAMES, Leg, both_ways, checked_games, checked_seed, run
from gaolkit.bots import Tally
from gaolkit.bots.contests import SEATS, Record
from gaolkit.bots.contrasts import Contrast, head_to_head, judged, seat_verdict
from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.core.checks import flag
from gaolkit.panels.sheet import Sheet
from gaolkit.panels.workshop.scoreboard import Scoreboard


@dataclass(frozen=True, repr=False)
class Result(Report):
    """How the first seat fared against the second."""

    tally: Tally
    """The first seat's."""
    swap: bool
    """Whether the forces changed seats for half of the games."""

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def first_wins(self) -> int:
        return self.tally.wins

    @property
    def second_wins(self) -> int:
        return self.tally.losses

    @property
    def draws(self) -> int:
        return self.tally.draws

    @property
    def score(self) -> Estimate:
        """The first seat's share of the points, a draw counting half."""
        return score_of(self.tally)

    @property
    def records(self) -> Mapping[str, tuple[Record, ...]]:
        return {SEATS: (Record.of(self.tally),)}

    @property
    def contrasts(self) -> tuple[Contrast, ...]:
        return judged([head_to_head(SEATS, self.tally)], self.risk)

    @property
    def verdict(self) -> str:
        return seat_verdict(self.contrasts[0])

    def to_dict(self) -> dict[str, Any]:
        first, second = self._match.force_texts
        return {
            **self._about(),
            "first_force": first,
            "second_force": second,
            "swap": self.swap,
            "options": str(self._match.options),
            "first_wins": self.first_wins,
            "second_wins": self.second_wins,
            "draws": self.draws,
            **columns(first_score=self.score),
        }

    def sheet(self) -> Sheet:
        first, second = self._match.force_texts
        seats = "swapping seats with" if self.swap else "going first against"
        counts = (
            f"First wins {self.first_wins:,}, second {self.second_wins:,}, {self.draws:,} drawn."
        )
        rows = {rules_in_words(self._match.options): {"": self.score}}
        method = f"{counts} {first}, {seats} {second}. {self.method}"
        title = "The first seat's score, a draw counting half"
        return Scoreboard(title, rows, method, self.verdict).sheet()

    def __str__(self) -> str:
        first, second = self._match.force_texts
        counts = {"First wins": self.first_wins, "Second wins": self.second_wins}
        width = len(f"{self.games:,}")
        return "\n".join(
            [
                f"Rules         {rules_name(self._match.options)}",
                f"{'Forces' if self.swap else 'First':14}{first}",
                f"{'' if self.swap else 'Second':14}{second}",
                *([f"{'':14}(each goes first in half of the games)"] if self.swap else []),
                *(
                    f"{label:14}{count:{width},}  {count / (self.games or 1):6.1%}"
                    for label, count in {**counts, "Draws": self.draws}.items()
                ),
                f"First scores  {self.score.as_percent()}, a draw counting half",
                self.verdict,
                self.method,
            ]
        )


def simulate(
    system: str,
    first: str | None = None,
    second: str | None = None,
    *,
    games: int = GAMES,
    seed: int = 0,
    forces: tuple[Any, Any] | None = None,
    swap: bool | None = None,
    options: Rules = None,
    batch: bool = True,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Progress[Result] = None,
) -> Result:
    """Play the bot `first`, in the seat that starts, against the bot `second`.

    With `swap` the forces change seats for half of the games. That is the default for the sample
    forces, so that the result is about the seats and the bots. `batch=False` insists on the engine.

    A bot that is not named is the game's usual one. A force may be words, a `Roster` or its file,
    and `options` may be an `Edition` or its file.

    `progress=True` shows a bar. A function is given the result so far after each round, and can
    raise `KeyboardInterrupt` to have that returned. Ctrl-C itself interrupts, with the result so
    far as the exception's `report`.
    """
    match = checked_match(system, (first, second), forces, options, batch)
    games, seed = checked_games(games), checked_seed(seed)
    swapping = (forces is None if swap is None else flag(swap, "swap")) and match.has_forces

    def report(tallies: Sequence[Tally]) -> Result:
        return Result(match, seed, games, sum(tallies, Tally()), swapping)

    legs = both_ways(match, games) if swapping else [Leg(match, games)]
    return run([legs], report, seed, jobs, executor, progress)
