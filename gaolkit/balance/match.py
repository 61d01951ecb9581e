"""Who plays what, and how a part of their games gets played."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from gaolkit import bots
from gaolkit.balance.forces import force_for
from gaolkit.bots import Tally
from gaolkit.bots.seats import sample_forces, seated_winner
from gaolkit.bots.simulation import new_game, simulation_of
from gaolkit.core import GameState, MalformedInput, Side
from gaolkit.core.checks import flag, one_of, shown
from gaolkit.core.options import BaseOptions
from gaolkit.systems.registry import system_named
from gaolkit.systems.system import System, resolved

BATCH_SIZE = 16_384
"""Unless a policy has its own `at_once`. Changing it changes the games that every seed gives."""

# Engine games are seeded one by one, so these only set how often a worker reports.
_ENGINE_PARTS = {"random": 50, "greedy": 5}


@dataclass(frozen=True)
class Match:
    """Each pair holds the first seat's value and then the second's."""

    system: System
    bots: tuple[str, str]
    forces: tuple[Any, Any]
    options: BaseOptions
    batch: bool

    def start(self) -> GameState:
        state: GameState = new_game(self.system, *self.forces, options=self.options)
        return state

    def swapped(self) -> Match:
        """The forces change seats, and the bots stay."""
        return replace(self, forces=(self.forces[1], self.forces[0]))

    @property
    def part_size(self) -> int:
        if not self.batch:
            return min(_ENGINE_PARTS.get(bot, 1) for bot in self.bots)
        policies = _batch(self.system).POLICIES
        return min(getattr(policies[bot], "at_once", BATCH_SIZE) for bot in self.bots)

    def play(self, seed: tuple[int, ...], numbers: range) -> Tally:
        """The first seat's record in the games with these numbers."""
        if self.batch:
            return Tally(*_batch(self.system).tally(self.play_batch(seed, numbers)))
        start, tally = self.start(), Tally()
        first_bot, second_bot = (bots.make(self.system.name, bot) for bot in self.bots)
        for number in numbers:
            winner = seated_winner(start, first_bot, second_bot, Random(f"{seed}{number}"))
            tally = tally.after(winner, Side.WHITE)
        return tally

    def play_batch(self, seed: tuple[int, ...], numbers: range, **more: Any) -> Any:
        play, seed = _batch(self.system).play, (numbers.start, *seed)
        return play(self.bots, self.forces, self.options, len(numbers), seed, **more)

    @property
    def force_texts(self) -> tuple[str, ...]:
        text = simulation_of(self.system).force_text
        return tuple(map(text, self.forces if self.has_forces else Side))

    @property
    def has_forces(self) -> bool:
        return simulation_of(self.system).has_forces


def _batch(system: System) -> Any:
    return resolved(simulation_of(system).batch or None)


def checked_match(
    system: str, first: str, second: str, forces: object, options: object, allow_batch: bool
) -> Match:
    """A match from a user's words. Whatever the engine would refuse is refused here, at once."""
    known = system_named(system)
    in_engine = bots.names(known.name)
    if not in_engine:
        raise MalformedInput(f"{known.title} is not a whole game, so bots cannot play it.")
    in_batch = tuple(batch.POLICIES) if (batch := _batch(known)) else ()
    every = {name: name for name in in_engine + in_batch}
    what = f"a bot for {known.title}"
    usual = every.get("greedy", "random")  # it is the default, and not every game has one
    one, other = (usual if bot == "greedy" else one_of(bot, what, every) for bot in (first, second))
    batched = flag(allow_batch, "batch") and one in in_batch and other in in_batch
    for bot in one, other:
        if not batched and bot not in in_engine:
            raise MalformedInput(f"The bot {bot!r} plays only in batches, never on the engine.")
    rules = _options(known, options)
    match = Match(known, (one, other), _forces(known, forces, rules), rules, batched)
    match.start()
    return match


def _forces(system: System, forces: object, options: BaseOptions) -> tuple[Any, Any]:
    if forces is None:
        return sample_forces(system, options)
    if not isinstance(forces, tuple | list) or len(forces) != 2:
        raise MalformedInput(f"Forces are a pair, one for each seat, not {shown(forces)}.")
    first, second = (
        sample if force is None else force_for(system, force, options)
        for force, sample in zip(forces, sample_forces(system, options), strict=True)
    )
    return first, second


def _options(system: System, options: object) -> BaseOptions:
    if options is None or isinstance(options, str):
        return system.options.parse(options or "")
    if not isinstance(options, system.options):
        raise MalformedInput(f"Expected {system.name}.Options or text, not {shown(options)}.")
    return options
