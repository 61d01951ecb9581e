"""A roster in rows and columns: saved by a spreadsheet, pasted from one, or lined up by hand."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.files import cells
from gaolkit.files.bullets import unbulleted
from gaolkit.files.form import NEEDED, Column, Entry, Form, Reading, check_count

SPACES = " "
"""Stands for columns that are lined up with runs of spaces."""
_SEPARATORS = ("\t", ";", ",", "|", SPACES)
_DECLARED = re.compile(r'\s*"?sep=([^\w\n"])"?[,;\t ]*\n', re.I)
_RULED = re.compile(r"[-=:+|_ ]*")
_TOTALS = {"total", "totals", "sum", "grandtotal", "subtotal"}
_MOST_TITLE_ROWS = 200
_MOST_COLUMNS = 200


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def is_blank(self) -> bool:
        return all(map(_RULED.fullmatch, self.cells))


class Heading(NamedTuple):
    """Where a form's headings are."""

    separator: str
    row: Row
    places: dict[str, list[int]]
    """For each column's key, the cells that name it best."""


def separators(text: str) -> Sequence[str]:
    declared = _DECLARED.match(text)
    return declared[1] if declared else [mark for mark in _SEPARATORS if mark in text]


def rows(text: str, separator: str) -> Iterator[Row]:
    lines = text.split("\n")
    if _DECLARED.match(text):
        lines[next(n for n, line in enumerate(lines) if line.strip())] = ""
    if separator == SPACES:
        for number, line in enumerate(lines, 1):
            yield Row(number, [cells.tidy(cell) for cell in re.split(r"\s{2,}", line.strip())])
        return
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for row in reader:
            if reader.line_num == len(lines) and row and row[-1].endswith("\n"):
                raise MalformedInput(f"Line {number}: a quotation mark is never closed.")
            yield Row(number, [cells.unguarded(cells.tidy(cell)) for cell in row])
            number = reader.line_num + 1
    except csv.Error:
        raise MalformedInput(f"Line {number}: a cell is far too long.") from None


def top_rows(text: str) -> Iterator[tuple[str, Row]]:
    """The rows that might be the headings, under each separator that might be the right one."""
    for separator in separators(text):
        filled = (row for row in rows(text, separator) if not row.is_blank)
        try:
            yield from ((separator, row) for row in islice(filled, _MOST_TITLE_ROWS))
        except MalformedInput:
            continue  # under another separator its quotes may pair up


def best_heading(form: Form, candidates: Sequence[tuple[str, Row]]) -> Heading | None:
    """The first of the rows that name most of the form's columns, the needed ones above all."""
    found = (Heading(separator, row, _places(form, row)) for separator, row in candidates)
    return max(
        (heading for heading in found if len(heading.places) > 1),
        key=lambda heading: (-len(missing(form, heading)), len(heading.places)),
        default=None,
    )


def has_values(row: Row, forms: Sequence[Form]) -> bool:
    """Whether a cell outside any brackets is a number or a word such as "Hunter"."""
    depth = 0
    for cell in row.cells:
        if not depth and (
            cells.number(cell) is not None or any(f.word(cell.lower()) for f in forms)
        ):
            return True
        depth = max(depth + sum(map(cell.count, "([")) - sum(map(cell.count, ")]")), 0)
    return False


def missing(form: Form, heading: Heading) -> list[str]:
    return [column.label for column in form.needed if column.key not in heading.places]


def _places(form: Form, row: Row) -> dict[str, list[int]]:
    ranked: dict[str, dict[int, list[int]]] = {}
    for place, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        if cell and (named := form.heading(cell)):
            ranked.setdefault(named[0], {}).setdefault(named[1], []).append(place)
    return {key: by_rank[min(by_rank)] for key, by_rank in ranked.items()}


def read_sheet(text: str, form: Form, heading: Heading) -> Reading:
    reading, after_gap = Reading([], [], []), False
    body: list[Row] = []
    for row in rows(text, heading.separator):
        if row.is_blank:
            after_gap = bool(body)
        elif row.line < heading.row.line:
            reading.titles.append(": ".join(cell.rstrip(":") for cell in row.filled))
        elif _is_remark(row, heading, body, after_gap):
            check_count(len(reading.notes))
            reading.notes.append(f"Line {row.line} was skipped: {shown(' '.join(row.filled))}.")
        elif row.filled != heading.row.filled:  # a long sheet repeats its headings
            body.append(row)
            check_count(len(body))
            after_gap = False
    names = heading.row.cells
    places = {
        column.key: found
        for column in form.columns
        if (found := heading.places.get(column.key)) and _is_meant(column, heading, body)
    }
    used = {place for found in places.values() for place in found}
    if unused := [shown(name) for n, name in enumerate(names) if name and n not in used]:
        reading.notes.append(f"These columns were not used: {', '.join(unused[:_MOST_COLUMNS])}.")
    if _has_unheaded_column(body, len(names)):
        reading.notes.append("The cells past the last heading were not used.")
        body = [Row(row.line, row.cells[: len(names)]) for row in body]
    for row in body:
        entry = _entry(row, heading._replace(places=places))
        if any(entry.texts.values()):
            reading.entries.append(entry)
        else:
            reading.notes.append(f"Line {row.line} was skipped: it has only unused cells.")
    written = [entry.texts.get("name", "") for entry in reading.entries]
    if written[1:] and all(unbulleted(name) not in (name, "") for name in written):
        reading.entries[:] = (
            Entry(line, {**texts, "name": unbulleted(texts["name"])})
            for line, texts in reading.entries
        )
    return reading


def _has_unheaded_column(body: Sequence[Row], width: int) -> bool:
    """Words past the headings in every row. In only some, or as digits, they may be a cut cell."""
    extras = [list(filter(None, row.cells[width:])) for row in body]
    return len(body) > 1 and all(extra and cells.number(extra[-1]) is None for extra in extras)


def _is_meant(column: Column, heading: Heading, body: Sequence[Row]) -> bool:
    """A loose heading such as "Type" may be a column of the player's own. Its cells tell."""
    place = heading.places[column.key][0]
    title = heading.row.cells[place]
    if column.default is NEEDED or cells.squeezed(title) == cells.squeezed(column.label):
        return True
    texts = [text for row in body for text in row.cells[place : place + 1] if text]
    numbering = list(range(1, len(body) + 1))
    if cells.squeezed(title) == "number" and body[1:] and [*map(cells.number, texts)] == numbering:
        raise MalformedInput(
            f"Line {heading.row.line}: {shown(title)} could count the figures or number the rows. "
            "Head it 'Count' or 'Row'."
        )
    for text in texts:
        with suppress(MalformedInput):
            column.value(text)
            return True
    return False


def _is_remark(row: Row, heading: Heading, body: Sequence[Row], after_gap: bool) -> bool:
    first, *rest = row.filled
    if cells.squeezed(first) in _TOTALS and _is_total(row, body):
        return True
    if rest or row.cells[0] != first:
        return first.startswith(("# ", "// ")) and len(row.cells) != len(heading.row.cells)
    # Alone after a gap it is a title or a footnote. Elsewhere it is a figure that lacks its values.
    return first.startswith(("#", "//")) or after_gap


def _is_total(row: Row, body: Sequence[Row]) -> bool:
    """Whether it adds up the rows above, which a figure that is called Total would not."""
    for place, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        above = (cells.number(text) or 0 for each in body for text in each.cells[place : place + 1])
        if cell.startswith("=") or (cells.number(cell) and cells.number(cell) == sum(above)):
            return bool(body[1:])
    return not row.filled[1:]


def _entry(row: Row, heading: Heading) -> Entry:
    width = len(heading.row.cells)
    if any(row.cells[width:]) or (heading.separator == SPACES and len(row.cells) != width):
        raise MalformedInput(
            f"Line {row.line} has {len(row.cells)} cells, but the headings on line "
            f"{heading.row.line} have {width}. Put quotes round a cell that holds the separator."
        )
    padded = row.cells + [""] * (width - len(row.cells))
    texts = {}
    for key, places in heading.places.items():
        if len({padded[place].lower() for place in places}) > 1:
            raise MalformedInput(
                f"Line {row.line}: two columns are headed {shown(heading.row.cells[places[0]])}, "
                "and they disagree. Rename or remove one."
            )
        texts[key] = padded[places[0]]
    return Entry(row.line, texts)
