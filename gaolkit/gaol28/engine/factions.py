"""Factions and their perks."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType

from gaolkit.gaol28.engine.options import Options
from gaolkit.kit.checks import one_of, plain_name, several


class Perk(StrEnum):
    ANY_TARGET = "any-target"
    SMALL_COLLECTION = "small-collection"
    TWO_WANDER_ROLLS = "two-wander-rolls"
    ATTACK = "attack"
    DEFENCE = "defence"


def perk_text(perk: Perk, options: Options) -> str:
    return {
        Perk.ANY_TARGET: "may pick any enemy in range",
        Perk.SMALL_COLLECTION: f"collects Debts on a D{options.small_collection_die}",
        Perk.TWO_WANDER_ROLLS: "picks from two wander rolls",
        Perk.ATTACK: f"+{options.perk_bonus} attacking",
        Perk.DEFENCE: f"+{options.perk_bonus} defending",
    }[perk]


_PERKS = {perk.value: perk for perk in Perk}


@dataclass(frozen=True, init=False)
class Faction:
    """A name and a set of perks. Make your own to try a pair that the author left unused."""

    name: str
    perks: frozenset[Perk]

    def __init__(self, name: str, perks: Iterable[Perk | str] = ()) -> None:
        object.__setattr__(self, "name", plain_name(name, "A faction's name"))
        object.__setattr__(
            self, "perks", frozenset(one_of(p, "a perk", _PERKS) for p in several(perks, "Perks"))
        )

    def collects_on(self, options: Options) -> int:
        """The size of the die that it rolls when Debts are collected."""
        small = Perk.SMALL_COLLECTION in self.perks
        return options.small_collection_die if small else options.collection_die

    @property
    def wander_rolls(self) -> int:
        return 2 if Perk.TWO_WANDER_ROLLS in self.perks else 1

    def __repr__(self) -> str:
        return f"Faction({self.name!r}, {[perk.value for perk in Perk if perk in self.perks]})"


FACTIONS = MappingProxyType(
    {
        "watch": Faction("Watch", [Perk.ANY_TARGET, Perk.SMALL_COLLECTION]),
        "chapel": Faction("Chapel", [Perk.TWO_WANDER_ROLLS, Perk.ATTACK]),
        "infirmary": Faction("Infirmary", [Perk.SMALL_COLLECTION, Perk.DEFENCE]),
        "solitary": Faction("Solitary", [Perk.ANY_TARGET, Perk.ATTACK]),
        "mortuary": Faction("Mortuary", [Perk.TWO_WANDER_ROLLS, Perk.DEFENCE]),
    }
)
NO_FACTION = Faction("No faction")
"""Lets an example show one rule with no perk in the way."""


def faction_named(name: Faction | str | None) -> Faction:
    if name is None:
        return NO_FACTION
    if isinstance(name, Faction):
        return name
    word = name.strip().lower().removeprefix("the ") if isinstance(name, str) else name
    return NO_FACTION if word in ("none", "no faction") else one_of(word, "a faction", FACTIONS)


def faction_with(perks: frozenset[Perk]) -> Faction:
    """The author's faction with these perks, or one that is named after them."""
    unused = Faction("+".join(perk for perk in Perk if perk in perks) or "No faction", perks)
    return next((known for known in FACTIONS.values() if known.perks == perks), unused)


def perk_rule(faction: Faction, perk: Perk) -> str:
    """The id of the rule to cite for a perk: the faction's own, or the first that has it."""
    owners = [key for key, known in FACTIONS.items() if perk in known.perks]
    return "g28-" + next((key for key in owners if FACTIONS[key] == faction), owners[0])
