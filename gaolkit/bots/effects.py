"""What a change of rules does to a game: the same bots and seeds, under both sets of options."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from gaolkit.bots.bot import Bot
from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.bots.seats import sample_forces, seated_game
from gaolkit.bots.simulation import new_game, simulation_of
from gaolkit.bots.tally import Z_95, Tally, wilson
from gaolkit.core import Side
from gaolkit.core.options import BaseOptions
from gaolkit.core.sides import SIDES, WHITE
from gaolkit.systems.edition import OwnFaction
from gaolkit.systems.registry import system_of

SEATS = "The first seat"
DRAWS = "Draws"
LENGTH = "Choices in a game"


class Record(NamedTuple):
    """The games of one contest under one set of options."""

    tally: Tally = Tally()
    choices: int = 0
    squares: int = 0
    """The sum of each game's choices squared, for their spread."""

    @property
    def length(self) -> Estimate:
        games = self.tally.games
        mean = self.choices / (games or 1)
        spread = max(self.squares - self.choices * mean, 0) / max(games * (games - 1), 1)
        half = Z_95 * sqrt(spread) if games > 1 else mean
        return Estimate(mean, mean - half, mean + half)


class Effect(NamedTuple):
    """One figure under the old rules and the new."""

    figure: str
    old: Estimate
    new: Estimate

    @property
    def change(self) -> Estimate:
        return self.new.minus(self.old)

    @property
    def clear(self) -> bool:
        return self.change.excludes(0)


def contests(
    options: BaseOptions, factions: Sequence[OwnFaction] = ()
) -> dict[str, tuple[Any, ...]]:
    """For the seats and for each thing whose worth is measured, a force with it and one without."""
    system = system_of(options)
    found = simulation_of(system).contests(options, factions)
    if found:
        return found
    forces = sample_forces(system, options)
    if len(set(forces)) < len(SIDES):
        return {SEATS: forces}
    return {SEATS: forces, simulation_of(system).force_text(forces[0]).rpartition(": ")[0]: forces}


def played(
    record: Record, label: str, forces: tuple[Any, ...], options: BaseOptions, bot: Bot, seed: int
) -> Record:
    """The record with one more game. The forces change seats after each."""
    number = record.tally.games
    seat = SIDES[number % 2]
    start = new_game(
        system_of(options), *(forces[::-1] if seat is Side.BLACK else forces), options=options
    )
    winner, choices = seated_game(start, bot, bot, Random(f"{seed} {label} {number}"))
    tally = record.tally.after(winner, WHITE if label == SEATS else seat)
    return Record(tally, record.choices + choices, record.squares + choices**2)


def draws(tally: Tally) -> Estimate:
    return Estimate(tally.draws / (tally.games or 1), *wilson(tally.draws, tally.games))


def effects(
    labels: Sequence[str], old: Sequence[Record], new: Sequence[Record]
) -> Iterator[Effect]:
    """Each contest's score, and then the draws and the length of all the games together."""
    for label, *pair in zip(labels, old, new, strict=True):
        yield Effect(label, *(score_of(each.tally) for each in pair))
    totals = [
        Record(
            sum((r.tally for r in each), Tally()),
            sum(r.choices for r in each),
            sum(r.squares for r in each),
        )
        for each in (old, new)
    ]
    yield Effect(DRAWS, *(draws(each.tally) for each in totals))
    yield Effect(LENGTH, *(each.length for each in totals))
