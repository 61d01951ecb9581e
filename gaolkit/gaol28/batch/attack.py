"""An attack in every game that makes one. It follows `gaol28.attack` and `gaol28.matchup`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from gaolkit.core import Roll
from gaolkit.gaol28.batch.board import AWAY, distance
from gaolkit.gaol28.batch.lanes import Ints, Mask, count, either, ones, picked
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.steps import BID, DECLINE

if TYPE_CHECKING:
    from gaolkit.gaol28.batch.policy import Policy


class Bid(NamedTuple):
    """An offer to turn an attack's result."""

    asked: Mask
    price: Ints
    attacker: Mask
    target: Mask
    rolled: Ints
    """The lead before any bid."""
    bought: Ints
    """A row for the attacker, and one for the defender."""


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
    policies: Sequence[Policy],
) -> None:
    ours, theirs = table.ours, table.theirs
    faces = table.roll(picked(attacker, ours.die)), table.roll(picked(target, theirs.die))
    table.note(attacking, lambda *faces: Roll(faces), *faces)
    ahead = bonus(table, (ours.places, theirs.places), attacker, target, stance)
    lead = _after_bids(table, attacking, attacker, target, faces[0] - faces[1] + ahead, policies)
    theirs.place(target & attacking & (lead >= 0), AWAY)


def _after_bids(
    table: Table,
    undecided: Mask,
    attacker: Mask,
    target: Mask,
    rolled: Ints,
    policies: Sequence[Policy],
) -> Ints:
    lead, bought = rolled, np.zeros((2, table.games), np.int8)
    while undecided.any():
        failing = lead < 0
        price = either(failing, -lead, lead + 1)
        paid = np.zeros(table.games, bool)
        for role, losing in enumerate((failing, ~failing)):
            seat = table.seat ^ role
            asked = undecided & losing & (bought[role] + price <= table.options.bids)
            if asked.any():
                offer = Bid(asked, price, attacker, target, rolled, bought)
                pays = asked & policies[seat].bid(offer)
                table.note(asked, lambda pays: BID if pays else DECLINE, pays)
                bought[role] += ones(pays) * price
                table.bands[seat].debts += ones(pays) * price
                paid |= pays
        lead = lead + ones(paid) * either(failing, price, -price)
        undecided = paid
    return lead
