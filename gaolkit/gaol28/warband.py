"""Fighters and warbands."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from gaolkit.core import BrokenRule, MalformedInput
from gaolkit.core.checks import flag, one_of, plain_name, several, shown
from gaolkit.gaol28.factions import Faction, faction_named
from gaolkit.gaol28.options import PRINTED, Options
from gaolkit.gaol28.tables import HERO_SCORE, ONE_SIZE_UP, RANGES, WARBAND_SIZE


class FighterType(StrEnum):
    HUNTER = "hunter"
    SKIRMISHER = "skirmisher"
    BRAWLER = "brawler"


HUNTER, SKIRMISHER, BRAWLER = FighterType
_TYPES = {kind.value: kind for kind in FighterType}


@dataclass(frozen=True, init=False)
class Fighter:
    """One figure. Its name is optional."""

    type: FighterType
    hero: bool
    name: str

    def __init__(self, type: FighterType | str, hero: bool = False, name: str = "") -> None:
        object.__setattr__(self, "type", one_of(type, "a type of fighter", _TYPES))
        object.__setattr__(self, "hero", flag(hero, "Hero"))
        object.__setattr__(self, "name", plain_name(name))

    @property
    def range(self) -> int:
        return RANGES[self.type]

    @property
    def score(self) -> int:
        return HERO_SCORE if self.hero else 1

    def die(self, options: Options = PRINTED) -> int:
        """The size of the die that it attacks and defends with."""
        size: int = getattr(options, f"{self.type}_die")
        return ONE_SIZE_UP[size] if self.hero else size

    def __str__(self) -> str:
        return f"{'hero ' if self.hero else ''}{self.type.title()}"


def parse_fighter(text: str, name: str = "") -> Fighter:
    """Read what `str(fighter)` writes, such as "hero Brawler"."""
    if not isinstance(text, str):
        raise MalformedInput(f"{shown(text)} is not a fighter, such as 'hero brawler'.")
    words = text.lower().split()
    return Fighter(" ".join(word for word in words if word != "hero"), "hero" in words, name)


@dataclass(frozen=True, init=False)
class Warband:
    """A faction and its fighters: `Warband("watch", ["hero brawler", "hunter", ...])`.

    A game needs a full one. A smaller one, or one with no hero, can stand in a set position.
    """

    faction: Faction
    fighters: tuple[Fighter, ...]

    def __init__(self, faction: Faction | str | None, fighters: Iterable[Fighter | str]) -> None:
        named = fighters.split(",") if isinstance(fighters, str) else several(fighters, "Fighters")
        members = tuple(f if isinstance(f, Fighter) else parse_fighter(f) for f in named)
        object.__setattr__(self, "faction", faction_named(faction))
        object.__setattr__(self, "fighters", members)
        if len(members) > WARBAND_SIZE:
            raise self._wrong_size()
        if sum(fighter.hero for fighter in members) > 1:
            raise BrokenRule("g28-warband", "A warband has only one hero.")

    def check_full(self) -> None:
        """Refuse a warband that could not start a game."""
        if len(self.fighters) != WARBAND_SIZE:
            raise self._wrong_size()
        if not any(fighter.hero for fighter in self.fighters):
            raise BrokenRule("g28-warband", "One of the fighters must be the hero.")

    def _wrong_size(self) -> BrokenRule:
        reason = f"A warband has {WARBAND_SIZE} fighters, not {len(self.fighters)}."
        return BrokenRule("g28-warband", reason)


SAMPLE_WARBANDS = (
    Warband("watch", ["hero skirmisher", "brawler", "brawler", "hunter", "hunter"]),
    Warband("chapel", ["hero brawler", "brawler", "skirmisher", "skirmisher", "hunter"]),
)
