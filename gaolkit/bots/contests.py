"""Contests that show what a change of rules does: the same bots and forces under both sets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import add
from random import Random
from typing import Any

from gaolkit.bots.bot import Bot
from gaolkit.bots.contrasts import Contrast, of_scores
from gaolkit.bots.intervals import Estimate
from gaolkit.bots.seats import seated_game
from gaolkit.bots.simulation import new_game, sample_forces, simulation_of
from gaolkit.bots.tally import Z_95, Tally
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.sides import SIDES, WHITE
from gaolkit.systems.registry import system_of

SEATS = "The first seat"
LENGTH = "Choices in a game"


@dataclass(frozen=True)
class Record:
    """The games of one contest under one set of options. Records add up with `+`."""

    tally: Tally = field(default_factory=Tally)
    choices: int = 0
    squares: int = 0
    """The sum of each game's choices squared, for their spread."""
    untimed: int = 0
    """The games whose choices were not counted."""

    @classmethod
    def of(cls, tally: Tally) -> "Record":
        return cls(tally, untimed=tally.games)

    @property
    def timed(self) -> int:
        return max(self.tally.games - self.untimed, 0)

    @property
    def length(self) -> Estimate:
        games = self.timed
        mean = self.choices / (games or 1)
        spread = max(self.squares - self.choices * mean, 0) / max(games * (games - 1), 1)
        half = Z_95 * sqrt(spread) if games > 1 else mean
        return Estimate(mean, mean - half, mean + half)

    def __add__(self, other: "Record") -> "Record":
        return Record(*map(add, vars(self).values(), vars(other).values()))


def contests(options: BaseOptions) -> Mapping[str, tuple[Any, Any]]:
    """For the seats and for each thing whose worth is measured, a force with it and one without."""
    system = system_of(options)
    simulation, forces = simulation_of(system), sample_forces(system, options)
    if simulation.contests:
        return simulation.contests(options)
    if forces[0] == forces[1]:
        return {SEATS: forces}
    return {SEATS: forces, force_name(*map(simulation.force_text, forces)): forces}


def paired_contests(*rules: BaseOptions) -> dict[str, list[tuple[Any, Any]]]:
    """Each contest under each set of rules. Where they lack its thing, usual forces play."""
    sets = list(map(contests, rules))
    labels = dict.fromkeys(label for each in reversed(sets) for label in each)
    return {label: [each.get(label, each[SEATS]) for each in sets] for label in labels}


def force_name(force: str, rival: str) -> str:
    """As few of a force's words as tell it from its rival."""
    ours, theirs = (each.rpartition(": ")[0] for each in (force, rival))
    return ours if ours and ours != theirs else force


def played(
    record: Record,
    label: str,
    forces: tuple[Any, Any],
    options: BaseOptions,
    bots: Sequence[Bot],
    seed: int,
) -> Record:
    """The record with one more game. The forces change seats after each, and the bots stay."""
    number = record.tally.games
    seat = SIDES[number % 2]
    seated = forces if seat is WHITE else forces[::-1]
    start = new_game(system_of(options), *seated, options=options)
    winner, choices = seated_game(start, bots[0], bots[1], Random(f"{seed} {label} {number}"))
    tally = Tally().after(winner, WHITE if label == SEATS else seat)
    return record + Record(tally, choices, choices**2)


def of_draws(a: Tally, b: Tally) -> Contrast:
    """The share of games drawn under A and under B."""
    return of_scores("Draws", *(Tally(each.draws, 0, each.wins + each.losses) for each in (a, b)))
