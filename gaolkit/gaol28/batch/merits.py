"""The greedy bot's beliefs as tables of whole numbers, filled in from the engine's own."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gaolkit.gaol28 import Faction, Options, Warband, odds
from gaolkit.gaol28.batch.board import AWAY, CODES
from gaolkit.gaol28.batch.lanes import Ints
from gaolkit.gaol28.bots.greedy_weights import FRIEND, LATER_WANDERS, LOOSE, debt_price, risks
from gaolkit.gaol28.engine.matchup import Matchup
from gaolkit.gaol28.engine.options import WARBAND_SIZES
from gaolkit.kit.rules import Square

POINT = 2048
"""One point of score. Sixteen bits then hold any merit, up to one hero banishing another."""
NEVER = -12 * POINT
FRIENDSHIP = round(FRIEND * POINT)

ALLY_MARGINS = range(1 - WARBAND_SIZES[-1], WARBAND_SIZES[-1] + 1)
"""The attacker's allies less the defender's."""

_BYTES = 256
_DEBTS = range(np.iinfo(np.int8).max + 1)


class Ground(NamedTuple):
    """What each square means to a faction. Read these with `at`."""

    danger: Ints
    """The risk of wandering off in the turns to come."""
    footing: Ints
    """What each point of a fighter's score is worth there."""
    slip: Ints
    """How much of that it stands to lose if it wanders now."""


def at(table: Ints, squares: Ints) -> Ints:
    found: Ints = table.take(squares.view(np.uint8))
    return found


@lru_cache(maxsize=128)
def ground(faction: Faction, options: Options, more_turns: bool) -> Ground:
    later, now = (risks(n, faction, options) for n in (LATER_WANDERS if more_turns else 0, 1))
    danger = _by_square(later)
    danger[AWAY] = POINT
    footing = POINT - _by_square({square: LOOSE * risk for square, risk in later.items()})
    slip = _by_square({square: (1 - LOOSE * later[square]) * now[square] for square in now})
    return Ground(danger, footing, slip)


@lru_cache(maxsize=128)
def prizes(ours: Warband, theirs: Warband, options: Options) -> Ints:
    """The score that an attack takes on average: by stance, attacker, target and ally margin."""
    rest = ours.faction, theirs.faction, options
    values = [
        POINT * b.worth(options) * odds.chance(Matchup(a, b, stance, max(n, 0), max(-n, 0), *rest))
        for stance in (False, True)
        for a in ours.fighters
        for b in theirs.fighters
        for n in ALLY_MARGINS
    ]
    return np.array([round(value) for value in values], np.int16).reshape(2, -1)


@lru_cache(maxsize=128)
def prices(faction: Faction, options: Options, more: int, last_turn: bool) -> Ints:
    """What `more` Debts cost, by the number owed already."""
    costs = [debt_price(owed, more, faction, options, last_turn) for owed in _DEBTS]
    return np.array([round(POINT * cost) for cost in costs], np.int16)


def _by_square(shares: Mapping[Square, float]) -> Ints:
    # Shares that differ stay different when rounded, so squares rank as they do in the engine.
    rounded, last = {}, -1
    for share in sorted({0.0, *shares.values()}):
        rounded[share] = last = max(round(share * POINT), last + 1)
    table = np.zeros(_BYTES, np.int16)
    for square, share in shares.items():
        table[CODES[square]] = rounded[share]
    return table
