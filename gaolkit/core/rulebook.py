"""Rule statements, written once for the book, its tooltips and the command line."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple


class Mark(StrEnum):
    """Where a statement comes from, when it is not the author's main text."""

    READING = "Our reading"
    HOUSE = "House rule"
    ELSEWHERE = "From another page"


class Ruling(NamedTuple):
    mark: Mark
    text: str
    reason: str


def reading(text: str, reason: str) -> Ruling:
    return Ruling(Mark.READING, text, reason)


def house(text: str, reason: str) -> Ruling:
    return Ruling(Mark.HOUSE, text, reason)


def elsewhere(text: str, source: str) -> Ruling:
    return Ruling(Mark.ELSEWHERE, text, source)


@dataclass(frozen=True)
class Rule:
    """One numbered rule. `text` is the author's rule in our words; it is empty if all is ours."""

    id: str
    title: str
    text: str
    rulings: tuple[Ruling, ...] = ()
    summary: str = ""
    """The rule and its rulings in a line, for the quick reference."""
    keywords: str = ""
    """Other words that players search for it by."""
    number: int = 0
    page: str = ""

    @property
    def address(self) -> str:
        """Where the rule stands, from the root of the book."""
        return f"{self.page}.html#{self.id}"

    def __str__(self) -> str:
        lines = [f"{self.number}. {self.title} [{self.id}]", self.text]
        lines += [f"{ruling.mark}: {ruling.text} ({ruling.reason})" for ruling in self.rulings]
        return "\n".join(line for line in lines if line)


class Rulebook(Mapping[str, Rule]):
    """A system's rules by id, numbered in playing order."""

    def __init__(self, folder: str, chapters: Mapping[str, Sequence[Rule]]) -> None:
        placed = [(chapter, rule) for chapter, rules in chapters.items() for rule in rules]
        self._rules = {
            rule.id: replace(rule, number=number, page=f"{folder}/{chapter}")
            for number, (chapter, rule) in enumerate(placed, 1)
        }

    def __getitem__(self, rule_id: str) -> Rule:
        return self._rules[rule_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)
