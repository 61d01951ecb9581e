"""Factions and their perks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

from gaolkit.gaol28.engine.options import PRINTED, Options
from gaolkit.gaol28.engine.profiles import PERKS, PRINTED_FACTIONS
from gaolkit.gaol28.engine.profiles import Perk as Perk
from gaolkit.kit.checks import one_of, plain_name, several


def perk_text(perk: Perk, options: Options) -> str:
    return PERKS[perk].format_map(vars(options))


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

    def fitted(self, options: Options) -> Faction:
        """This faction with the perks that an edition now gives to its name."""
        key = self.name.lower()
        return self if key in FACTIONS else factions_under(options).get(key, self)

    def in_words(self, options: Options) -> str:
        """What its perks do."""
        return "; ".join(perk_text(p, options) for p in Perk if p in self.perks) or "no perks"

    @property
    def wander_rolls(self) -> int:
        return 2 if Perk.TWO_WANDER_ROLLS in self.perks else 1

    def __repr__(self) -> str:
        return f"Faction({self.name!r}, {[perk.value for perk in Perk if perk in self.perks]})"


FACTIONS = MappingProxyType({key: Faction(key.title(), p) for key, p in PRINTED_FACTIONS.items()})
NO_FACTION = Faction("No faction")
"""Lets an example show one rule with no perk in the way."""


@lru_cache(maxsize=16)
def factions_under(options: Options) -> Mapping[str, Faction]:
    """Each faction by its lower-case name. The printed are first."""
    own = {name.lower(): Faction(name, perks) for name, perks in options.added("factions").items()}
    return MappingProxyType({**FACTIONS, **own})


def faction_named(name: Faction | str | None, options: Options = PRINTED) -> Faction:
    if name is None:
        return NO_FACTION
    if isinstance(name, Faction):
        return name
    known = factions_under(options) if options.own else FACTIONS
    word = " ".join(name.lower().split()) if isinstance(name, str) else ""
    if word in ("none", "no faction"):
        return NO_FACTION
    found = known.get(word) or known.get(f"the {word}") or known.get(word.removeprefix("the "))
    return found or one_of(word.removeprefix("the ") or name, "a faction", known)


def faction_with(perks: frozenset[Perk]) -> Faction:
    """The author's faction with these perks, or one that is named after them."""
    unused = Faction("+".join(perk for perk in Perk if perk in perks) or "No faction", perks)
    return next((known for known in FACTIONS.values() if known.perks == perks), unused)


def perk_rule(faction: Faction, perk: Perk) -> str:
    """The id of the rule to cite for a perk: the faction's own, or the first that has it."""
    owners = [key for key, known in FACTIONS.items() if perk in known.perks]
    return "g28-" + next((key for key in owners if FACTIONS[key] == faction), owners[0])
