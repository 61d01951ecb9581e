"""One fighter's activation in every game. It follows `gaol28.activation` and `gaol28.targets`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from gaolkit.gaol28.batch import attack
from gaolkit.gaol28.batch.board import AWAY, COMPASS, NAMES, distances
from gaolkit.gaol28.batch.lanes import Ints, Mask, either, ones, picked, rows
from gaolkit.gaol28.batch.table import Band, Table
from gaolkit.gaol28.engine import steps

# The rows of a menu: a move in each direction, a step off the board, an attack on each enemy, the
# same with the stance bonus claimed, and stopping.
OFF = len(COMPASS)
ATTACK = OFF + 1
DIRECTIONS = rows(len(COMPASS))


def claim_and_stop(table: Table) -> tuple[int, int]:
    """The rows of a menu that depend on the number of enemies."""
    return ATTACK + table.theirs.size, ATTACK + 2 * table.theirs.size


def targets(band: Band, away: Ints, reach: Ints) -> Mask:
    """The enemies (the first axis) that a fighter so far from each may attack."""
    in_range: Mask = away <= reach
    return in_range if band.any_target else in_range & (away == away.min(0))


class Player(attack.Bidder, Protocol):
    """What an activation asks of a `Policy`."""

    def activate(self) -> Ints: ...

    def arrive(self, asked: Mask) -> Ints: ...

    def act(self, activation: Activation, menu: Mask) -> Ints: ...


class Activation:
    """The masks say how far each game's activation has got."""

    def __init__(self, table: Table, fighter: Ints) -> None:
        self.table = table
        self.chosen: Mask = fighter == table.ours.fighters
        self.going: Mask = fighter != table.ours.size
        self.returned: Mask = self.going & (self.here == AWAY)
        self.may_attack: Mask = self.going & (~self.returned | table.options.return_attack)
        self.withdrawing: Mask = np.zeros(table.games, bool)
        self.fresh = True

    @property
    def here(self) -> Ints:
        """Where the fighter stands. After a pass it is AWAY."""
        return picked(self.chosen, self.table.ours.places - AWAY) + AWAY

    def is_a(self, kind: Mask) -> Mask:
        return picked(self.chosen, ones(kind)).view(bool)

    def menu(self, asked: Mask) -> Mask:
        table, ours, here = self.table, self.table.ours, self.here
        claim, stop = claim_and_stop(table)
        menu = np.zeros((stop + 1, table.games), bool)
        around = here + COMPASS
        within = table.board.inside(around)
        menu[:OFF] = within & ~table.occupied(around)
        menu[OFF] = ~within.all(0)
        away = distances(here, table.theirs.places)
        menu[ATTACK:claim] = targets(ours, away, picked(self.chosen, ours.range)) & self.may_attack
        if self.fresh:
            can_withdraw = self.is_a(ours.withdraws) & menu[:ATTACK].any(0)
            menu[claim:stop] = menu[ATTACK:claim] & (self.is_a(ours.aims) | can_withdraw)
        menu[stop] = ~self.withdrawing
        menu &= asked
        return menu

    def take_half(self, asked: Mask, policies: Sequence[Player]) -> None:
        """Let the asked games move, attack or stop."""
        table, ours = self.table, self.table.ours
        first_claim, stop = claim_and_stop(table)
        choice = either(asked, policies[table.seat].act(self, self.menu(asked)), stop)
        moving, leaving, stopping = choice < OFF, choice == OFF, asked & (choice == stop)
        there = self.here + picked(choice == DIRECTIONS, COMPASS)
        table.note(moving, lambda square: steps.Move(NAMES[square]), there)
        table.note(leaving, lambda: steps.OFF)
        table.note(stopping, lambda: steps.STOP)
        ours.place(self.chosen, either(leaving, AWAY, there))

        attacking = (choice >= ATTACK) & (choice < stop)
        claim = attacking & (choice >= first_claim)
        target = choice - either(claim, first_claim, ATTACK) == table.theirs.fighters
        table.note(attacking, _attack_step, picked(target, table.theirs.places), claim)
        stance = claim if self.fresh else self.is_a(ours.charges)
        attack.resolve(table, attacking, self.chosen, target, stance, policies)

        self.may_attack &= ~attacking
        self.withdrawing = claim & self.is_a(ours.withdraws)
        self.going &= ~(leaving | stopping | (claim & ~self.withdrawing))
        self.fresh = False


def activate(table: Table, policies: Sequence[Player]) -> Activation:
    """Play the active seat's whole activation."""
    fighter = policies[table.seat].activate()
    nobody = table.ours.size
    table.note(None, lambda n: steps.PASS if n == nobody else steps.Activate(n + 1), fighter)
    activation = Activation(table, fighter)
    returned = activation.returned
    square = policies[table.seat].arrive(returned)
    table.note(returned, lambda square: steps.Return(NAMES[square]), square)
    table.ours.place(activation.chosen & returned, square)
    table.ours.debts += ones(returned) * table.return_debt
    activation.take_half(activation.going & ~returned, policies)
    activation.take_half(activation.going, policies)
    return activation


def _attack_step(square: int, claim: bool) -> steps.Attack:
    return steps.Attack(NAMES[square], claim)
