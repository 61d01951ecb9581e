"""A roster in rows and columns. Each row is written out as a typed line, for the one grammar."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from operator import contains, mul
from typing import NamedTuple

from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.files import cells
from gaolkit.files.envelope import NumberedLine, undecorated
from gaolkit.files.forces import MOST_ENTRIES, SUM, TOTAL, check_entries
from gaolkit.files.form import COUNT, NAME, Column, Form
from gaolkit.files.questions import Asker
from gaolkit.files.text import at
from gaolkit.files.tokens import Token, kinds, tokenised

_DECLARED = re.compile(r'\A(\s*)"?sep=([^\w\n"])"?[,;\t ]*(?=\n)', re.I)
_OWN = re.compile(r"cost|p(?:oin)?ts?|price|total|paint|own|year|\b(?:id|row|xp|gc)\b", re.I)
_WORDS = Column("", "The game's words", lambda text, _: text, "", "", "word")
_ORDER = ("name", "title", "count", "number", "word", "tick", "text")  # a text runs to the end
_UNKNOWN = (99, "")
_TOP, _MOST_COLUMNS, _LONGEST_CELL = 6_000, 64, 200


class Row(NamedTuple):
    number: int
    separator: str
    cells: dict[int, str]
    """Those that are not blank, by their places."""
    quoted: set[int]
    width: int


def rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that are not blank or ruled. A space stands for columns that are lined up."""
    lines = _DECLARED.sub(r"\1", text).split("\n")
    lines = [re.sub(r"\s{2,}", "\0", x.strip()) for x in lines] if separator == " " else lines
    mark, number = separator.replace(" ", "\0"), 1
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=mark, skipinitialspace=True)
    try:
        for row in reader:
            if reader.line_num == len(lines) and row and row[-1].endswith("\n"):
                raise MalformedInput(f"Line {number}: a quotation mark is never closed.")
            source = "\n".join(lines[number - 1 : reader.line_num])
            texts = {n: cells.tidy(x) for n, x in enumerate(row[:_MOST_COLUMNS]) if x.strip()}
            quoted = {n for n in texts if '"' in row[n] or f'"{row[n]}"' in source}
            if re.search(r"[^-=:+|_]", "".join(texts.values())):
                yield Row(number, separator, texts, quoted, len(row))
            number = reader.line_num + 1
    except csv.Error:
        raise MalformedInput(f"Line {number}: a cell is far too long.") from None


@lru_cache(maxsize=1)
def _top_rows(top: str) -> list[Row]:
    found: list[Row] = []
    for separator in declared[2] if (declared := _DECLARED.match(top)) else "\t;,| ":
        with suppress(MalformedInput):  # under another separator its quotes may pair up
            found += (row for row in rows(top, separator) if row.width > 1)
    return found


def _named(title: str, form: Form) -> tuple[int, str]:
    """How loosely a heading such as "Unit type" names a column, and the column's key."""
    word = cells.squeezed(re.sub(r"\(.*\)|\[.*\]", "", title[:80]).replace("#", "no"))
    stems = (word.removeprefix(noun) for noun in ["", *NAME.aliases.split(), "numberof", "noof"])
    return next((form.headings[stem] for stem in stems if stem in form.headings), _UNKNOWN)


def keys_in(row: Row, form: Form) -> set[str]:
    return {_named(title, form)[1] for title in row.cells.values()} - {""}


def heading_of(text: str, form: Form) -> Row | None:
    """The row that names most of the form's columns, unless it is a title over a typed list."""
    top = _top_rows(text[:_TOP])
    scores = [(len(keys & {*form.needed}), len(keys)) for keys in (keys_in(x, form) for x in top)]
    if (best := max((x for x in scores if x[1] > 1), default=(0, 0)))[0] == 0:
        return None
    head = top[scores.index(best)]
    below = [row for row in top if row.separator == head.separator and row.number > head.number]
    is_list = below and all(re.search(r"[)\]]$", [*row.cells.values()][-1]) for row in below[:3])
    return None if is_list and below[0].width != head.width else head


class Table:
    """The rows under some headings. `lines` is all of the text, with each row as a figure."""

    def __init__(self, text: str, head: Row, form: Form, asker: Asker) -> None:
        self.head, self.form, self.asker = head, form, asker
        found = list(islice(rows(text, head.separator), 2 * MOST_ENTRIES + 2))
        check_entries(len(found) // 2)  # as many rows again may be titles and totals
        self.lines, self.body = [""] * found[-1].number, list[Row]()
        self.titles: list[NumberedLine] = []
        """A line such as "Army: Reds" for each row that starts a force."""
        self.named = {place: _named(title, form) for place, title in head.cells.items()}
        for row in found:
            self._sort(row)
        self.columns: dict[int, Column] = {}
        places = {place for row in [head, *self.body] for place in row.cells}
        for place in sorted(places, key=lambda place: (self.named.get(place, _UNKNOWN), place)):
            if column := self._column(place, head.cells.get(place, f"no. {place + 1}")):
                self.columns[place] = column
        for row in self.body:
            self.lines[row.number - 1] = self._typed(row)

    def _tokens(self, text: str) -> list[Token]:
        return tokenised(_bare(text), self.form)

    def _sort(self, row: Row) -> None:
        """Put a row in the body if it has values. Any other is a line like a typed list's."""
        head, texts = self.head, [*row.cells.values()]
        needed = {*self.form.needed, *self.form.numbers} - {"name"}
        own = [x for n, x in row.cells.items() if self.named.get(n, _UNKNOWN)[1] in needed]
        has_values = any(re.search("[nwV]", kinds(self._tokens(text))) for text in own)
        place, first = min(row.cells.items(), key=lambda cell: cells.number(cell[1]) is not None)
        is_remark = first.startswith(("# ", "//", "~~")) or TOTAL.fullmatch(_bare(first))
        if row.cells == head.cells:  # a long sheet repeats its headings
            return
        if row.number < head.number or not (has_values or (own and row.width >= head.width)):
            is_label = row.number < head.number and len(texts) == 2  # as in "Faction,Chapel"
            line = f"{texts[0].rstrip(':')}: {texts[-1]}" if is_label else ", ".join(texts)
            self.lines[row.number - 1] = line
        elif (is_remark and place not in row.quoted) or self._is_total(row):
            self.asker.unused(row.number, ", ".join(texts))
        else:
            self.body.append(row)
            check_entries(len(self.body))

    def _is_total(self, row: Row) -> bool:
        """Whether a row with no name, or one like "Horde total", is a total of the named rows."""
        above, words = self.body, [x for x in row.cells.values() if cells.number(x) is None]
        is_like = not words[1:] and all(re.search(rf"(?i)\b(?:{SUM})\b", x) for x in words)
        names = [n for n, (_, key) in self.named.items() if key == "name"]
        if not (is_like and names and above and all(names[0] in x.cells for x in above)):
            return False
        values = {n: value for n, text in row.cells.items() if (value := cells.number(text))}
        columns = {n: [cells.number(x.cells.get(n, "")) or 0 for x in above] for n in values}
        place = next((n for n, (_, key) in self.named.items() if key == "count"), -1)
        counts = [cells.number(x.cells.get(place, "")) or 1 for x in above]
        sums = ({sum(each), sum(map(mul, each, counts))} for each in columns.values())
        if above[1:] and values and all(map(contains, sums, values.values())):
            return True
        if row.quoted or not self.form.bare_counts:  # the rules will tell if it is one too many
            return False
        question = f"Line {row.number}: what is {shown(', '.join(row.cells.values()))}?"
        cures = {"a figure": "give it a name of its own", "a total": "call it Total"}
        return bool(self.asker.ask(question, question, cures, always=True))

    def _holds(self, text: str, column: Column) -> bool:
        """Whether a cell is of a column's kind, as "Hero Brawler" is of Type's."""
        with suppress(MalformedInput):
            return column.value(_bare(text)) is not None
        tokens = self._tokens(text)
        is_count = column.kind == "count" and re.fullmatch("[nNU]+", kinds(tokens))
        return bool(is_count) or any(t.kind == "w" and t.key == column.key for t in tokens)

    def _column(self, place: int, title: str) -> Column | None:
        """What a place holds. Under a loose or unknown heading, its cells tell or the player."""
        form, (rank, key) = self.form, self.named.get(place, _UNKNOWN)
        texts = [x for row in self.body if (x := row.cells.get(place, "")) not in cells.NOTHING]
        values, taken = [*map(cells.number, texts)], {c.key for c in self.columns.values()}
        counts_up = values[1:] and values == list(range(1, len(self.body) + 1))
        column, choices = form.by_key.get(key), []
        if rank and kinds(word := self._tokens(title)) == "w":  # as in "Leader" over yes and no
            column = Column(title, title, cells.yes_or_no, False, "", "tick", (word[0].value,))
        is_meant = column and (key in form.needed or any(self._holds(x, column) for x in texts))
        if key == "count" and counts_up and re.fullmatch(r"(?i)#|n[ou]m?\.?|number", title):
            choices = [COUNT]
        elif not rank or (is_meant and (key == "count" or key not in taken)):
            return column
        elif key == "count" and "name" not in taken:  # as in "Models" over their names
            return NAME
        elif values and None not in values and not counts_up and not _OWN.search(title):
            choices = [each for each in form.of("count", "number") if each.key not in taken]
        elif {t.key for x in texts[:50] for t in self._tokens(x) if t.kind == "w"} - taken:
            choices = [_WORDS]
        cures = {each.label: f"head it '{each.label}'" for each in choices if each.key}
        cures = cures or {_WORDS.label: "put them in brackets after the names"}
        question = f"Line {self.head.number}: what is under {shown(title)}?"
        cures["notes of your own"] = "empty it"
        chosen = self.asker.ask(question, question, cures, form.bare_counts) if choices else 0
        if choices[chosen:]:
            return choices[chosen]
        self.asker.notes.append(f"Line {self.head.number}: the column {shown(title)} was not used.")
        return None

    def _typed(self, row: Row) -> str:
        head, name, parts = self.head, "", []
        is_cut = any(cells.number(x) is not None for n, x in row.cells.items() if n >= head.width)
        if is_cut or (row.separator == " " and row.width < head.width):
            raise MalformedInput(
                f"Line {row.number} has {row.width} cells, but the headings on line {head.number} "
                f"have {head.width}. Put quotes round a cell that holds the separator."
            )
        for place, column in sorted(self.columns.items(), key=lambda x: _ORDER.index(x[1].kind)):
            cell = cells.unguarded(row.cells.get(place, ""))
            is_counted = column.kind == "count" and re.search("[nNU]", kinds(self._tokens(name)))
            if column.kind == "name":
                name = json.dumps(cell, ensure_ascii=False) if place in row.quoted else cell
            elif column.kind == "title":
                title, last = f"{column.label}: {cell}", "".join(x.text for x in self.titles[-1:])
                if cell and cells.squeezed(title) != cells.squeezed(last):
                    self.titles.append(NumberedLine(row.number, title))
            elif cell.lower() not in cells.NOTHING or (cell and column.kind == "number"):
                with at(f"Line {row.number}"):
                    parts.append(self._part(cell, column, row.number, place))
            elif not is_counted and column.key not in self.form.needed:
                parts.append(self._blank(column, row.number, place))
        return f"{name} ({', '.join(filter(None, parts))})"

    def _part(self, cell: str, column: Column, line: int, place: int) -> str:
        """A cell as it would stand in a figure's brackets."""
        if column.kind == "text":
            return f"{column.key} {cell}"
        if column is _WORDS:
            return ", ".join(token.value for token in self._tokens(cell) if token.kind == "w")
        is_phrase = column.kind in ("word", "count") and cells.number(_bare(cell)) is None
        if is_phrase and self._holds(cell, column):
            return _bare(cell)
        if column.kind == "word" and column.key not in self.form.needed and self.named[place][0]:
            self.asker.unused(line, cell)  # under "Type", "hero" is a rank and "cavalry" is not
            return ""
        value = column.value(_bare(cell))
        if column.kind == "tick":
            return f"{column.words[0]}: {'yes' if value else 'no'}"
        label = min([cells.squeezed(column.label), *column.aliases.split()[:1]], key=len)
        return f"{label} {value}"

    def _blank(self, column: Column, line: int, place: int) -> str:
        """No default stands in unasked for a number, or for a word that other rows spell out."""
        others = {x.number: x.cells[place].lower() for x in self.body if place in x.cells}
        is_number = column.kind in ("number", "count")
        if not (others if is_number else column.default in others.values()):
            return ""
        above = [text for number, text in others.items() if number < line][-1:]
        other = {"count": ["0"], "word": above}.get(column.kind, [])
        meanings = [*dict.fromkeys([str(column.default), *other])]
        cures = {f"{column.label} {each}": f"write {each} there" for each in meanings}
        question = f"Line {line}: what does the blank under {column.label} mean?"
        chosen = self.asker.ask(question, question, cures, always=True)
        return self._part(meanings[chosen], column, line, place) if chosen else ""


@lru_cache(maxsize=2_000)
def _bare(cell: str) -> str:
    return undecorated(cell[:_LONGEST_CELL]) or cell[:_LONGEST_CELL]
