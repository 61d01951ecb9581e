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
from gaolkit.files.entries import TOTAL, check_spare
from gaolkit.files.envelope import Line
from gaolkit.files.form import NEEDED, Column, Entry, Form, Reading, check_count

_SPACES = " "
"""Stands for columns that are lined up with runs of spaces."""
_DECLARED = re.compile(r'(\s*)"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', re.I)
_RULED = re.compile(r"[-=:+|_ ]*")
_MOST_TITLE_ROWS = _MOST_COLUMNS = 200


class Row(NamedTuple):
    line: int
    separator: str
    cells: list[str]
    quoted: list[bool]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def whole(self) -> Line:
        return Line(self.line, ", ".join(self.filled))


Places = dict[str, list[int]]
"""For each column's key, the cells of a row of headings that name it best."""


def _separators(text: str) -> Sequence[str]:
    declared = _DECLARED.match(text)
    return declared[2] if declared else [mark for mark in f"\t;,|{_SPACES}" if mark in text]


def rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that are not blank or ruled."""
    lines = (_DECLARED.sub(r"\1", text, 1) if _DECLARED.match(text) else text).split("\n")
    if separator == _SPACES:
        lines, separator = [re.sub(r"\s{2,}", "\0", line.strip()) for line in lines], "\0"
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for row in reader:
            if reader.line_num == len(lines) and row and row[-1].endswith("\n"):
                raise MalformedInput(f"Line {number}: a quotation mark is never closed.")
            source = "\n".join(lines[number - 1 : reader.line_num])
            quoted = ['"' in cell or f'"{cell}"' in source for cell in row]
            texts = [cells.unguarded(cells.tidy(cell)) for cell in row]
            texts = [x if quoted[n] else cells.undecorated(x) or x for n, x in enumerate(texts)]
            if not all(map(_RULED.fullmatch, texts)):
                yield Row(number, separator.replace("\0", _SPACES), texts, quoted)
            number = reader.line_num + 1
    except csv.Error:
        raise MalformedInput(f"Line {number}: a cell is far too long.") from None


def top_rows(text: str) -> Iterator[Row]:
    """The rows that might be the headings, under each separator that might be the right one."""
    for separator in _separators(text):
        with suppress(MalformedInput):  # under another separator its quotes may pair up
            yield from islice(rows(text, separator), _MOST_TITLE_ROWS)


def best_heading(form: Form, candidates: Sequence[Row]) -> tuple[Row, Places] | None:
    """The first of the rows that name most of the form's columns, the needed ones above all."""
    found = [(row, places) for row in candidates if len(places := _places(form, row)) > 1]
    return max(found, key=lambda each: (-len(missing(form, each[1])), len(each[1])), default=None)


def missing(form: Form, places: Places) -> list[str]:
    return [column.label for column in form.needed if column.key not in places]


def _places(form: Form, row: Row) -> Places:
    ranked: dict[str, dict[int, list[int]]] = {}
    for place, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        if cell and (named := form.heading(cell)):
            ranked.setdefault(named[0], {}).setdefault(named[1], []).append(place)
    return {key: by_rank[min(by_rank)] for key, by_rank in ranked.items()}


def has_values(texts: Sequence[str], forms: Sequence[Form]) -> bool:
    """Whether a cell outside any brackets is a number, or words such as "2 Hunters"."""
    for text in re.sub(r"[(\[][^)\]]*[)\]]", "()", "\n".join(texts[:200]).lower()).split("\n"):
        words = re.findall(r"[^\s\dx×]\S*", text)
        if cells.number(text) is not None or any(words and all(map(f.word, words)) for f in forms):
            return True
    return False


def read_sheet(text: str, form: Form, heading: Row, places: Places) -> Reading:
    reading, width = Reading([], [], []), len(heading.cells)
    body: list[Row] = []
    for row in rows(text, heading.separator):
        first, *rest = row.filled
        is_remark = first.startswith(("# ", "//", "~~")) and not row.quoted[0]
        is_total = TOTAL.fullmatch(first) and not row.quoted[row.cells.index(first)]
        values = [x for n, x in enumerate(row.cells) if n not in places.get("name", ())]
        is_short = not rest or len(row.cells) < width
        if row.line < heading.line:  # where "Faction,Chapel" is a label and its value
            reading.spare.append(Line(row.line, ": ".join(x.rstrip(":") for x in row.filled)))
        elif is_remark or is_total:
            reading.spare.append(row.whole)
        elif is_short and not has_values(values, [form]) and not (row.quoted[0] and rest):
            reading.spare.append(check_spare(row.whole, form))
        elif row.filled != heading.filled:  # a long sheet repeats its headings
            body.append(row)
            check_count(len(body))
    columns = [c for c in form.columns if c.key in places and _is_meant(c, heading, places, body)]
    used = {place for column in columns for place in places[column.key]}
    # Words past the headings in every row are a column. In some, or as digits, they are a cut cell.
    extras = [list(filter(None, row.cells[width:])) for row in body]
    is_wider = body[1:] and all(extra and cells.number(extra[-1]) is None for extra in extras)
    filled = {n for row in [heading, *body] for n, cell in enumerate(row.cells) if cell} - used
    titles = dict(enumerate(heading.cells))
    if unused := [shown(titles[n]) if titles.get(n) else f"column {n + 1}" for n in sorted(filled)]:
        reading.notes.append(f"These columns were not used: {', '.join(unused[:_MOST_COLUMNS])}.")
    for row, extra in zip(body, extras, strict=True):
        if (extra and not is_wider) or (row.separator == _SPACES and len(row.cells) < width):
            raise MalformedInput(
                f"Line {row.line} has {len(row.cells)} cells, but the headings on line "
                f"{heading.line} have {width}. Put quotes round a cell that holds the separator."
            )
        texts = {c.key: _cell(row, c, heading, places[c.key], reading) for c in columns}
        if any(texts.values()):
            quoted = any(row.quoted[n] for n in places.get("name", ()) if n < len(row.cells))
            reading.entries.append(Entry(row.line, texts, quoted))
        else:
            reading.spare.append(row.whole)
    return reading


def _cell(row: Row, column: Column, heading: Row, places: list[int], reading: Reading) -> str:
    title, texts = heading.cells[places[0]], ["".join(row.cells[n : n + 1]) for n in places]
    if len(set(map(str.lower, texts))) > 1:
        raise MalformedInput(
            f"Line {row.line}: two columns are headed {shown(title)}, and they disagree. "
            "Rename or remove one."
        )
    # Under "Type", "hero" may be a rank while "cavalry" is the player's own word.
    if column.default is None and _is_loose(column, title) and not _reads(column, texts[0]):
        reading.spare.append(Line(row.line, texts.pop(0)))
        return ""
    return texts[0]


def _is_loose(column: Column, title: str) -> bool:
    return column.default is not NEEDED and cells.squeezed(title) != cells.squeezed(column.label)


def _reads(column: Column, text: str) -> bool:
    with suppress(MalformedInput):
        column.value(text)
        return True
    return False


def _is_meant(column: Column, heading: Row, places: Places, body: Sequence[Row]) -> bool:
    """A loose heading such as "Type" may be a column of the player's own. Its cells tell."""
    place = places[column.key][0]
    title = heading.cells[place]
    texts = [text for row in body for text in row.cells[place : place + 1] if text]
    counts_up = body[1:] and [*map(cells.number, texts)] == list(range(1, len(body) + 1))
    if cells.squeezed(title) in ("number", "num", "no") and counts_up:
        raise MalformedInput(
            f"Line {heading.line}: {shown(title)} could count the figures or number the rows. "
            "Head it 'Count' or 'Row'."
        )
    return not _is_loose(column, title) or any(_reads(column, text) for text in texts)


def unheaded(text: str, form: Form) -> list[Reading]:
    """Every way in which cells with no headings could be a name and then the form's values."""
    for separator in _separators(text) if len(form.numbers) < 3 else ():
        with suppress(MalformedInput):
            found = list(rows(text, separator))
            body = [row for row in found if has_values(row.filled[1:], [form])]
            numbers = {row.line for row in body}
            spare = [check_spare(row.whole, form) for row in found if row.line not in numbers]
            orders = dict.fromkeys([form.numbers, form.numbers[::-1]] * (len(body) > len(spare)))
            if ways := [[_unheaded_entry(row, form, order) for row in body] for order in orders]:
                return [Reading(way, [*spare], []) for way in ways]
    return []


def _unheaded_entry(row: Row, form: Form, order: Sequence[str]) -> Entry:
    name, *values = row.filled
    if order and len(values) == len(order) and None not in map(cells.number, values):
        texts = dict(zip(order, values, strict=True))
    else:
        texts = dict(form.word(value.lower()) or ("hero", value) for value in values)
    if len(texts) < len(values) or any(column.key not in texts for column in form.needed):
        raise MalformedInput(f"Line {row.line} is not a figure.")
    return Entry(row.line, {"name": name} | texts, row.quoted[0])
