"""An edition: a group's own named and dated version of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from gaolkit.core.checks import one_of, plain_name, shown
from gaolkit.core.errors import MalformedInput, TooLarge
from gaolkit.core.options import BaseOptions
from gaolkit.core.rulebook import Rule
from gaolkit.core.showing import as_html
from gaolkit.systems.registry import system_named, system_of
from gaolkit.systems.system import System

LONGEST_RULE = 400
MOST_ADDITIONS = 40


class OwnFaction(NamedTuple):
    """A faction of the group's own: a name, and some of its game's perks."""

    system: str
    name: str
    perks: tuple[str, ...]


class FreeRule(NamedTuple):
    """A rule in the group's own words, which no engine enforces. With no system it is for all."""

    system: str
    text: str


def perks_of(system: System, options: BaseOptions) -> Mapping[str, str]:
    """What each perk does. A game without factions has none."""
    return system.perks(options) if system.perks else {}


def checked_faction(faction: OwnFaction) -> OwnFaction:
    system = system_named(faction.system)
    known = {perk: perk for perk in perks_of(system, system.options())}
    if not known:
        raise MalformedInput(f"{system.title} has no factions.")
    if not (name := plain_name(faction.name, "A faction's name").strip()):
        raise MalformedInput("A faction needs a name.")
    chosen = {one_of(perk, "a perk", known) for perk in faction.perks}
    return OwnFaction(system.name, name, tuple(perk for perk in known if perk in chosen))


def checked_rule(rule: FreeRule) -> FreeRule:
    if not isinstance(rule.text, str) or not (words := rule.text.split()):
        raise MalformedInput(f"A rule of your own is a sentence, not {shown(rule.text)}.")
    if len(text := " ".join(words)) > LONGEST_RULE:
        raise TooLarge(f"A rule of your own can be at most {LONGEST_RULE} characters long.")
    for word in words:
        plain_name(word, "A word")
    return FreeRule(rule.system and system_named(rule.system).name, text)


def checked_date(text: str) -> str:
    try:
        return text and date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise MalformedInput(
            f"Write the date as year-month-day, such as 2026-03-14, not {shown(text)}."
        ) from None


@dataclass(frozen=True)
class Edition:
    """The options, factions and free-text rules that a group plays by."""

    name: str = ""
    date: str = ""
    """As year-month-day."""
    options: tuple[BaseOptions, ...] = ()
    """Those of each game that differs from its printed rules."""
    factions: tuple[OwnFaction, ...] = ()
    rules: tuple[FreeRule, ...] = ()

    def __post_init__(self) -> None:
        if len(set(map(type, self.options))) < len(self.options):
            raise MalformedInput("A system can have only one set of house rules.")
        if max(len(self.factions), len(self.rules)) > MOST_ADDITIONS:
            raise TooLarge(f"An edition can add {MOST_ADDITIONS} factions, and as many rules.")
        changed = (options for options in self.options if options.changes())
        vars(self).update(
            name=plain_name(self.name, "An edition's name").strip(),
            date=checked_date(self.date),
            options=tuple(sorted(changed, key=lambda options: system_of(options).name)),
            factions=tuple(map(checked_faction, self.factions)),
            rules=tuple(map(checked_rule, self.rules)),
        )
        names = [(each.system, each.name.lower()) for each in self.factions]
        for twin in (
            each for each in self.factions if names.count((each.system, each.name.lower())) > 1
        ):
            raise MalformedInput(f"There are two factions called {shown(twin.name)}.")

    def __bool__(self) -> bool:
        return bool(self.name or self.options or self.factions or self.rules)

    @property
    def title(self) -> str:
        """What pages, records and links call it."""
        name = self.name or ("House rules" if self else "The printed rules")
        return f"{name} ({self.date})" if self.date else name

    def options_for(self, system: str) -> BaseOptions:
        """The options to hand to a game's `new_game` and odds."""
        kind = system_named(system).options
        return next((options for options in self.options if type(options) is kind), kind())

    def rules_for(self, system: str) -> Mapping[str, Rule]:
        """A game's numbered rules, in this edition's words."""
        return system_named(system).rules.under(self.options_for(system))

    _repr_html_ = as_html
