"""Every number in the variant, and the few that are borrowed from Dragon Pass."""

from fractions import Fraction
from typing import Literal, TypeAlias

TITLE = "Nomad Gods casualties"

RETREAT_SHARE = Fraction(3, 4)
DISRUPT_SHARE = Fraction(1, 2)

Terrain: TypeAlias = Literal[
    "clear", "forest", "hill", "marsh", "devils-marsh", "hill-forest", "mountain"
]
Structure: TypeAlias = Literal["stockade", "town", "temple", "altar", "ruin", "fortress"]

DEVILS_MARSH: Terrain = "devils-marsh"

# From Dragon Pass. A player can type both the points and the multiplier instead.
POINTS_DIE = 6
POINTS_SHARES = dict(enumerate(map(Fraction, ("1/6", "1/4", "1/3", "1/2", "3/4", "1")), 1))
TERRAINS: dict[Terrain, Fraction] = {
    "clear": Fraction(1),
    "forest": Fraction(3, 2),
    "hill": Fraction(3, 2),
    "marsh": Fraction(3, 2),
    "devils-marsh": Fraction(3, 2),
    "hill-forest": Fraction(2),
    "mountain": Fraction(2),
}
STRUCTURES: dict[Structure, Fraction] = {
    "stockade": Fraction(3, 2),
    "town": Fraction(3, 2),
    "temple": Fraction(3, 2),
    "altar": Fraction(3, 2),
    "ruin": Fraction(3, 2),
    "fortress": Fraction(2),
}

# Limits on input. None of them is a rule.
LARGEST_FACTOR = 999
LARGEST_STACK = 60
LARGEST_MULTIPLIER = 20
MOST_POINTS = 99_999
