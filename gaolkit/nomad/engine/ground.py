"""The hex that is attacked and the six round it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, Self, TypeAlias, get_args

from gaolkit.kit.checks import MalformedInput, one_of, plain_name, shown, whole
from gaolkit.nomad.engine.tables import LARGEST_STACK, STRUCTURES, TERRAINS, Structure, Terrain

HERE = "here"
WAYS = {
    "nw": "north-west",
    "ne": "north-east",
    "e": "east",
    "se": "south-east",
    "sw": "south-west",
    "w": "west",
}
"""The six ways out, clockwise, by their names in steps."""

Closed: TypeAlias = Literal["enemy", "barred", "off-map"]
CLOSURES: tuple[Closed, ...] = get_args(Closed)

_WORDS: dict[str, Collection[str]] = {
    "terrain": TERRAINS,
    "structure": STRUCTURES,
    "closed": CLOSURES,
}
_FIELD_OF = {word: field for field, words in _WORDS.items() for word in words}
_FRIENDS = re.compile(r"friends=(\S*)")


@dataclass(frozen=True)
class Hex:
    terrain: Terrain = "clear"
    structure: Structure | None = None
    closed: Closed | None = None
    """Why no unit can retreat into it, if none can."""
    friends: int = 0
    """How many of the owner's other units stand in it."""

    def __post_init__(self) -> None:
        checked: dict[str, Any] = {"friends": whole(self.friends, "Friends", 0, LARGEST_STACK)}
        for field, known in _WORDS.items():
            if (value := getattr(self, field)) is not None or field == "terrain":
                what = "a reason to close a hex" if field == "closed" else f"a {field}"
                checked[field] = one_of(value, what, {word: word for word in known})
        for field, value in checked.items():
            object.__setattr__(self, field, value)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str` writes: words such as "forest town friends=2" or "enemy"."""
        found: dict[str, Any] = {}
        for word in plain_name(text, "A hex").lower().replace(",", " ").split():
            count = _FRIENDS.fullmatch(word)
            field = "friends" if count else one_of(word, "a word for a hex", _FIELD_OF)
            if field in found:
                raise MalformedInput(f"The hex {shown(text)} says two things of the same kind.")
            found[field] = count[1] if count else word
        return cls(**found)

    @property
    def multipliers(self) -> tuple[Fraction, ...]:
        """What its terrain and its structure each do to a CF, where they do anything."""
        both = TERRAINS[self.terrain], STRUCTURES[self.structure] if self.structure else Fraction(1)
        return tuple(each for each in both if each != 1)

    def __str__(self) -> str:
        friends = self.friends and f"friends={self.friends}"
        words = self.terrain, self.structure, self.closed, friends
        return " ".join(word for word in words if word)


def terrain_name(terrain: Terrain) -> str:
    return "Devil's Marsh" if terrain == "devils-marsh" else terrain


def way_named(name: object) -> str:
    return one_of(name, "a direction", {word: way for way in WAYS for word in (way, WAYS[way])})
