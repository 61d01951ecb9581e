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
from gaolkit.gaol28.tables import ALLY_BONUS, STANCE_BONUS

if TYPE_CHECKING:
    from gaolkit.gaol28.batch.policy import Policy


class Bid(NamedTuple):
    """An offer to turn an attack's result."""

    price: Ints
    target: Mask


def _head_start(table: Table) -> int:
    """What perks and the rule for ties add to the active seat's lead in every attack."""
    perks = table.ours.attack_bonus - table.theirs.defence_bonus
    return perks - (table.options.ties == "defender")


def resolve(
    table: Table,
    attacking: Mask,
    attacker: Mask,
    target: Mask,
    stance: Mask,
    policies: Sequence[Policy],
) -> None:
    ours, theirs = table.ours, table.theirs
    square = picked(target, theirs.places)
    helpers = distance(ours.places, square) == 1
    if not table.options.own_ally:
        helpers &= ~attacker
    allies = count(helpers) - count(distance(theirs.places, square) == 1)
    faces = table.roll(picked(attacker, ours.die)), table.roll(picked(target, theirs.die))
    table.note(attacking, lambda *faces: Roll(faces), *faces)
    lead = faces[0] - faces[1] + STANCE_BONUS * ones(stance) + ALLY_BONUS * allies
    lead = _after_bids(table, attacking, target, lead + _head_start(table), policies)
    theirs.place(target & attacking & (lead >= 0), AWAY)


def _after_bids(
    table: Table,
    undecided: Mask,
    target: Mask,
    lead: Ints,
    policies: Sequence[Policy],
) -> Ints:
    spent = np.zeros((2, table.games), np.int8)
    while undecided.any():
        failing = lead < 0
        price = either(failing, -lead, lead + 1)
        paid = np.zeros(table.games, bool)
        for seat, losing in (table.seat, failing), (1 - table.seat, ~failing):
            asked = undecided & losing & (spent[seat] + price <= table.options.bids)
            if asked.any():
                pays = asked & policies[seat].bid(Bid(price, target))
                table.note(asked, lambda pays: BID if pays else DECLINE, pays)
                spent[seat] += ones(pays) * price
                table.bands[seat].debts += ones(pays) * price
                paid |= pays
        lead = lead + ones(paid) * either(failing, price, -price)
        undecided = paid
    return lead
