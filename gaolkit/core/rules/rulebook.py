"""Rule statements, written once for the book, its tooltips and the command line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from gaolkit.core.rules.additions import RULES, WORDS
from gaolkit.core.text.showing import as_html


class Mark(StrEnum):
    """Where a statement comes from, when it is not the author's main text."""

    READING = "Our reading"
    ADDITION = "Our addition"
    HOUSE = "House rule"
    ELSEWHERE = "From another page"


class Ours(StrEnum):
    """What a group has done to a rule, beyond changing its options."""

    WORDING = "Group's wording"
    ADDED = "Added"
    NOT_ENFORCED = "Not enforced"


class Ruling(NamedTuple):
    mark: Mark
    text: str
    reason: str


def reading(text: str, reason: str) -> tuple[Ruling]:
    """A rule's `rulings`, as `house` and `elsewhere` also give. Join several with `+`."""
    return (Ruling(Mark.READING, text, reason),)


def house(text: str, reason: str) -> tuple[Ruling]:
    """The book's own rule, where the author is silent. "House rule" marks only a reader's."""
    return (Ruling(Mark.ADDITION, text, reason),)


def elsewhere(text: str, source: str) -> tuple[Ruling]:
    return (Ruling(Mark.ELSEWHERE, text, source),)


@dataclass(frozen=True)
class Rule:
    """One numbered rule. `text` is the author's rule in our words; it is empty if all is ours."""

    id: str
    title: str
    text: str
    rulings: tuple[Ruling, ...] = ()
    summary: str = ""
    """The rule and its rulings in a line, for the quick reference. By default, its text."""
    keywords: str = ""
    """Other words that players search for it by."""
    number: int = 0
    page: str = ""
    disputed: bool = False
    """Whether players who know the author's text may well play it another way."""
    printed: Rule | None = field(default=None, compare=False, repr=False)
    """The rule as the book prints it, if options have changed its words."""
    ours: Ours | None = field(default=None, repr=False)
    chapter: str = ""
    """The heading that it stands under, where rules are listed."""

    @property
    def words(self) -> tuple[str, ...]:
        """All that it tells a player to do."""
        return self.text, self.summary, *(ruling.text for ruling in self.rulings)

    @property
    def is_added(self) -> bool:
        """Whether only an edition has it. It then has no example."""
        return self.ours in (Ours.ADDED, Ours.NOT_ENFORCED)

    @property
    def address(self) -> str:
        """Where the rule stands, from the root of the book."""
        return f"{self.page}.html#{self.id}"

    def __str__(self) -> str:
        lines = [f"{self.number}. {self.title} [{self.id}]", self.text]
        lines[-1] += f" ({self.ours})" if self.ours else ""
        lines += [f"{ruling.mark}: {ruling.text} ({ruling.reason})" for ruling in self.rulings]
        return "\n".join(line for line in lines if line)

    _repr_html_ = as_html


Chapters: TypeAlias = Mapping[str, Iterable[Rule]]

_CHANGED = "It follows from the options in use, which are not the printed ones."


class Rulebook(Mapping[str, Rule]):
    """A system's rules by id, numbered in playing order.

    `chapters` may be a function that writes them for any options. `printed` are then the book's.
    It may write further rules for what an edition adds. They follow the printed ones.
    A chapter is named for its page, or is a part of one, as in "orders#shooting".
    """

    def __init__(
        self, folder: str, chapters: Chapters | Callable[[Any], Chapters], printed: Any = None
    ) -> None:
        self._folder, self._chapters, self._printed = folder, chapters, printed
        self._under = lru_cache(maxsize=32)(self._rewritten)
        written = chapters(printed) if callable(chapters) else chapters
        placed = [(chapter, rule) for chapter, rules in written.items() for rule in rules]
        self._rules = {
            rule.id: replace(
                rule,
                summary=rule.summary or rule.text,
                number=number,
                page=f"{folder}/{chapter.partition('#')[0]}",
                chapter=chapter.rpartition("#")[2].replace("-", " ").capitalize(),
            )
            for number, (chapter, rule) in enumerate(placed, 1)
        }

    def under(self, options: Any) -> Mapping[str, Rule]:
        """The rules in the words that they have under other options, and then any added ones."""
        return self if options == self._printed or not str(options) else self._under(options)

    def _rewritten(self, options: Any) -> Mapping[str, Rule]:
        new, words = Rulebook(self._folder, self._chapters, options), options.added(WORDS)
        rules = [_compared(new[key], rule, words.get(key)) for key, rule in self.items()]
        added = [replace(rule, ours=Ours.ADDED) for key, rule in new.items() if key not in self]
        prefix = rules[0].id.partition("-")[0]
        added += (
            Rule(f"{prefix}-own-{n}", f"Our rule {n}", text, summary=text, ours=Ours.NOT_ENFORCED)
            for n, text in options.added(RULES).items()
        )
        rules += [
            replace(rule, number=number, page=f"{self._folder}/rules", chapter="Our own")
            for number, rule in enumerate(added, len(rules) + 1)
        ]
        return MappingProxyType({rule.id: rule for rule in rules})

    def __getitem__(self, rule_id: str) -> Rule:
        return self._rules[rule_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def _ipython_key_completions_(self) -> list[str]:
        return list(self)

    _repr_html_ = as_html


def _compared(rule: Rule, printed: Rule, wording: str | None) -> Rule:
    """A ruling that has changed is a house rule, and the printed reason no longer explains it."""
    if wording:
        ours = replace(printed, text=wording, summary=wording, rulings=(), ours=Ours.WORDING)
        return replace(ours, printed=printed)
    if rule.words == printed.words:
        return printed
    known = {ruling.text: ruling for ruling in printed.rulings}
    rulings = (
        known.get(each.text) or Ruling(Mark.HOUSE, each.text, _CHANGED) for each in rule.rulings
    )
    return replace(rule, rulings=tuple(rulings), number=printed.number, printed=printed)
