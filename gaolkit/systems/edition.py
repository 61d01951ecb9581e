"""An edition: a group's own named and dated version of the rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from gaolkit.core.checks import instance, one_of, plain_name, several, shown
from gaolkit.core.errors import MalformedInput, TooLarge
from gaolkit.core.rules.additions import MOST_ADDITIONS, RULES, WORDS, sentence
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.rules.rulebook import Rule
from gaolkit.core.text.showing import as_html
from gaolkit.systems.registry import SYSTEMS, system_named, system_of


def checked_date(text: str) -> str:
    try:
        return text and date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise MalformedInput(
            f"Write the date as year-month-day, such as 2026-03-14, not {shown(text)}."
        ) from None


@dataclass(frozen=True)
class Edition:
    """What a group plays by. All that it changes in a game or adds to it is in `options_for`."""

    name: str = ""
    date: str = ""
    """As year-month-day."""
    options: tuple[BaseOptions, ...] = ()
    """Those of each game that differs from its printed rules."""
    rules: tuple[str, ...] = ()
    """Rules in its own words for every game, which no engine enforces."""

    def __post_init__(self) -> None:
        if len(set(map(type, self.options))) < len(self.options):
            raise MalformedInput("A system can have only one set of house rules.")
        if len(self.rules) > MOST_ADDITIONS:
            raise TooLarge(f"An edition can add {MOST_ADDITIONS} rules to every game.")
        for options in self.options:
            for rule in options.added(WORDS):
                one_of(rule, "a rule's id", system_of(options).rules)
        changed = (options for options in self.options if str(options))
        vars(self).update(
            name=plain_name(self.name, "An edition's name").strip(),
            date=checked_date(self.date),
            options=tuple(sorted(changed, key=lambda options: system_of(options).name)),
            rules=tuple(map(sentence, self.rules)),
        )

    @classmethod
    def of(cls, rules: Edition | BaseOptions | Iterable[BaseOptions] | None) -> Edition:
        """The edition that a caller's `options` stand for. None is the printed rules."""
        if isinstance(rules, Edition):
            return rules
        given = several([rules] if isinstance(rules, BaseOptions) else rules or (), "Options")
        return cls(options=tuple(instance(each, BaseOptions) for each in given))

    def __bool__(self) -> bool:
        return bool(self.name or self.options or self.rules)

    @property
    def title(self) -> str:
        """What pages, records and links call it."""
        name = self.name or ("House rules" if self else "The printed rules")
        return f"{name} ({self.date})" if self.date else name

    def set_for(self, system: str) -> BaseOptions:
        """What is written under a game's own heading."""
        kind = system_named(system).options
        return next((options for options in self.options if type(options) is kind), kind())

    def options_for(self, system: str) -> BaseOptions:
        """The options to hand to a game's `new_game`, odds and readers."""
        options = self.set_for(system)
        texts = enumerate((*options.added(RULES).values(), *self.rules))
        return options.adding(RULES, {str(n): text for n, text in texts}) if self.rules else options

    def options_of(self, kind: type[BaseOptions]) -> BaseOptions:
        """The same, for the game that has this class of options."""
        return self.options_for(system_of(kind()).name)

    def in_every_game(self) -> tuple[BaseOptions, ...]:
        """The options of each game that it changes, or adds a rule to."""
        games = SYSTEMS if self.rules else (system_of(each).name for each in self.options)
        return tuple(map(self.options_for, games))

    def rules_for(self, system: str) -> Mapping[str, Rule]:
        """A game's numbered rules, in this edition's words."""
        return system_named(system).rules.under(self.options_for(system))

    _repr_html_ = as_html
