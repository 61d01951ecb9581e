"""Fighters and warbands."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from gaolkit.gaol28.engine.factions import Faction, faction_named
from gaolkit.gaol28.engine.options import PRINTED, WARBAND_SIZES, Options
from gaolkit.gaol28.engine.tables import ONE_SIZE_UP
from gaolkit.kit.checks import MalformedInput, flag, one_of, plain_name, several, shown
from gaolkit.kit.rules import BrokenRule
from gaolkit.kit.warbands import Band


class FighterType(StrEnum):
    HUNTER = "hunter"
    SKIRMISHER = "skirmisher"
    BRAWLER = "brawler"


HUNTER, SKIRMISHER, BRAWLER = FighterType
_TYPES = {kind.value: kind for kind in FighterType}


@dataclass(frozen=True, init=False)
class Fighter:
    """One figure: `Fighter("brawler", hero=True)` or `Fighter("hero brawler")`, with any name."""

    type: FighterType
    hero: bool
    name: str

    def __init__(self, type: FighterType | str, hero: bool = False, name: str = "") -> None:
        flag(hero, "Hero")
        if isinstance(type, str) and type not in _TYPES:
            words = type.lower().split()
            hero = hero or "hero" in words
            type = " ".join(word for word in words if word != "hero") or type
        kind = one_of(type, "a type of fighter", _TYPES)
        vars(self).update(type=kind, hero=hero, name=plain_name(name) if name != "" else name)

    def reach(self, options: Options) -> int:
        """How many squares away it can attack."""
        squares: int = getattr(options, f"{self.type}_range")
        return squares

    def worth(self, options: Options) -> int:
        """What it scores if it is on the board at the end."""
        return options.hero_score if self.hero else 1

    def die(self, options: Options = PRINTED) -> int:
        """The size of the die that it attacks and defends with."""
        size: int = getattr(options, f"{self.type}_die")
        return ONE_SIZE_UP[size] if self.hero else size

    def __str__(self) -> str:
        return f"{'hero ' if self.hero else ''}{self.type.title()}"


def fighter_named(fighter: Fighter | str, hero: bool = False) -> Fighter:
    """A fighter, or the one that `str(fighter)` writes. `hero` crowns it if it is none."""
    if isinstance(fighter, str):
        return Fighter(fighter, hero)
    if not isinstance(fighter, Fighter):
        raise MalformedInput(f"{shown(fighter)} is not a fighter, such as 'hero brawler'.")
    return Fighter(fighter.type, flag(hero, "Hero") or fighter.hero, fighter.name)


@dataclass(frozen=True, init=False)
class Warband(Band):
    """A faction and its fighters: `Warband("watch", ["hero brawler", "hunter", ...])`.

    A game needs a full one. A smaller one, or one with no hero, can stand in a set position.
    """

    faction: Faction
    fighters: tuple[Fighter, ...]

    _noun, _rule, _printed = "fighter", "g28-warband", PRINTED

    def __init__(self, faction: Faction | str | None, fighters: Iterable[Fighter | str]) -> None:
        named = fighters.split(",") if isinstance(fighters, str) else several(fighters, "Fighters")
        members = tuple(map(fighter_named, named))
        object.__setattr__(self, "faction", faction_named(faction))
        object.__setattr__(self, "fighters", members)
        self._check_at_most(WARBAND_SIZES[-1])
        if sum(fighter.hero for fighter in members) > 1:
            raise BrokenRule("g28-warband", "A warband has only one hero.")

    @property
    def _figures(self) -> tuple[Fighter, ...]:
        return self.fighters

    def check_full(self, options: Options = PRINTED) -> None:
        """Refuse a warband that could not start a game."""
        super().check_full(options)
        if not any(fighter.hero for fighter in self.fighters):
            raise BrokenRule("g28-warband", "One of the fighters must be the hero.")

    def fitted(self, options: Options) -> Warband:
        """This warband at the size that the options ask for.

        It sheds its commonest type, never the hero, and recruits its rarest.
        """
        fighters = list(self.fighters)

        def count(kind: FighterType) -> int:
            return sum(fighter.type is kind for fighter in fighters)

        while len(fighters) > options.warband_size:
            last_first = reversed(range(len(fighters)))
            del fighters[
                max(last_first, key=lambda n: (not fighters[n].hero, count(fighters[n].type)))
            ]
        while len(fighters) < options.warband_size:
            fighters.append(Fighter(min(FighterType, key=count)))
        return Warband(self.faction, fighters)


SAMPLE_WARBANDS = (
    Warband("watch", ["hero skirmisher", "brawler", "brawler", "hunter", "hunter"]),
    Warband("chapel", ["hero brawler", "brawler", "skirmisher", "skirmisher", "hunter"]),
)
