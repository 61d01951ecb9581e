"""How a system tells the readers what to look for."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from gaolkit.core import MalformedInput, TooLarge
from gaolkit.core.checks import LONGEST_NAME, plain_name
from gaolkit.files import cells
from gaolkit.files.envelope import Line
from gaolkit.systems.registry import system_named

MOST_ENTRIES = 500
NEEDED: Any = object()

Values = dict[str, Any]
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


class Column(NamedTuple):
    key: str
    label: str
    read: Callable[[str, str], Any]
    default: Any = NEEDED
    aliases: str = ""
    """Other headings for it, squeezed, the likeliest first."""
    kind: str = ""
    words: tuple[str, ...] = ()
    dash: Any = NEEDED
    """What a dash means in a column that has no default."""
    whole: bool = False
    """Whether it is about the whole force, and not one figure."""

    def value(self, text: str) -> Any:
        if text and (self.read is plain_name or text.lower() not in cells.NOTHING):
            return self.read(text, self.label)
        value = self.dash if text and self.default is NEEDED else self.default
        if value is NEEDED:
            raise MalformedInput(f"{self.label} is missing.")
        return value


NAME = Column(
    "name", "Name", plain_name, "", "names fighter figure mini miniature model character unit"
)
COUNT = Column("count", "Count", cells.large_number, 1, "quantity qty figures models minis copies")
MANY = COUNT._replace(aliases=f"{COUNT.aliases} amount number num no men")


class Entry(NamedTuple):
    """A figure as it was written: its line, and the text of each column by key."""

    line: int
    texts: Mapping[str, str]
    quoted: bool = False
    """Whether its name stood in quotes, and so is to be kept exactly."""


class Reading(NamedTuple):
    entries: list[Entry]
    spare: list[Line]
    """All that is not a figure. Whatever uses a piece removes it, and the rest go in the notes."""
    notes: list[str]

    def is_above(self, line: Line) -> bool:
        return line.number <= self.entries[0].line


def check_count(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise TooLarge(f"A roster can have at most {MOST_ENTRIES:,} entries.")


def force_name(column: Column, rows: Sequence[Values], reading: Reading) -> str:
    """What the force is called: in a column, in a line like "Army: Reds", or above a colon."""
    if len(names := {row[column.key] for row in rows} - {""}) == 1:
        return str(names.pop())
    if names:
        reading.notes.append(f"The column {column.label} was not used, as its cells differ.")
    for title in reading.spare:
        label, colon, rest = title.text.partition(":")
        is_labelled = cells.squeezed(label) == column.key
        name = rest.strip() if is_labelled else "" if rest or not reading.is_above(title) else label
        if colon and 0 < len(name) <= LONGEST_NAME:
            reading.spare.remove(title)
            return name
    return ""


class Form:
    system: ClassVar[str]
    columns: ClassVar[tuple[Column, ...]]
    numbers: ClassVar[tuple[str, ...]] = ()
    """What the bare numbers in a typed list's brackets are, in order."""
    summed: ClassVar[tuple[str, ...]] = ()
    """The columns whose totals mean something."""
    figure_class: ClassVar[Callable[..., Any]]
    example: ClassVar[str]
    """One figure in a typed list."""
    bare_counts: ClassVar[bool] = False
    """Whether "28 Riflemen" and "Riflemen (28)" are a count and a name, with no "x" to say so."""
    keeps_counts: ClassVar[bool] = False
    """Whether a figure holds its count. If not, an entry is read once for each that it counts."""

    def word(self, word: str) -> tuple[str, str] | None:
        """The column and the text that a bare word such as "hero" stands for."""
        found = (c for c in self.columns if {word, word.removesuffix("s")} & {*c.words})
        return next(((c.key, "yes" if c.kind == "tick" else word) for c in found), None)

    def figure(self, values: Values) -> Any:
        """The engine's figure for one line."""
        return type(self).figure_class(**{k: v for k, v in values.items() if k != "count"})

    def force(self, figures: Sequence[Any], rows: Sequence[Values], reading: Reading) -> Any:
        """The engine's force. Each of the `rows` goes with one of the figures."""
        return tuple(figures)

    def check(self, force: Any, options: Any) -> None:
        """Refuse a force that could not start a game under these options."""
        force.check_full(options)

    def rows(self, force: Any) -> list[Values]:
        """A force as lines of a roster, with a value for every column."""
        keys = [column.key for column in self.columns if column.key != "count"]
        return [{key: getattr(figure, key) for key in keys} for figure in force]

    def figures(self, force: Any) -> list[Values]:
        own = {column.key for column in self.columns if not column.whole}
        return [{key: row[key] for key in row if key in own} for row in self.rows(force)]

    def title(self, force: Any) -> str:
        """A line for the top of a typed list, with what the force is called."""
        first = next(iter(self.rows(force)), {})
        return "".join(
            f"{c.label}: {first[c.key]}" for c in self.columns if c.whole and first.get(c.key)
        )

    def brackets(self, row: Values) -> str:
        """What follows a figure's name in a typed list."""
        return ",".join(str(row[key]) for key in self.numbers or [c.key for c in self.needed])

    @cached_property
    def needed(self) -> list[Column]:
        return [column for column in self.columns if column.default is NEEDED]

    @cached_property
    def _headings(self) -> dict[str, tuple[str, int]]:
        found = {}
        for column in self.columns:
            for rank, alias in enumerate(column.aliases.split(), 1):
                found[alias] = column.key, rank
            for own in column.key, column.label:
                found[cells.squeezed(own)] = column.key, 0
        return found

    def heading(self, text: str) -> tuple[str, int] | None:
        """The column that a heading names, and how loosely: 0 is its own name."""
        word = cells.squeezed(_ASIDE.sub("", text[:80]))
        if found := self._headings.get(word):
            return found
        for noun in [*NAME.aliases.split(), "numberof", "noof"]:  # as in "Unit type"
            if found := self._headings.get(word.removeprefix(noun)):
                return found[0], found[1] + 1
        return None


def form_of(system: str) -> Form:
    known = system_named(system)
    form: Form | None = known.roster
    if form is None:
        raise MalformedInput(f"{known.title} has no rosters.")
    return form
