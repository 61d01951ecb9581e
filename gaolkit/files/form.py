"""How a game tells the readers what to look for. `gaolkit.kit.rosters` makes its columns."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Literal, NamedTuple

from gaolkit.core import MalformedInput
from gaolkit.core.checks import plain_name
from gaolkit.files import cells
from gaolkit.systems.registry import system_named

NEEDED: Any = object()

Values = dict[str, Any]
"""One row of a roster, by its columns' keys."""


class Column(NamedTuple):
    key: str
    label: str
    read: Callable[[str, str], Any]
    default: Any
    aliases: str
    kind: Literal["name", "count", "number", "word", "tick", "text", "title"]
    words: tuple[str, ...] = ()

    def value(self, text: str) -> Any:
        if text and (self.kind in ("name", "title") or text.lower() not in cells.NOTHING):
            return self.read(text, self.label)
        if self.default is NEEDED and not (text and self.kind == "number"):
            raise MalformedInput(f"{self.label} is missing.")
        return 0 if self.default is NEEDED else self.default  # a dash for a number is nought


_NOUNS = "names fighter figure mini miniature model character unit troop troops counter units"
_COUNTS = """quantity qty figures models minis copies amount number num no men size strength
    perunit modelsperunit figs units squads"""
NAME = Column("name", "Name", plain_name, "", _NOUNS, "name")
COUNT = Column("count", "Count", cells.whole_number, 1, _COUNTS, "count")


class Form:
    """A game's roster. By default, a force is a tuple of figures with a field for each column."""

    system: ClassVar[str]
    columns: tuple[Column, ...]
    figure_class: ClassVar[Callable[..., Any]]
    example: ClassVar[str]
    """One figure in a typed list."""
    summed: ClassVar[tuple[str, ...]] = ()
    """The columns whose totals mean something."""
    bare_counts: ClassVar[bool] = False
    """Whether "28 Riflemen" and "Riflemen (28)" are a count and a name, with no "x" to say so."""

    def under(self, options: Any) -> "Form":
        """The form that also knows the words of an edition's own things. Keep the ones you make."""
        return self

    def figure(self, values: Values) -> Any:
        """The engine's figure for a row. A row that counts several is read once for each."""
        return type(self).figure_class(**{c.key: values[c.key] for c in self.own})

    def force(self, figures: Sequence[Any], rows: Sequence[Values]) -> Any:
        """The engine's force. Each of the `rows` goes with one of the figures."""
        return tuple(figures)

    def check(self, force: Any, options: Any) -> None:
        """Refuse a force that could not start a game under these options."""

    def rows(self, force: Any) -> list[Values]:
        """A force as the rows of a roster."""
        return [{c.key: getattr(figure, c.key) for c in self.own} for figure in force]

    def figures(self, force: Any) -> list[Values]:
        """A force's figures as plain data."""
        titles = [column.key for column in self.of("title")]
        return [{key: row[key] for key in row if key not in titles} for row in self.rows(force)]

    def brackets(self, row: Values) -> str:
        """What follows a figure's name in a typed list."""
        given = [c for c in self.own if row.get(c.key, c.default) != c.default]
        parts = [",".join(str(row[key]) for key in self.numbers)]
        parts += [str(getattr(row[c.key], "value", row[c.key])) for c in given if c.kind == "word"]
        parts += [c.words[0] for c in given if c.kind == "tick"]
        parts += [f"{c.key} {row[c.key]}" for c in given if c.kind == "text"]
        return ", ".join(filter(None, parts))

    def of(self, *kinds: str) -> list[Column]:
        return [column for column in self.columns if column.kind in kinds]

    @cached_property
    def own(self) -> list[Column]:
        return self.of("name", "number", "word", "tick", "text")

    @cached_property
    def by_key(self) -> dict[str, Column]:
        return {column.key: column for column in self.columns}

    @cached_property
    def numbers(self) -> list[str]:
        return [column.key for column in self.of("number")]

    @cached_property
    def needed(self) -> list[str]:
        return [column.key for column in self.columns if column.default is NEEDED]

    @cached_property
    def headings(self) -> dict[str, tuple[int, str]]:
        """How loosely each squeezed heading names a column, where 0 is its own name, and which."""
        loose = {x: (n, c.key) for c in self.columns for n, x in enumerate(c.aliases.split(), 1)}
        return loose | {cells.squeezed(x): (0, c.key) for c in self.columns for x in c[:2]}


def form_of(system: str) -> Form:
    known = system_named(system)
    form: Form | None = known.roster
    if form is None:
        raise MalformedInput(f"{known.title} has no rosters.")
    return form
