"""A game's own words: what they mean, and what players say in their place."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self


class Term(NamedTuple):
    """An entry of the glossary."""

    name: str
    rule: str
    """The id of the rule that defines it."""
    meaning: str
    uses: str = ""
    """A regular expression for the term in a rule, if its name and its plural will not do."""


@dataclass(frozen=True, kw_only=True)
class Vocabulary:
    terms: Callable[[Any], Sequence[Term]] = lambda _options: ()
    """Gives the glossary under some options."""
    synonyms: Mapping[str, str] = field(default_factory=dict)
    """For a word of the rules, or a rule's id, what players ask for it by, parted by commas."""
    see_also: Mapping[str, str] = field(default_factory=dict)
    """For a rule's id, the ids of the few that bear on it. By default, those of its terms."""

    @classmethod
    def read(cls, path: Path, blanks: Callable[[Any], Mapping[str, object]] = lambda _: {}) -> Self:
        """From a JSON file of the three fields, whose `terms` gives each name's other fields.

        In a meaning, `{turns}` is that option's value, or else what `blanks(options)` has for it.
        """
        data = json.loads(path.read_text("utf-8"))
        written = [Term(name, **entry) for name, entry in data.pop("terms", {}).items()]

        def terms(options: Any) -> list[Term]:
            values = {**vars(options), **blanks(options)}
            return [term._replace(meaning=term.meaning.format_map(values)) for term in written]

        return cls(terms=terms, **data)


class FirstUses:
    """Finds where each term first occurs, in texts that are read one after another."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self._unmet = list(terms)

    def split(self, text: str) -> Iterator[tuple[str, Term | None]]:
        """The text in pieces, each with the term that it is the first use of."""
        while found := [(use, term) for term in self._unmet if (use := _use_of(term, text))]:
            use, term = min(found, key=lambda pair: (pair[0].start(), -pair[0].end()))
            self._unmet.remove(term)
            yield text[: use.start()], None
            yield use[0], term
            text = text[use.end() :]
        yield text, None


def _use_of(term: Term, text: str) -> re.Match[str] | None:
    return re.search(rf"\b(?:{term.uses or re.escape(term.name) + 's?'})\b", text, re.I)
