"""A force of any system, read from what its player keeps and written out again."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from typing import Any

from gaolkit.core import GaolkitError, MalformedInput, TooLarge
from gaolkit.core.options import written
from gaolkit.core.registry import SYSTEMS, system_named
from gaolkit.core.words import listed
from gaolkit.files import cells, sheets, typed, unheaded
from gaolkit.files.form import Form, Reading, check_count, form_of
from gaolkit.files.text import as_text, at, file_bytes

MOST_LINES = 5_000
LONGEST_LINE = 20_000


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


def _cell(value: object) -> str | int:
    if isinstance(value, bool):
        return written(value)
    return value if isinstance(value, int) else cells.guarded("" if value is None else str(value))


def read_roster(data: str | bytes, system: str | None = None) -> Roster:
    """Read CSV, TSV, pasted cells or a typed list. The system is recognised unless it is given."""
    text = as_text(data)
    if not text.strip():
        raise MalformedInput("The roster is empty.")
    text = text.rstrip("\n,;\t ")
    for number, line in enumerate(text.split("\n"), 1):
        if number > MOST_LINES:
            raise TooLarge(f"A roster can be at most {MOST_LINES:,} lines long.")
        if len(line) > LONGEST_LINE:
            raise TooLarge(f"Line {number} is longer than {LONGEST_LINE:,} characters.")
    forms = [each.roster for each in SYSTEMS.values() if each.roster]
    wanted = forms if system is None else [form_of(system)]
    try:
        return _read(text, wanted, forms)
    except GaolkitError:
        if system is not None and (other := _other_system(text, forms)):
            raise MalformedInput(
                f"That is a roster for {other}, not for {system_named(system).title}."
            ) from None
        raise


def load_roster(path: str | PathLike[str], system: str | None = None) -> Roster:
    """The roster in a file."""
    return read_roster(file_bytes(path), system)


def _other_system(text: str, forms: Sequence[Form]) -> str | None:
    try:
        return system_named(_read(text, forms, forms).system).title
    except GaolkitError:
        return None


def _read(text: str, wanted: Sequence[Form], forms: Sequence[Form]) -> Roster:
    """The one legal reading. If there is none, the likeliest reading's refusal."""
    found: list[Roster] = []
    refusals: list[GaolkitError] = []
    for form, reading in _readings(text, wanted, forms):
        try:
            roster = _built(form, reading())
        except GaolkitError as error:
            refusals.append(error)
        else:
            found += [roster] * (roster not in found)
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
    top = list(sheets.top_rows(text))
    headings = {form: found for form in wanted if (found := sheets.best_heading(form, top))}
    ranked = sorted(headings, key=lambda form: (-len(headings[form].places), -len(form.needed)))
    if ranked and _is_list(text, forms, headings[ranked[0]]):
        ranked = []
    if complete := [form for form in ranked if not sheets.missing(form, headings[form])]:
        above = "\n".join(text.split("\n")[: headings[complete[0]].row.line - 1])
        for form in _named_in(above, complete):
            yield form, partial(sheets.read_sheet, text, form, headings[form])
    elif ranked:
        heading = headings[ranked[0]]
        lacking = listed(sheets.missing(ranked[0], heading))
        raise MalformedInput(f"Line {heading.row.line}: the headings have no {lacking}.")
    elif (listing := typed.split_list(text, forms)).items:
        named = _named_in("\n".join(listing.titles), wanted)
        named = [form for form in named if typed.stated_order(listing.titles, form)] or named
        fits = {form: _fit(listing, form) for form in named}
        _check_one([form.system for form in named if fits[form] == len(listing.items)])
        for form in sorted(named, key=lambda form: -fits[form]):
            yield form, partial(_list_reading, listing, form)
    elif ways := [(form, way) for form in wanted for way in unheaded.readings(text, form)]:
        yield from ((form, partial(Reading, *way)) for form, way in ways)
    else:
        list(sheets.rows(text, ","))  # a quotation mark left open may have hidden the headings
        keys = _headings(wanted[0])
        raise MalformedInput(
            f"Line 1: no roster starts here. A sheet needs a row of headings, such as '{keys}', "
            f"and a typed list needs figures like '{wanted[0].example}'."
        )


def _headings(form: Form) -> str:
    return ",".join(["name", *(column.key for column in form.needed)])


def _is_list(text: str, forms: Sequence[Form], heading: sheets.Heading) -> bool:
    """Whether what looks like a row of headings is only the title of a typed list."""
    try:
        listing = typed.split_list(text, forms)
    except GaolkitError:
        return False
    # A sheet's names or notes may hold brackets too, but under its headings are whole cells.
    rows = (row for row in sheets.rows(text, heading.separator) if row.line > heading.row.line)
    first = next((row for row in rows if not row.is_blank), None)
    return bool(listing.items) and not (first and sheets.has_values(first, forms))


def _named_in(titles: str, forms: Sequence[Form]) -> Sequence[Form]:
    return [form for form in forms if form.system in cells.squeezed(titles)] or forms


def _fit(listing: typed.TypedList, form: Form) -> int:
    """How many of a list's items have the shape of this form's figures."""
    fitting, order = 0, typed.stated_order(listing.titles, form)
    for item in listing.items:
        try:
            texts = typed.as_entry(item, form, order).texts
        except GaolkitError:
            continue
        fitting += all(column.key in texts for column in form.needed)
    return fitting


def _list_reading(listing: typed.TypedList, form: Form) -> Reading:
    order = typed.stated_order(listing.titles, form)
    entries = [typed.as_entry(item, form, order) for item in listing.items]
    return Reading(entries, listing.titles, [*listing.notes])


def _built(form: Form, reading: Reading) -> Roster:
    if not reading.entries:
        raise MalformedInput("The roster has headings, but no figures under them.")
    check_count(len(reading.entries))
    rows, figures = [], []
    for line, texts in reading.entries:
        with at(f"Line {line}"):
            rows.append({c.key: c.value(texts.get(c.key, "")) for c in form.columns})
            figures.append(form.figure(rows[-1]))
    return Roster(form.system, form.force(figures, rows, reading), tuple(reading.notes))
