"""What differs between two editions: the rules' words, the additions and the exact odds."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from gaolkit.core import Rule
from gaolkit.core.words import percent
from gaolkit.systems.edition import Edition, perks_of
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.system import System

MOST_ODDS = 8


class Difference(NamedTuple):
    """One game's. Each pair holds the old and then the new."""

    system: str
    rules: tuple[tuple[Rule, Rule], ...]
    added: tuple[str, ...]
    dropped: tuple[str, ...]
    odds: tuple[tuple[str, Fraction, Fraction], ...]
    """Those that moved most come first."""

    @staticmethod
    def sentences(old: Rule, new: Rule) -> list[tuple[str, str]]:
        """The parts of a rule that differ."""
        was, now = ([rule.text, *(each.text for each in rule.rulings)] for rule in (old, new))
        return [pair for pair in zip_longest(was, now, fillvalue="") if pair[0] != pair[1]]

    def __str__(self) -> str:
        lines = [SYSTEMS[self.system].title]
        for old, new in self.rules:
            lines += ["", f"{new.number}. {new.title} [{new.id}]"]
            for was, now in self.sentences(old, new):
                lines += [f"  Was: {was}"] * bool(was) + [f"  Now: {now}"] * bool(now)
        for title, additions in ("Added", self.added), ("Dropped", self.dropped):
            lines += ["", title, *(f"  {words}" for words in additions)] * bool(additions)
        lines += ["", "The exact odds that moved most"] * bool(self.odds)
        for label, old_chance, new_chance in self.odds:
            was, now = (f"{percent(each, 1)} ({each})" for each in (old_chance, new_chance))
            lines.append(f"  {label}: {was} → {now}")
        return "\n".join(lines)


def differences(old: Edition, new: Edition) -> list[Difference]:
    """A `Difference` for each game that has any."""
    every = (_difference(system, old, new) for system in SYSTEMS.values())
    return [each for each in every if any(each[1:])]


def _difference(system: System, old: Edition, new: Edition) -> Difference:
    pairs = zip(*(each.rules_for(system.name).values() for each in (old, new)), strict=True)
    before, after = (list(_additions(system, each)) for each in (old, new))
    return Difference(
        system.name,
        tuple(pair for pair in pairs if Difference.sentences(*pair)),
        tuple(words for words in after if words not in before),
        tuple(words for words in before if words not in after),
        _moved_odds(system, old, new),
    )


def _additions(system: System, edition: Edition) -> Iterator[str]:
    perks = perks_of(system, edition.options_for(system.name))
    for faction in edition.factions:
        if faction.system == system.name:
            does = "; ".join(perks[perk] for perk in faction.perks) or "no perks"
            yield f"The faction {faction.name}: {does}."
    # A rule for every game is listed once, under the first.
    ours = {system.name, ""} if system.name == next(iter(SYSTEMS)) else {system.name}
    for rule in edition.rules:
        if rule.system in ours:
            yield f"{rule.text} (Not enforced{'' if rule.system else '; for every game'}.)"


def _moved_odds(
    system: System, old: Edition, new: Edition
) -> tuple[tuple[str, Fraction, Fraction], ...]:
    options = old.options_for(system.name), new.options_for(system.name)
    if options[0] == options[1] or not system.key_odds:
        return ()
    was, now = map(system.key_odds, options)
    moved = [
        (label, was[label], now[label]) for label in was if now.get(label, was[label]) != was[label]
    ]
    return tuple(sorted(moved, key=lambda each: -abs(each[2] - each[1]))[:MOST_ODDS])
