"""Casualty points, and what each result costs."""

from enum import StrEnum
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from gaolkit.kit.checks import instance, whole
from gaolkit.nomad.engine import tables
from gaolkit.nomad.engine.amounts import Amount, read_multiplier, tidy
from gaolkit.nomad.engine.options import PRINTED, Options


class Result(StrEnum):
    """What a unit can be selected for."""

    ELIMINATE = "eliminate"
    RETREAT = "retreat"
    DISRUPT = "disrupt"


class Costs(NamedTuple):
    """One unit's three prices. Only the first can be a fraction."""

    eliminate: Amount
    retreat: int
    disrupt: int

    def of(self, result: Result) -> Amount:
        price: Amount = getattr(self, result)
        return price


def costs(
    factor: int | str, multiplier: Amount | float | str = 1, *, options: Options = PRINTED
) -> Costs:
    """The prices of a unit with this CF, or this MgF in spirit magic."""
    modified: Amount = whole(factor, "A factor", 0, tables.LARGEST_FACTOR)
    modified *= read_multiplier(multiplier)
    if instance(options, Options).fractions != "exact":
        modified = ceil(modified) if options.fractions == "up" else floor(modified)
    return Costs(
        tidy(modified), ceil(modified * tables.RETREAT_SHARE), ceil(modified * tables.DISRUPT_SHARE)
    )


def casualty_points(total: int | str, roll: int | str) -> int:
    """What a roll of the die makes of an attack's total factor, by the table of Dragon Pass."""
    share: Fraction = tables.POINTS_SHARES[whole(roll, "The roll", 1, tables.POINTS_DIE)]
    return floor(whole(total, "The attack's total", 0, tables.MOST_POINTS) * share)
