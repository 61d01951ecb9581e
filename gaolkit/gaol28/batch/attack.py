"""An attack in every game that makes one. It follows `gaol28.attack` and `gaol28.matchup`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from gaolkit.gaol28.batch.board import AWAY, distance
from gaolkit.gaol28.batch.lanes import Ints, Mask, count, either, ones, picked
from gaolkit.gaol28.batch.table import Rolled, Table
from gaolkit.gaol28.engine.steps import BID, DECLINE
from gaolkit.kit.rules import Roll


class Bid(NamedTuple):
    """An offer to turn an attack's result."""

    asked: Mask
    price: Ints
    roll: Rolled
    bought: Ints
    """A row for the attacker, and one for the defender."""


class Bidder(Protocol):
    def bid(self, bid: Bid) -> Mask: ...


def bonus(
    table: Table, places: tuple[Ints, Ints], attacker: Mask, target: Mask, stance: Mask
) -> Ints:
    """What the active seat's lead is if the dice are equal, with both sides in these places."""
    (ours, theirs), options = places, table.options
    square = picked(target, theirs)
    helpers = distance(ours, square) == 1
    if not options.own_ally:
        helpers &= ~attacker
    allies = count(helpers) - count(distance(theirs, square) == 1)
    fixed = table.ours.attack_bonus - table.theirs.defence_bonus - (options.ties == "defender")
    total: Ints = options.stance_bonus * ones(stance) + options.ally_bonus * allies + fixed
    return total


def resolve(
    table: Table,
    attacking: Mask,
    attacker: Mask,
    target: Mask,
    stance: Mask,
    policies: Sequence[Bidder],
) -> None:
    ours, theirs = table.ours, table.theirs
    faces = table.roll(picked(attacker, ours.die)), table.roll(picked(target, theirs.die))
    table.note(attacking, lambda *faces: Roll(faces), *faces)
    ahead = bonus(table, (ours.places, theirs.places), attacker, target, stance)
    roll = Rolled(attacking, attacker, target, ahead, faces[0] - faces[1] + ahead)
    if table.watcher:
        table.watcher.see_attack(table, roll)
    lead = _after_bids(table, roll, policies)
    theirs.place(target & attacking & (lead >= 0), AWAY)


def _after_bids(table: Table, roll: Rolled, policies: Sequence[Bidder]) -> Ints:
    undecided, lead, bought = roll.attacking, roll.lead, np.zeros((2, table.games), np.int8)
    while undecided.any():
        failing = lead < 0
        price = either(failing, -lead, lead + 1)
        paid = np.zeros(table.games, bool)
        for role, losing in enumerate((failing, ~failing)):
            seat = table.seat ^ role
            asked = undecided & losing & (bought[role] + price <= table.options.bids)
            if asked.any():
                pays = asked & policies[seat].bid(Bid(asked, price, roll, bought))
                table.note(asked, lambda pays: BID if pays else DECLINE, pays)
                bought[role] += ones(pays) * price
                table.bands[seat].debts += ones(pays) * price
                paid |= pays
        lead = lead + ones(paid) * either(failing, price, -price)
        undecided = paid
    return lead
