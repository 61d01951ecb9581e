"""A game's own words: what they mean, and what players say in their place."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple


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
