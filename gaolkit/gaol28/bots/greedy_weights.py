"""All that the greedy bot believes. Everything is in points of score."""

from functools import cache

from gaolkit.gaol28 import Faction, Options, Perk, odds
from gaolkit.kit.rules import Square

LOOSE = 0.5
"""How much of a square's later wander risk counts against a fighter that ends there."""
LATER_WANDERS = 3
"""How many wanders that later risk covers."""
FRIEND = 0.05
"""For each friend next to the square that a fighter is deployed on."""
DEBT_CAUTION = 0.25
"""Added to the price of each Debt while turns remain, since it makes later Debts dearer."""

_STEERING = frozenset([Perk.TWO_WANDER_ROLLS])


def debt_price(debts: int, more: int, faction: Faction, options: Options, last_turn: bool) -> float:
    """What `more` Debts cost a side: for each, the chance that it takes one more fighter."""
    die, threshold = faction.collects_on(options), options.collection_threshold
    faces = [min(max(die + debts + n + 1 - threshold, 0), die) for n in range(more)]
    return sum(faces) / die + (0 if last_turn else DEBT_CAUTION * more)


def risks(wanders: int, faction: Faction, options: Options) -> dict[Square, float]:
    """Each square's chance of leading off the board within so many wanders."""
    return _risks(wanders, faction.perks & _STEERING, options.board_size)


@cache
def _risks(wanders: int, perks: frozenset[Perk], board_size: int) -> dict[Square, float]:
    exact = odds.wander_risks(wanders, Faction("", perks), options=Options(board_size=board_size))
    return {square: float(risk) for square, risk in exact.items()}
