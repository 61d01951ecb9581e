"""Fighters and warbands."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from gaolkit.gaol28.engine.factions import Faction, faction_named
from gaolkit.gaol28.engine.options import PRINTED, WARBAND_SIZES, Options
from gaolkit.gaol28.engine.profiles import FighterType, Profile
from gaolkit.gaol28.engine.tables import ONE_SIZE_UP
from gaolkit.kit.checks import MalformedInput, flag, one_of, plain_name, several, shown
from gaolkit.kit.rules import BrokenRule
from gaolkit.kit.warbands import Band

_TYPES = {kind.value: kind for kind in FighterType}


@dataclass(frozen=True, init=False)
class Fighter:
    """One figure: `Fighter("brawler", hero=True)` or `Fighter("hero brawler")`, with any name.

    What its type can do is up to the options that it plays under.
    """

    type: str
    """In lower case. A printed type is a `FighterType`."""
    hero: bool
    name: str

    def __init__(self, type: str, hero: bool = False, name: str = "") -> None:
        flag(hero, "Hero")
        if not isinstance(type, str) or type not in _TYPES:
            words = plain_name(type, "A type of fighter").lower().split()
            hero = hero or "hero" in words
            type = " ".join(word for word in words if word != "hero") or type
        kind = _TYPES.get(type, type)
        vars(self).update(type=kind, hero=hero, name=plain_name(name) if name != "" else name)

    def profile(self, options: Options) -> Profile:
        """Its type's `die`, `range` and `stance`. A type that the options lack is refused."""
        types = options.types
        return types.get(self.type) or one_of(self.type, "a type of fighter", types)

    def reach(self, options: Options) -> int:
        """How many squares away it can attack."""
        return self.profile(options).range

    def worth(self, options: Options) -> int:
        """What it scores if it is on the board at the end."""
        return options.hero_score if self.hero else 1

    def die(self, options: Options = PRINTED) -> int:
        """The size of the die that it attacks and defends with."""
        size = (options.types.get(self.type) or self.profile(options)).die
        return ONE_SIZE_UP[size] if self.hero else size

    def __str__(self) -> str:
        return f"{'hero ' if self.hero else ''}{self.type.capitalize()}"

    def fitted(self, options: Options) -> Fighter:
        """This fighter, as a Skirmisher if the options no longer have its type."""
        is_known = self.type in options.types
        return self if is_known else Fighter(FighterType.SKIRMISHER, self.hero, self.name)


def fighter_named(
    fighter: Fighter | str, hero: bool = False, options: Options = PRINTED
) -> Fighter:
    """A fighter, or the one that `str(fighter)` writes. `hero` crowns it if it is none."""
    if isinstance(fighter, str):
        fighter = Fighter(fighter, hero)
    elif not isinstance(fighter, Fighter):
        raise MalformedInput(f"{shown(fighter)} is not a fighter, such as 'hero brawler'.")
    elif flag(hero, "Hero"):
        fighter = Fighter(fighter.type, hero, fighter.name)
    if fighter.type not in options.types:
        fighter.profile(options)  # which refuses it
    return fighter


@dataclass(frozen=True, init=False)
class Warband(Band):
    """A faction and its fighters: `Warband("watch", ["hero brawler", "hunter", ...])`.

    A game needs a full one. A smaller one, or one with no hero, can stand in a set position.
    With `options`, the words may name an edition's own faction and types.
    """

    faction: Faction
    fighters: tuple[Fighter, ...]

    _noun, _rule, _printed = "fighter", "g28-warband", PRINTED

    def __init__(
        self,
        faction: Faction | str | None,
        fighters: Iterable[Fighter | str],
        *,
        options: Options = PRINTED,
    ) -> None:
        named = fighters.split(",") if isinstance(fighters, str) else several(fighters, "Fighters")
        members = tuple(
            f if isinstance(f, Fighter) else fighter_named(f, False, options) for f in named
        )
        object.__setattr__(self, "faction", faction_named(faction, options))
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
        for fighter in self.fighters:
            fighter.profile(options)
        if not any(fighter.hero for fighter in self.fighters):
            raise BrokenRule("g28-warband", "One of the fighters must be the hero.")

    def fitted(self, options: Options) -> Warband:
        """This warband at the size, and with the types and perks, that the options give.

        It sheds its commonest type, never the hero, and recruits its rarest.
        """
        fighters = [fighter.fitted(options) for fighter in self.fighters]

        def count(kind: str) -> int:
            return sum(fighter.type == kind for fighter in fighters)

        while len(fighters) > options.warband_size:
            last_first = reversed(range(len(fighters)))
            del fighters[
                max(last_first, key=lambda n: (not fighters[n].hero, count(fighters[n].type)))
            ]
        while len(fighters) < options.warband_size:
            fighters.append(Fighter(min(FighterType, key=count)))
        return Warband(self.faction.fitted(options), fighters)


SAMPLE_WARBANDS = (
    Warband("watch", ["hero skirmisher", "brawler", "brawler", "hunter", "hunter"]),
    Warband("chapel", ["hero brawler", "brawler", "skirmisher", "skirmisher", "hunter"]),
)
