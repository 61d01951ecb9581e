"""The positions of many games of Gaol28 that are all on the same turn."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import NamedTuple, Protocol

import numpy as np

from gaolkit.gaol28 import Options, Perk, Warband
from gaolkit.gaol28.batch.board import AWAY, board_of
from gaolkit.gaol28.batch.chance import Chance
from gaolkit.gaol28.batch.lanes import Ints, Mask, column, either, picked, rows
from gaolkit.gaol28.engine.profiles import CHARGE, STILL, WITHDRAW
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.kit.rules import Step


class Band:
    """One seat's warband in every game. Its arrays have a row for each fighter."""

    def __init__(self, warband: Warband, options: Options, games: int) -> None:
        fighters, perks = warband.fighters, warband.faction.perks
        self.warband, self.faction = warband, warband.faction
        self.size = len(fighters)
        """As a fighter's number, it stands for nobody."""
        self.fighters = rows(self.size)
        self.collection_die = self.faction.collects_on(options)
        self.die = column(fighter.die(options) for fighter in fighters)
        self.range = column(fighter.reach(options) for fighter in fighters)
        self.worth = column(fighter.worth(options) for fighter in fighters)
        self.hero = column((fighter.hero for fighter in fighters), bool)
        self.aims, self.withdraws, self.charges = (
            column((fighter.profile(options).stance is stance for fighter in fighters), bool)
            for stance in (STILL, WITHDRAW, CHARGE)
        )
        self.has_stance = self.aims | self.withdraws | self.charges
        self.any_target = Perk.ANY_TARGET in perks
        self.attack_bonus = options.perk_bonus * (Perk.ATTACK in perks)
        self.defence_bonus = options.perk_bonus * (Perk.DEFENCE in perks)

        self.places: Ints = np.full((self.size, games), AWAY, np.int8)
        self.debts: Ints = np.zeros(games, np.int8)
        self.claimed: Ints = np.zeros(games, np.int8)
        self.wanderers: list[Ints] = []
        """How many rolled to wander, for each turn so far."""

    @property
    def on_board(self) -> Mask:
        return self.places != AWAY

    @property
    def score(self) -> Ints:
        return picked(self.on_board, self.worth)

    def place(self, fighters: Mask, squares: Ints | int) -> None:
        self.places[...] = either(fighters, squares, self.places)


class Event(NamedTuple):
    """A step that some of the games took: `step(*values)`, with each game's own values."""

    games: Ints
    step: Callable[..., Step]
    values: tuple[Ints, ...]


class Rolled(NamedTuple):
    """An attack, in the games that make one, with its dice on the table."""

    attacking: Mask
    attacker: Mask
    target: Mask
    bonus: Ints
    """The lead, were the dice equal."""
    lead: Ints
    """Before any bid."""


class Watcher(Protocol):
    def see_attack(self, table: Table, roll: Rolled) -> None: ...

    def see_last_turn(self, table: Table) -> None: ...


class Table:
    """Seat 0 takes the first turn. With a `log`, every step is kept."""

    def __init__(
        self,
        warbands: tuple[Warband, Warband],
        options: Options,
        games: int,
        chance: Chance,
        log: list[Event] | None = None,
        watcher: Watcher | None = None,
    ) -> None:
        self.setup = Setup(*warbands, options)
        self.bands = [Band(warband, options, games) for warband in warbands]
        self.options = options
        self.board = board_of(options.board)
        self.games = games
        self.chance = chance
        self.turn = 0
        self.log, self.watcher = log, watcher
        self.numbers = np.arange(games)

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.turn & 1

    @property
    def ours(self) -> Band:
        return self.bands[self.seat]

    @property
    def theirs(self) -> Band:
        return self.bands[1 - self.seat]

    @property
    def is_last(self) -> bool:
        return self.turn == 2 * self.options.turns - 1

    @property
    def return_debt(self) -> int:
        return self.options.last_return_debt if self.is_last else self.options.return_debt

    def occupied(self, squares: Ints) -> Mask:
        taken = np.zeros(np.broadcast_shapes(squares.shape, (self.games,)), bool)
        for band in self.bands:
            for places in band.places:
                taken |= squares == places
        return taken

    def roll(self, sides: Ints | int) -> Ints:
        return self.chance.roll(sides, self.games)

    def section(self, start: int, stop: int) -> Table:
        """Some of the games. A fighter placed there is placed here."""
        return self._part(lambda values: values[..., start:stop])

    def copies(self, games: Ints) -> Table:
        """The listed games, in which placements can be tried without touching these."""
        return self._part(lambda values: values.take(games, -1))

    def _part(self, of: Callable[[Ints], Ints]) -> Table:
        part = copy(self)
        part.bands = [copy(band) for band in self.bands]
        for band in part.bands:
            band.places, band.debts = of(band.places), of(band.debts)
        part.numbers = of(self.numbers)
        part.games = len(part.numbers)
        return part

    def note(self, games: Mask | None, step: Callable[..., Step], *values: Ints) -> None:
        """Log a step for the marked games, or for all of them."""
        if self.log is not None:
            lanes = np.ones(self.games, bool) if games is None else games
            self.log.append(Event(self.numbers[lanes], step, tuple(v[lanes] for v in values)))
