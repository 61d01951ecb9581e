"""A force of any system, read from what its player keeps and written out again."""

import csv
import io
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from typing import Any

from gaolkit.core import GaolkitError, MalformedInput, TooLarge
from gaolkit.core.checks import shown, whole
from gaolkit.core.options import BaseOptions, written
from gaolkit.core.showing import as_html
from gaolkit.core.words import listed
from gaolkit.files import cells, entries, sheets, typed, workbooks
from gaolkit.files.envelope import Line, messages
from gaolkit.files.form import MOST_ENTRIES, Form, Reading, Values, check_count, form_of
from gaolkit.files.text import as_text, at, file_bytes
from gaolkit.systems.registry import SYSTEMS, system_named

MOST_LINES = 5_000
LONGEST_LINE = 20_000

Rules = BaseOptions | Sequence[BaseOptions] | None


class _NoRoster(MalformedInput):
    """This text holds none, though another sheet or an older message may."""


@dataclass(frozen=True)
class Roster:
    """A system's name, and the `force` that its engine takes: a warband, an army or a stack."""

    system: str
    force: Any
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What the reader skipped or assumed."""

    @property
    def figures(self) -> list[dict[str, Any]]:
        """The figures as plain data, which is the same whatever form they were read from."""
        return form_of(self.system).figures(self.force)

    def to_csv(self) -> str:
        form, out = form_of(self.system), io.StringIO()
        # With every text quoted, a name stays one cell whichever separator a spreadsheet expects.
        writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
        rows = form.rows(self.force)
        out.write((",".join(rows[0]) if rows else _headings(form)) + "\n")
        writer.writerows(map(_cell, row.values()) for row in rows)
        return out.getvalue()

    def __str__(self) -> str:
        """The roster as a typed list."""
        form = form_of(self.system)
        lines = [system_named(self.system).title, form.title(self.force)]
        for row in form.rows(self.force):
            count = f"{row['count']} x " if row.get("count", 1) != 1 else ""
            lines.append(f"{count}{typed.written_name(row['name'])} ({form.brackets(row)})".strip())
        return "\n".join(filter(None, lines))

    def __repr__(self) -> str:
        return str(self)

    _repr_html_ = as_html


def _cell(value: object) -> str | int:
    if isinstance(value, bool):
        return written(value)
    return value if isinstance(value, int) else cells.guarded("" if value is None else str(value))


def read_roster(
    data: str | bytes,
    system: str | None = None,
    *,
    options: Rules = None,
    encoding: str | None = None,
) -> Roster:
    """Read a workbook, CSV, pasted cells or a typed list. The system is recognised if not given.

    `options` are the rules that the force must obey. Of several, those of its system apply.
    """
    house = [options] if isinstance(options, BaseOptions) else options or ()
    refusals: list[GaolkitError] = []
    for text, spare, notes in _texts(data, encoding):
        try:
            roster = _read(text, system, house, spare)
            return replace(roster, notes=(*notes, *roster.notes))
        except GaolkitError as error:
            refusals.append(error)
            with suppress(GaolkitError):
                if system and (other := _read(text, None, house, []).system) != system:
                    found, wanted = system_named(other).title, system_named(system).title
                    refusals[-1] = _NoRoster(f"That is a roster for {found}, not for {wanted}.")
            if not isinstance(refusals[-1], _NoRoster):
                raise
    raise MalformedInput(str(refusals[-1]) if refusals else "The roster is empty.")


def load_roster(
    path: str | PathLike[str],
    system: str | None = None,
    *,
    options: Rules = None,
    encoding: str | None = None,
) -> Roster:
    """The roster in a file."""
    return read_roster(file_bytes(path), system, options=options, encoding=encoding)


def read_own_list(text: str, system: str) -> Roster:
    """A typed list that came in no envelope, and whose force need not be whole."""
    form = form_of(system)
    return _built(form, typed.read_list(typed.split_list(text, [form]), form), None)


def _texts(data: str | bytes, encoding: str | None) -> Iterator[tuple[str, list[Line], list[str]]]:
    """Where a roster might be, with what that leaves out and the notes so far."""
    if isinstance(data, bytes) and data.startswith(workbooks.MARKS):
        for name, text in (book := workbooks.sheets_in(data)).items():
            others = [f"The sheet {shown(other)} was not used." for other in book if other != name]
            yield as_text(text), [], others
    else:
        notes: list[str] = []
        found = messages(as_text(data, encoding, notes))
        yield from ((text, spare, notes) for text, spare in found if text.strip())


def _read(text: str, system: str | None, house: Sequence[BaseOptions], spare: list[Line]) -> Roster:
    """The one legal reading. If there is none, the likeliest reading's refusal."""
    text = text.rstrip("\n,;\t ")
    for number, line in enumerate(text.split("\n"), 1):
        if number > MOST_LINES:
            raise TooLarge(f"A roster can be at most {MOST_LINES:,} lines long.")
        if len(line) > LONGEST_LINE:
            raise TooLarge(f"Line {number} is longer than {LONGEST_LINE:,} characters.")
    forms = [each.roster for each in SYSTEMS.values() if each.roster]
    found: list[Roster] = []
    refusals: list[GaolkitError] = []
    for form, read in _readings(text, forms if system is None else [form_of(system)], forms):
        kind = system_named(form.system).options
        options = next((each for each in house if isinstance(each, kind)), kind())
        try:
            roster = _built(form, read(), options)
            roster = replace(roster, notes=(*roster.notes, *_unused(spare, form)))
            found += [roster] * (roster not in found)
        except GaolkitError as error:
            refusals.append(error)
    if not found:
        raise refusals[0]
    _check_one([roster.system for roster in found])
    if len(found) > 1:
        raise MalformedInput(
            "Line 1: without headings the columns could be in either order. Add a row of headings, "
            f"such as '{_headings(form_of(found[0].system))}'."
        )
    return found[0]


def _check_one(systems: Sequence[str]) -> None:
    titles = dict.fromkeys(system_named(name).title for name in systems)
    if len(titles) > 1:
        raise MalformedInput(
            f"Line 1: this could be for {listed(titles, 'or')}. Name the game in a line above it."
        )


def _readings(
    text: str, wanted: Sequence[Form], forms: Sequence[Form]
) -> Iterator[tuple[Form, Callable[[], Reading]]]:
    """The ways of reading the text that are worth trying, the likeliest first. Never none."""
    top, listing = list(sheets.top_rows(text)), partial(typed.split_list, text, forms)
    headings = {form: found for form in wanted if (found := sheets.best_heading(form, top))}
    ranked = sorted(headings, key=lambda form: (-len(headings[form][1]), -len(form.needed)))
    if ranked:  # but over a typed list, which has no whole cells, headings are only a title
        heading, places = headings[ranked[0]]
        below = (row for row in sheets.rows(text, heading.separator) if row.line > heading.line)
        if not any(sheets.has_values(row.cells, forms) for row in below) and listing().entries:
            ranked = []
    if complete := [form for form in ranked if not sheets.missing(form, headings[form][1])]:
        above = "\n".join(text.split("\n")[: headings[complete[0]][0].line - 1])
        for form in _named_in(above, complete):
            yield form, partial(sheets.read_sheet, text, form, *headings[form])
    elif ranked:
        lacking = listed(sheets.missing(ranked[0], places))
        raise _NoRoster(f"Line {heading.line}: the headings have no {lacking}.")
    elif ways := [(form, way) for form in wanted for way in sheets.unheaded(text, form)]:
        yield from ((form, partial(Reading, *way)) for form, way in ways)
    elif (items := listing()).entries:
        named = _named_in("\n".join(title for _, title in items.spare), wanted)
        named = [form for form in named if typed.stated_order(items, form)[0]] or named
        fits = {form: _fit(items, form) for form in named}
        _check_one([form.system for form in named if fits[form] == len(items.entries)])
        for form in sorted(named, key=lambda form: -fits[form]):
            yield form, partial(typed.read_list, items, form)
    else:
        list(sheets.rows(text, ","))  # a quotation mark left open may have hidden the headings
        raise _NoRoster(
            "Line 1: no roster starts here. A sheet needs a row of headings, such as "
            f"'{_headings(wanted[0])}', and a typed list needs figures like '{wanted[0].example}'."
        )


def _headings(form: Form) -> str:
    return ",".join(["name", *(column.key for column in form.needed)])


def _named_in(titles: str, forms: Sequence[Form]) -> Sequence[Form]:
    return [form for form in forms if form.system in cells.squeezed(titles)] or forms


def _fit(listing: Reading, form: Form) -> int:
    """How many of a list's entries have the shape of this form's figures."""
    fitting = 0
    for entry in listing.entries:
        with suppress(GaolkitError):
            texts = typed.as_figure(entry, form, form.numbers).texts
            fitting += all(column.key in texts for column in form.needed)
    return fitting


def _built(form: Form, reading: Reading, options: BaseOptions | None) -> Roster:
    """With no `options`, the force need not be one that could start a game."""
    entries.settle(reading, form)
    found: list[tuple[int, Any, Values]] = []
    for line, texts, _ in reading.entries:
        with at(f"Line {line}"):
            row = {c.key: c.value(texts.get(c.key, "")) for c in form.columns}
            times = 1 if form.keeps_counts else whole(row.get("count", 1), "Count", 1, MOST_ENTRIES)
            found += [(line, form.figure(row), row)] * times
            check_count(len(found))
    if not found:
        raise _NoRoster("The roster has headings, but no figures under them.")
    lines, figures, rows = zip(*found, strict=True)

    def refusal(end: int) -> str:
        try:
            form.force(figures[:end], rows[:end], reading._replace(spare=[], notes=[]))
        except GaolkitError as error:
            return str(error)
        return ""

    reason = refusal(len(lines))  # which belongs to the first line that brings it on
    first = bisect_left(range(1, len(lines)), True, key=lambda end: refusal(end) == reason)
    with at(f"Line {lines[first]}"):
        force = form.force(figures, rows, reading)
    notes = _unused(reading.spare, form)
    span = f"Line {lines[0]}" if lines[0] == lines[-1] else f"Lines {lines[0]} to {lines[-1]}"
    with at(span, *notes[:3]):  # what is missing may be among what was skipped
        if options:
            form.check(force, options)
    return Roster(form.system, force, (*reading.notes, *notes))


def _unused(spare: Sequence[Line], form: Form) -> list[str]:
    own = ("", form.system, cells.squeezed(system_named(form.system).title))
    left = [line for line in sorted(spare) if cells.squeezed(line.text) not in own]
    return [f"Line {number}: {shown(text)} was not used." for number, text in left]
