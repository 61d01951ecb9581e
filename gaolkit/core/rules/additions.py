"""What a group can add to a game, besides setting its options: things, wording and rules."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from gaolkit.core.checks import chosen, one_line, one_of, plain_name, shown
from gaolkit.core.errors import MalformedInput, TooLarge
from gaolkit.core.text.words import listed

LONGEST_RULE = 400
MOST_ADDITIONS = 40
WORDS, RULES = "words", "rules"

_WORD = r"[^\W\d_]+(?:['-][^\W\d_]+)*"
_TEXT = r'"(?:\\.|[^"\\])*+"?'
_FLAT = rf'{_TEXT}|[\[{{](?:{_TEXT}|[^][{{}}"])*+[\]}}]'
_ADDITION = re.compile(rf"(\w+)\.({_TEXT}|[\w-]+)=({_FLAT})")
SETTING = re.compile(rf"(?:{_FLAT}|[^\s,])+")
"""One setting in a line of options. Spaces and commas part them, but not in quotes or brackets."""


class Own(NamedTuple):
    """One addition, under the table and the key that it has in an edition's file."""

    table: str
    name: str
    written: str
    """Its value, as JSON."""

    @classmethod
    def of(cls, table: str, name: str, value: object) -> "Own":
        return cls(table, name, json.dumps(value, ensure_ascii=False, default=str))

    @classmethod
    def parse(cls, setting: str) -> "Own":
        """Read what `str` writes."""
        try:
            if found := _ADDITION.fullmatch(setting):
                table, name, value = found.groups()
                return cls.of(
                    table, json.loads(name) if name[0] == '"' else name, json.loads(value)
                )
        except ValueError:
            pass
        raise MalformedInput(f'Write an addition as table.Name="value", not {shown(setting)}.')

    @property
    def value(self) -> Any:
        return json.loads(self.written)

    def __str__(self) -> str:
        is_bare = re.fullmatch(r"[\w-]+", self.name)
        name = self.name if is_bare else json.dumps(self.name, ensure_ascii=False)
        return f"{self.table}.{name}={self.written}"


def sentence(text: object) -> str:
    """A rule in a group's own words."""
    if not isinstance(text, str) or not (words := " ".join(text.split())):
        raise MalformedInput(f"A rule of your own is a sentence, not {shown(text)}.")
    return one_line(words, "A rule of your own", LONGEST_RULE)


@dataclass(frozen=True)
class Addable(ABC):
    """A kind of thing that an edition can add, such as a faction."""

    noun: str
    printed: Collection[str]
    """The lower-case names that the game uses itself."""

    @property
    @abstractmethod
    def blank(self) -> Any:
        """The value of one that has only just been named."""

    @abstractmethod
    def checked(self, name: str, value: object) -> Any:
        """The value in its one spelling."""

    def _is_printed(self, name: str) -> bool:
        return " ".join(name.lower().split()).removeprefix("the ") in self.printed

    def named(self, name: str) -> str:
        if not (name := " ".join(plain_name(name, f"A {self.noun}'s name").split())):
            raise MalformedInput(f"A {self.noun} needs a name.")
        if self._is_printed(name):
            raise MalformedInput(f"{shown(name)} is a printed {self.noun}. Give yours a new name.")
        return name


@dataclass(frozen=True)
class WithPerks(Addable):
    """Each one is a list of some of the game's perks."""

    perks: Mapping[str, str]
    """What each does. An option's name in braces stands for its value."""

    @property
    def blank(self) -> list[str]:
        return []

    def apart_from_printed(self, name: str) -> str:
        """A stored edition may have one with a printed one's name, and must still open."""
        return f"{name} (ours)" if self._is_printed(name) else name

    def checked(self, name: str, value: object) -> list[str]:
        if not isinstance(value, list):
            raise MalformedInput(f'Write a {self.noun} as "Its name" = ["a perk", "another"].')
        ticked = {one_of(each, "a perk", {str(p): p for p in self.perks}) for each in value}
        return [perk for perk in self.perks if perk in ticked]


@dataclass(frozen=True)
class WithProfile(Addable):
    """Each one has a value for every part of a profile. Its name is a word in rosters."""

    printed: Mapping[str, object]
    """Each printed one, with the part that it cannot change. The rest are options: `hunter_die`."""
    parts: Mapping[str, Mapping[Any, str]]
    """The values of each part, with their labels."""
    usual: Mapping[str, Any]
    reserved: Collection[str] = ()
    """Words that mean something else in a roster."""

    @property
    def blank(self) -> dict[str, Any]:
        return dict(self.usual)

    def named(self, name: str) -> str:
        name = super().named(name)
        if len(name) > 24:
            raise TooLarge(f"A {self.noun}'s name can be at most 24 characters long.")
        word = name.lower()
        super().named(word.removesuffix("s") or word)  # a roster could not tell them apart
        if not re.fullmatch(rf"{_WORD}(?: {_WORD})?", word) or word.capitalize().lower() != word:
            raise MalformedInput(f"A {self.noun}'s name is one or two words, not {shown(name)}.")
        for taken in set(word.split()).intersection(self.reserved):
            raise MalformedInput(f"{taken!r} has a meaning in rosters, so no name can hold it.")
        return name

    def checked(self, name: str, value: object) -> dict[str, Any]:
        needs = f"A {self.noun} has a {listed(self.parts)}"
        if not isinstance(value, dict):
            raise MalformedInput(f"{needs}, each on a line under its own heading.")
        given = dict(self.part(*each) for each in value.items())
        for part in self.parts:
            if part not in given:
                raise MalformedInput(f"{needs}, and {name} has no {part}.")
        return {part: given[part] for part in self.parts}

    def part(self, key: str, value: object) -> tuple[str, Any]:
        part = one_of(key, f"a part of a {self.noun}", {part: part for part in self.parts})
        return part, chosen(value, part, self.parts[part])


def checked_additions(own: Collection[Own], addable: Mapping[str, Addable]) -> tuple[Own, ...]:
    """The additions in their one spelling, a table after another. Free rules are renumbered."""
    tables: dict[str, dict[str, Own]] = {table: {} for table in (*addable, WORDS, RULES)}
    for each in own:
        table = one_of(each.table, "something that can be added", {key: key for key in tables})
        if kind := addable.get(table):
            name = kind.named(each.name)
            value = kind.checked(name, each.value)
        else:
            name = each.name.lower() if table == WORDS else str(len(tables[table]) + 1)
            value = sentence(each.value)
        if name.lower() in tables[table]:
            raise MalformedInput(f"There are two {table} called {shown(name)}.")
        # A game's free rules are its own and those for every game.
        most = MOST_ADDITIONS if kind else 2 * MOST_ADDITIONS
        if len(tables[table]) == most:
            raise TooLarge(f"An edition can add {most} {table} to a game.")
        tables[table][name.lower()] = Own.of(table, name, value)
    return tuple(each for table in tables.values() for each in table.values())
