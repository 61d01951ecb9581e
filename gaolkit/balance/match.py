"""Who plays what, and how a part of their games gets played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from gaolkit import bots
from gaolkit.balance.forces import edition_for, roster_for
from gaolkit.bots import Tally
from gaolkit.bots.seats import seated_winner
from gaolkit.bots.simulation import (
    Batch,
    Batches,
    new_game,
    sample_forces,
    simulation_of,
    usual_bot,
)
from gaolkit.core import GameState, MalformedInput, Side
from gaolkit.core.checks import flag, one_of, shown
from gaolkit.core.rules.additions import Own
from gaolkit.core.rules.options import BaseOptions
from gaolkit.systems.registry import system_named
from gaolkit.systems.system import System, resolved

_SMALLEST_BATCH = 800
"""Fewer games take almost as long. Changing this changes the games that every seed gives."""

# Engine games are seeded one by one, so these only set how often a worker reports.
_ENGINE_PARTS = {"random": 50, "greedy": 5}


@dataclass(frozen=True)
class Match:
    """Each pair holds the first seat's value and then the second's."""

    system: System
    bots: tuple[str, str]
    forces: tuple[Any, Any]
    options: BaseOptions
    batches: Batches[Any, Any] | None
    """None if the engine plays."""
    notes: tuple[str, ...] = ()
    """What was skipped or assumed in reading its rosters."""

    def start(self) -> GameState:
        state: GameState = new_game(self.system, *self.forces, options=self.options)
        return state

    def swapped(self) -> Match:
        """The forces change seats, and the bots stay."""
        return replace(self, forces=(self.forces[1], self.forces[0]))

    @property
    def smallest_part(self) -> int:
        return _SMALLEST_BATCH if self.batches else 1

    @property
    def largest_part(self) -> int:
        sizes = self.batches.bots if self.batches else _ENGINE_PARTS
        return min(sizes.get(bot, 1) for bot in self.bots)

    def play(self, seed: tuple[int, ...], numbers: range) -> Tally:
        """The first seat's record in the games with these numbers."""
        if self.batches:
            return self.batches.play(self.batch(seed, numbers))
        start, tally = self.start(), Tally()
        first_bot, second_bot = (bots.make(self.system.name, bot) for bot in self.bots)
        for number in numbers:
            winner = seated_winner(start, first_bot, second_bot, Random(f"{seed}{number}"))
            tally = tally.after(winner, Side.WHITE)
        return tally

    def batch(self, seed: tuple[int, ...], numbers: range) -> Batch[Any, Any]:
        return Batch(self.bots, self.forces, self.options, len(numbers), (numbers.start, *seed))

    @property
    def force_texts(self) -> tuple[str, ...]:
        text = simulation_of(self.system).force_text
        return tuple(map(text, self.forces) if self.has_forces else map(str, Side))

    @property
    def has_forces(self) -> bool:
        return simulation_of(self.system).has_forces


def batches_of(system: System) -> Batches[Any, Any] | None:
    batches: Batches[Any, Any] | None = resolved(simulation_of(system).batches or None)
    return batches


def checked_match(
    system: str,
    players: tuple[str | None, str | None],
    forces: object,
    rules: object,
    allow_batch: bool,
    borrowed: Sequence[Own] = (),
) -> Match:
    """A match from a user's words. Whatever the engine would refuse is refused here, at once.

    The forces may also name what is `borrowed` from the rules that these are compared with.
    """
    known = system_named(system)
    names, batches = _checked_bots(known, players, flag(allow_batch, "batch"))
    options = edition_for(known, rules).options_for(known.name).enforced()
    own = {(each.table, each.name.lower()): each for each in (*borrowed, *options.own)}
    forces = (None, None) if forces is None else forces
    if not isinstance(forces, tuple | list) or len(forces) != 2:
        raise MalformedInput(f"Forces are a pair, one for each seat, not {shown(forces)}.")
    seated, notes = list(sample_forces(known, options)), []
    for seat, force in enumerate(forces):
        if force is not None:
            roster = roster_for(known, force, replace(options, own=tuple(own.values())))
            seated[seat] = roster.force
            name = simulation_of(known).force_text(roster.force).partition(": ")[0]
            notes += [f"Roster “{name}”: {note}" for note in roster.notes]
    match = Match(known, names, (seated[0], seated[1]), options, batches, tuple(notes))
    match.start()
    return match


def _checked_bots(
    system: System, players: tuple[str | None, str | None], allow_batch: bool
) -> tuple[tuple[str, str], Batches[Any, Any] | None]:
    """The bots' names, and the batches if they are to play in them."""
    if not (in_engine := bots.names(system.name)):
        raise MalformedInput(f"{system.title} is not a whole game, so bots cannot play it.")
    batches = batches_of(system)
    every = {name: name for name in (*in_engine, *(batches.bots if batches else ()))}
    one, other = (
        usual_bot(system) if bot is None else one_of(bot, f"a bot for {system.title}", every)
        for bot in players
    )
    if allow_batch and batches and one in batches.bots and other in batches.bots:
        return (one, other), batches
    for bot in one, other:
        if bot not in in_engine:
            raise MalformedInput(f"The bot {bot!r} plays only in batches, never on the engine.")
    return (one, other), None
