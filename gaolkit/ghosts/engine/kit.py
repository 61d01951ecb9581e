"""What an army can be fitted out with, and at what price: gh-kit."""

from collections.abc import Iterable
from enum import StrEnum

from gaolkit.kit.checks import one_of, several


class Kit(StrEnum):
    AMMUNITION = "ammunition"
    BAYONETS = "bayonets"
    SIGHTS = "sights"
    SPADES = "spades"
    BOOTS = "boots"
    FLARES = "flares"


AMMUNITION, BAYONETS, SIGHTS, SPADES, BOOTS, FLARES = Kit

TROOPER_WORTH = 10
"""The scale of the prices: this many points do as much for an army as one more plain trooper."""
PRICES = {AMMUNITION: 4, BAYONETS: 1, SIGHTS: 4, SPADES: 1, BOOTS: 2, FLARES: 1}
"""For each figure. `bots/kit_trials.py` has the games that they come from."""
FOR_LEADERS = frozenset({FLARES})
"""The rest is for troopers."""

EFFECTS = {
    AMMUNITION: "+1 Fire Power",
    BAYONETS: "+1 Melee Bonus",
    SIGHTS: "the range counts one less, down to 1, if every trooper firing has them",
    SPADES: "open ground counts as soft cover, and soft as hard, if every trooper there has them",
    BOOTS: "one more activation a turn",
    FLARES: "one more die in the command roll",
}
DUG_IN = {None: "soft", "soft": "hard", "hard": "hard"}

_NAMED = {item.value: item for item in Kit}


def kit_named(items: Iterable[Kit | str] | str) -> frozenset[Kit]:
    """Kit from a list, or from text such as "bayonets + boots"."""
    if isinstance(items, str):
        items = items.replace("+", " ").replace(",", " ").split()
    return frozenset(one_of(item, "an item of kit", _NAMED) for item in several(items, "Kit"))


def in_order(kit: frozenset[Kit]) -> list[Kit]:
    return [item for item in Kit if item in kit]
