"""What differs between two editions: the rules' words, the additions and the exact odds."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

from gaolkit.core import Rule
from gaolkit.core.rules.rulebook import Ours
from gaolkit.core.text.words import percent
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.system import System

MOST_ODDS = 8

Odds = tuple[tuple[str, Fraction, Fraction], ...]


class Difference(NamedTuple):
    """One game's. Each pair holds the old and then the new."""

    system: str
    rules: tuple[tuple[Rule, Rule], ...]
    added: tuple[str, ...]
    dropped: tuple[str, ...]
    odds: Odds
    """Those that moved most come first."""
    as_printed: tuple[tuple[str, str], ...]
    """The title and the address of each example, what-if and lesson that the new rules break."""

    @staticmethod
    def sentences(old: Rule, new: Rule) -> list[tuple[str, str]]:
        """The parts of a rule that differ."""
        was, now = ([rule.text, *(each.text for each in rule.rulings)] for rule in (old, new))
        return [pair for pair in zip_longest(was, now, fillvalue="") if pair[0] != pair[1]]

    def __str__(self) -> str:
        lines = [SYSTEMS[self.system].title]
        for old, new in self.rules:
            lines += ["", f"{new.number}. {new.title} [{new.id}]"]
            for pair in self.sentences(old, new):
                lines += (f"  {at}: {x}" for at, x in zip(("Was", "Now"), pair, strict=True) if x)
        odds = [f"{label}: {_exact(was)} → {_exact(now)}" for label, was, now in self.odds]
        lists = {
            "Added": self.added,
            "Dropped": self.dropped,
            "No longer true, and shown as printed": [title for title, _ in self.as_printed],
            "The exact odds that moved most": odds,
        }
        for title, items in lists.items():
            lines += ["", title, *(f"  {each}" for each in items)] if items else []
        return "\n".join(lines)


def _exact(chance: Fraction) -> str:
    return f"{percent(chance, 1)} ({chance})"


def differences(old: Edition, new: Edition) -> list[Difference]:
    """A `Difference` for each game that has any."""
    every = (_difference(system, old, new) for system in SYSTEMS.values())
    return [each for each in every if any(each[1:])]


def _difference(system: System, old: Edition, new: Edition) -> Difference:
    was, now = (each.rules_for(system.name) for each in (old, new))
    pairs = ((was[rule], now[rule]) for rule in system.rules)
    before, after = (_additions(system, each) for each in (old, new))
    were = set(_as_printed(system, old))
    return Difference(
        system.name,
        tuple(pair for pair in pairs if Difference.sentences(*pair)),
        tuple(words for words in after if words not in before),
        tuple(words for words in before if words not in after),
        _moved_odds(system, old, new),
        tuple(each for each in _as_printed(system, new) if each not in were),
    )


def _additions(system: System, edition: Edition) -> list[str]:
    added = system.rules.under(edition.set_for(system.name)).values()
    lines = [f"{rule.title}: {rule.text}" for rule in added if rule.ours is Ours.ADDED]
    lines += (f"{rule.text} (Not enforced.)" for rule in added if rule.ours is Ours.NOT_ENFORCED)
    if system.name == next(iter(SYSTEMS)):  # a rule for every game is listed once
        lines += (f"{text} (Not enforced; for every game.)" for text in edition.rules)
    return lines


def _as_printed(system: System, edition: Edition) -> Iterator[tuple[str, str]]:
    if not str(house := edition.options_for(system.name)):
        return
    for rule in system.rules.values():
        for walk in (system.examples or {}).get(rule.id, ()):
            if walk.under(house).as_printed:
                title = f"{rule.number}. {rule.title}: {walk.question or 'its example'}"
                yield title, walk.address
    if course := system.lessons:
        for lesson in course.lessons.values():
            if lesson.under(house).as_printed:
                title = f"Lesson {course.number(lesson.id)}: {lesson.title}"
                yield title, course.address(lesson.id)
    if system.first_game and system.first_game.under(house).as_printed:
        yield "The guided game", ""


def _moved_odds(system: System, old: Edition, new: Edition) -> Odds:
    options = [each.options_for(system.name).enforced() for each in (old, new)]
    if options[0] == options[1] or not system.key_odds:
        return ()
    was, now = map(system.key_odds, options)
    moved = [(case, odds, now[case]) for case, odds in was.items() if now.get(case, odds) != odds]
    return tuple(sorted(moved, key=lambda each: -abs(each[2] - each[1]))[:MOST_ODDS])
