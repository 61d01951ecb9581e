"""A game's puzzles as they are stored, and which of them a learner meets next."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from gaolkit.core import Game, MalformedInput
from gaolkit.puzzles.goal import Goal, Win, WinSoon
from gaolkit.storage.positions import read_position

REST = 8
"""How many other puzzles are tried before a missed one comes round again."""
NEAR = 6
"""After a miss, another on its rule is looked for only among this many of the easiest left."""
LONGEST_RUN = 3
"""After so many puzzles with one goal, a solve brings one with another."""

_position = lru_cache(maxsize=8)(read_position)


class Puzzle(NamedTuple):
    """One row of a set's file. White is to act, and the two plans are in the game's notation."""

    number: int
    """Links and readers' records hold it, so it never changes."""
    goal: str
    rule: str
    best: str
    tempting: str
    lure: str
    """What is tempting about that."""
    position: str

    @property
    def start(self) -> Any:
        return _position(self.position)

    def played(self, plan: str) -> Game[Any]:
        return Game(self.start, plan)


class Result(NamedTuple):
    puzzle: int
    solved: bool
    """At the first try, and with no hint."""


def recorded(results: Sequence[Result], latest: Result) -> tuple[Result, ...]:
    """Each puzzle's latest result, oldest first."""
    return (*(each for each in results if each.puzzle != latest.puzzle), latest)


@dataclass(frozen=True, eq=False)
class PuzzleSet:
    file: Path
    """`gaolkit mine` writes it. It is not read until a puzzle is wanted."""
    goals: Mapping[str, Goal[Any]] = field(
        default_factory=lambda: {"win": Win(), "win-soon": WinSoon()}
    )
    """By names, which the file holds."""
    morals: Mapping[str, str] = field(default_factory=dict)
    """What a puzzle on each rule is there to teach. By default it is the rule's summary."""
    start: Callable[[Random], Any] | None = None
    """Draws the first position of a game to mine. By default it is `new_game()`."""
    work: int = 10_000
    """The miner passes over a position whose proof would try more steps than about this."""

    def read(self) -> list[Puzzle]:
        try:
            rows = json.loads(self.file.read_bytes()) if self.file.exists() else []
            return [Puzzle(*row) for row in rows]
        except (TypeError, ValueError) as error:
            raise MalformedInput(f"{self.file} is not a file of puzzles: {error}") from None

    def write(self, puzzles: Iterable[Puzzle]) -> None:
        rows = ",\n".join(json.dumps(puzzle) for puzzle in puzzles)
        self.file.write_text(f"[\n{rows}\n]\n", encoding="utf-8")
        for cached in "puzzles", "by_number":
            vars(self).pop(cached, None)

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        if not (found := self.read()):
            raise MalformedInput(f"{self.file.name} has no puzzles yet. Run `gaolkit mine`.")
        return found

    @cached_property
    def by_number(self) -> Mapping[int, Puzzle]:
        return {puzzle.number: puzzle for puzzle in self.puzzles}

    def next_puzzle(self, results: Sequence[Result], level: int = 1, rule: str = "") -> Puzzle:
        """An old miss, or else an easy one on the rule just missed, or else the easiest left.

        `level` is the place that the learner has skipped to, and `rule` one that they chose.
        """
        tried = {self.by_number[n]: solved for n, solved in results if n in self.by_number}
        known, missed = list(tried), [puzzle for puzzle, solved in tried.items() if not solved]
        from_level = self.puzzles[level - 1 :] + self.puzzles[: level - 1]
        fresh = [each for each in from_level if each not in tried]
        last = known[-1] if known else None
        rested = [puzzle for puzzle in known[:-REST] if not tried[puzzle]]
        others = [puzzle for puzzle in missed if puzzle != last]
        run = [puzzle.goal for puzzle in known[-LONGEST_RUN:]]
        apt = [puzzle for puzzle in fresh if run.count(puzzle.goal) < LONGEST_RUN]
        if last and not tried[last]:
            apt = [puzzle for puzzle in fresh[:NEAR] if puzzle.rule == last.rule]
        # Once all are solved, the one that was solved longest ago comes round.
        queue = [*rested, *apt, *fresh, *others, *missed, *tried]
        on_rule = [p for p in [*fresh, *others, *tried] if p.rule == rule]
        return (on_rule or queue)[0]
