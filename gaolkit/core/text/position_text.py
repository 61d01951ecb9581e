"""The shape that all position texts share: a title, a diagram, then `Key: value` lines."""

import json
import re
from collections.abc import Iterator, Mapping

from gaolkit.core.checks import plain_name, shown
from gaolkit.core.errors import MalformedInput, TooLarge
from gaolkit.core.grid import Grid, Square
from gaolkit.core.sides import Side, side_named

LONGEST_POSITION = 100_000
_EMPTY = "."
_FIELD = re.compile(r"([A-Za-z][A-Za-z0-9\s]*):(.*)")
_TURN = re.compile(r"(\w+)\s+of\s+(\w+)\s*,\s*(\w+)\s+first", re.I)


def position_lines(title: str, lines: list[str], fields: Mapping[str, object]) -> str:
    """A position's text. A field whose value is None or has no text is left out."""
    given = (f"{key}: {value}" for key, value in fields.items() if value is not None and str(value))
    return "\n".join([title, *lines, *given])


def turn_text(number: int, to_play: Side, first: Side) -> str:
    return f"{number} of {to_play}, {first} first"


def require(holds: object, otherwise: str) -> None:
    """Refuse a position that reads well, but that no game could reach."""
    if not holds:
        raise MalformedInput(f"The position cannot arise: {otherwise}.")


def diagram(grid: Grid, marks: Mapping[Square, str]) -> list[str]:
    width = max([2, *map(len, marks.values())])
    rows = [(row[0][1:], [marks.get(square, _EMPTY) for square in row]) for row in grid.rows]
    return [
        " ".join([rank, *(cell.ljust(width) for cell in cells)]).rstrip()
        for rank, cells in [*rows, (" ", list(grid.files))]
    ]


def quoted(name: str) -> str:
    """A user's name for something, to go at the end of a field. No name gives no text."""
    return f" {json.dumps(name, ensure_ascii=False)}" if name else ""


def unquoted(value: str) -> tuple[str, str]:
    """A field's own words, and the quoted name at its end."""
    words, quote, rest = value.partition('"')
    try:
        return words.strip(), plain_name(json.loads(quote + rest)) if quote else ""
    except json.JSONDecodeError:
        raise MalformedInput(f"The quotes round {shown(quote + rest)} do not match.") from None


class PositionText:
    """A position's text, cut into its diagram and its fields."""

    def __init__(self, text: str, title: str) -> None:
        if not isinstance(text, str):
            raise MalformedInput(f"A position is text, not {shown(text)}.")
        if len(text) > LONGEST_POSITION:
            raise TooLarge(f"A position can be at most {LONGEST_POSITION:,} characters long.")
        lines = [line.strip() for line in text.lstrip("\ufeff").splitlines() if line.strip()]
        if not lines or lines[0].lower() != title.lower():
            raise MalformedInput(f"A position of {title} starts with the line {title!r}.")
        self._rows: list[list[str]] = []
        self._fields: dict[str, str] = {}
        for line in lines[1:]:
            if not (field := _FIELD.fullmatch(line)):
                self._rows.append(line.split())
            elif (key := " ".join(field[1].lower().split())) in self._fields:
                raise MalformedInput(f"The position has two lines for {shown(field[1])}.")
            else:
                self._fields[key] = field[2].strip()

    def __contains__(self, key: str) -> bool:
        return key.lower() in self._fields

    def take(self, key: str, default: str | None = None) -> str:
        value = self._fields.pop(key.lower(), default)
        if value is None:
            raise MalformedInput(f"The position has no line that starts with '{key}:'.")
        return value

    def take_numbered(self, prefix: str) -> Iterator[tuple[str, str]]:
        """The words and the quoted name of each of the fields such as W1, W2 and so on."""
        number = 1
        while f"{prefix}{number}" in self:
            yield unquoted(self.take(f"{prefix}{number}"))
            number += 1

    def take_turn(self, default: str | None = None) -> tuple[str, Side, Side]:
        """What `turn_text` writes: the turn's number, whose it is, and who went first."""
        if not (turn := _TURN.fullmatch(text := self.take("Turn", default))):
            raise MalformedInput(f"Write the turn as '2 of Black, White first', not {shown(text)}.")
        return turn[1], side_named(turn[2]), side_named(turn[3])

    def take_diagram(self, grid: Grid) -> dict[Square, str]:
        rows = [row for row in self._rows if row != list(grid.files)]
        self._rows = []
        if len(rows) != grid.size:
            raise MalformedInput(f"The diagram needs {grid.size} ranks, but has {len(rows)} lines.")
        marks: dict[Square, str] = {}
        for squares, (rank, *cells) in zip(grid.rows, rows, strict=True):
            if rank != squares[0][1:] or len(cells) != grid.size:
                raise MalformedInput(
                    f"Rank {squares[0][1:]} of the diagram needs its number "
                    f"and then {grid.size} squares."
                )
            marks |= {s: cell for s, cell in zip(squares, cells, strict=True) if cell != _EMPTY}
        return marks

    def finish(self) -> None:
        """Refuse whatever nobody took, so that no line is silently ignored."""
        for stray in (*self._fields, *map(" ".join, self._rows)):
            raise MalformedInput(f"The line {shown(stray)} means nothing in this position.")
