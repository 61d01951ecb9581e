"""A force of any game, read from what its player keeps and written out again."""

import csv
import io
import json
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from os import PathLike
from typing import Any

from gaolkit.core import GaolkitError, MalformedInput, TooLarge
from gaolkit.core.checks import one_of, shown
from gaolkit.core.rules.options import BaseOptions, written
from gaolkit.core.text.showing import as_html
from gaolkit.core.text.words import listed
from gaolkit.files import cells, lists, sheets, workbooks
from gaolkit.files.envelope import NumberedLine, check_lines, messages
from gaolkit.files.forces import TOTAL, force_of
from gaolkit.files.form import Form, form_of
from gaolkit.files.questions import Asker, settled
from gaolkit.files.text import as_text, file_bytes
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS, system_named

MOST_LINES = 5_000
LONGEST_LINE = 20_000

Rules = Edition | BaseOptions | Sequence[BaseOptions] | None

_SIMPLE_NAME = r"(?!and\b)[^\W\d_](?:[^\W\d_]|[ '’-](?=[^\W\d_]))*+"
_WRITTEN = re.compile(rf"^((?:\d+ x )?)({_SIMPLE_NAME})(?= \()", re.I | re.M)
_SPELT_COUNT = re.compile(rf"^(?!one)(?:{'|'.join(cells.NUMBER_WORDS)})[ -]\w", re.I | re.M)


class _NoRoster(MalformedInput):
    """This text holds none, though another sheet or an older message may."""


@dataclass(frozen=True)
class Roster:
    """A system's name, and the `force` that its engine takes: a warband, an army or a stack."""

    system: str
    force: Any
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What the reader left out, and how its questions were answered."""
    options: Any = field(default=None, compare=False)
    """The rules that it was read under, which its cards go by. None is the printed rules."""

    @property
    def figures(self) -> list[dict[str, Any]]:
        """The figures as plain data, which is the same whatever form they were read from."""
        return form_of(self.system).figures(self.force)

    @property
    def title(self) -> str:
        """A line with what the force is called, such as "Army: Reds"."""
        form = form_of(self.system)
        row = next(iter(form.rows(self.force)), {})
        return "".join(f"{c.label}: {row[c.key]}" for c in form.of("title") if row.get(c.key))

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
        form, lines = form_of(self.system), [system_named(self.system).title, self.title]
        for row in form.rows(self.force):
            count = f"{row['count']} x " if row.get("count", 1) != 1 else ""
            lines.append(f"{count}{_quoted(row.get('name', ''))} ({form.brackets(row)})".strip())
        return "\n".join(filter(None, lines))

    def __repr__(self) -> str:
        return str(self)

    _repr_html_ = as_html


def _cell(value: object) -> str | int:
    if isinstance(value, bool):
        return written(value)
    return value if isinstance(value, int) else cells.guarded(str(getattr(value, "value", value)))


def _quoted(name: str) -> str:
    is_plain = re.fullmatch(_SIMPLE_NAME, name, re.I) and not TOTAL.fullmatch(name)
    is_plain = is_plain and not _SPELT_COUNT.match(f"{name} x")
    return name if is_plain or not name else json.dumps(name, ensure_ascii=False)


def read_roster(
    data: str | bytes,
    system: str | None = None,
    *,
    options: Rules = None,
    encoding: str | None = None,
    sheet: str | None = None,
    answers: Collection[str] = (),
) -> Roster:
    """Read a workbook, CSV, pasted cells or a typed list. The system is recognised if not given.

    `options` are the rules that the force must obey. Of several, those of its system apply.
    `sheet` names one of a workbook's. What could mean two things raises `Unclear`, unless the key
    of one of its readings is among the `answers`.
    """
    house, asker = Edition.of(options), Asker(answers)
    if isinstance(data, bytes) and data.startswith(workbooks.MARKS):
        found = [(_chosen_sheet(data, system, house, sheet, asker), list[NumberedLine]())]
    else:
        text = as_text(data, encoding, asker.notes)
        check_lines(text, MOST_LINES)
        if own := _as_written(text, system, house):
            return replace(own, notes=tuple(asker.notes))
        found = [each for each in islice(messages(text), 4) if each[0].strip()]
    refusal = MalformedInput("The roster is empty.")
    for text, scraps in found:
        try:
            roster = _read(text.rstrip("\n,;\t ") or " ", system, house, asker)
        except _NoRoster as error:
            refusal = MalformedInput(str(error))
            continue
        for scrap in sorted(scraps):
            asker.unused(*scrap)
        notes = sorted(dict.fromkeys([*asker.notes, *roster.notes]), key=_line_of)
        return replace(roster, notes=tuple(notes))
    raise refusal


def _line_of(note: str) -> int:
    return int(found[1]) if (found := re.match(r"Line (\d+)", note)) else 0


def load_roster(path: str | PathLike[str], system: str | None = None, **settings: Any) -> Roster:
    """The roster in a file. It takes the same settings as `read_roster`."""
    return read_roster(file_bytes(path), system, **settings)


def read_own_list(
    text: str, system: str, options: BaseOptions | None = None, *, whole: bool = False
) -> Roster:
    """A list as `str(roster)` writes it. Unless it must be `whole`, part of a force will do."""
    options = options or system_named(system).options()
    form, asker, titles = form_of(system).under(options), Asker(()), list[NumberedLine]()
    if (lines := text.split("\n"))[0] == system_named(system).title:
        if lines[2:] and lines[1].startswith(tuple(f"{c.label}: " for c in form.of("title"))):
            titles, lines[1] = [NumberedLine(2, lines[1])], ""
        text = _WRITTEN.sub(r'\1"\2"', "\n".join(lines))  # its names are only ever names
    listing = lists.read_list(text, form, asker)
    listing = listing._replace(spare=[*titles, *listing.spare])
    force = force_of(listing, form, asker, options if whole else None)
    return Roster(system, force, tuple(asker.notes), options)


def _as_written(text: str, system: str | None, house: Edition) -> Roster | None:
    """The roster whose list is exactly this text, so that "Old Leader" is no more than a name."""
    with suppress(GaolkitError):
        for form in _forms(system, house):
            is_typed = text.endswith("\n") and form.bare_counts and _SPELT_COUNT.search(text)
            if text.startswith(f"{system_named(form.system).title}\n") and not is_typed:
                roster = read_own_list(text, form.system, house.set_for(form.system), whole=True)
                if str(roster).replace('"', "") == text.rstrip("\n").replace('"', ""):
                    return roster
    return None


def _chosen_sheet(
    data: bytes, system: str | None, house: Edition, wanted: str | None, asker: Asker
) -> str:
    book, forms = workbooks.sheets_in(data), _forms(system, house)
    names = [name for name, sheet in book.items() if not sheet.is_hidden]
    if wanted:
        names = [one_of(wanted, "a sheet", {name.lower().strip(): name for name in book})]
    names = [x for x in names if any(_fit(book[x].text, f) > 2 for f in forms)] or names[:1]
    cures = {f"the sheet {shown(x)}": f"give --sheet {x!r}, or hide the others" for x in names}
    question = "The workbook holds several rosters. Which is meant?"
    chosen = names[asker.ask("sheet", question, cures)] if names[1:] else "".join(names)
    asker.notes += [f"The sheet {shown(name)} was not used." for name in book if name != chosen]
    return as_text(book[chosen].checked(asker.notes)) if chosen else ""


def _forms(system: str | None, house: Edition) -> list[Form]:
    forms = [form_of(system)] if system else [x.roster for x in SYSTEMS.values() if x.roster]
    return [form.under(house.set_for(form.system)) for form in forms]


def _fit(text: str, form: Form) -> int:
    """How like this game's a text is. Headings count for more than any list, and 0 is no roster."""
    if heading := sheets.heading_of(text, form):
        keys = sheets.keys_in(heading, form)
        return 10**6 * (100 * (keys >= {*form.needed}) + len(keys) + len(keys & {*form.needed}))
    return lists.fit(lists.split_list(text[:20_000], form), form)


def _form_for(text: str, system: str | None, house: Edition, asker: Asker) -> Form:
    """The game that the text names, or else that it fits best."""
    fits = {form: _fit(text, form) for form in _forms(None, house)}
    titles = {form: system_named(form.system).title for form in fits}
    words = "\n".join(cells.squeezed(x) for x in text[:2_000].split("\n") if "(" not in x[-20:])
    for form in filter(fits.get, fits):
        is_titled = cells.squeezed(titles[form]) in words.split("\n")
        fits[form] *= 1_000 if is_titled else 2 if form.system in words else 1
    best = [form for form in fits if fits[form] == max(fits.values())]
    form = _forms(system, house)[0] if system else best[0]
    if system and fits[best[0]] > 4 * max(fits[form], 0.5):
        raise _NoRoster(f"That is a roster for {titles[best[0]]}, not for {titles[form]}.")
    if system or not best[1:] or fits[best[0]] < 3:
        return form
    cures = {titles[form]: f"start with a line '{titles[form]}'" for form in best}
    return best[asker.ask("game", "Line 1: which game is this for?", cures)]


def _read(text: str, system: str | None, house: Edition, asker: Asker) -> Roster:
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise TooLarge(f"Line {number} is longer than {LONGEST_LINE:,} characters.")
    form = _form_for(text, system, house, asker)
    if not _fit(text, form):
        list(sheets.rows(text, ","))  # a quotation mark left open may have hidden the headings
        raise _NoRoster(
            "Line 1: no roster starts here. A sheet needs a row of headings, such as "
            f"'{_headings(form)}', and a typed list needs figures like '{form.example}'."
        )
    head = sheets.heading_of(text, form)
    keys = sheets.keys_in(head, form) if head else form.needed
    if head and (lacking := [form.by_key[key].label for key in form.needed if key not in keys]):
        raise _NoRoster(f"Line {head.number}: the headings have no {listed(lacking)}.")

    def read(asker: Asker) -> Roster:
        table = head and sheets.Table(text, head, form, asker)
        listing = lists.read_list("\n".join(table.lines) if table else text, form, asker)
        listing = listing._replace(spare=sorted(listing.spare + (table.titles if table else [])))
        options = house.set_for(form.system)
        force = force_of(listing, form, asker, options)
        return Roster(form.system, force, tuple(asker.notes), options)

    return settled(read, asker.answers, iter(range(min(128, 20_000 // len(text)))))


def _headings(form: Form) -> str:
    return ",".join(dict.fromkeys(["name", *form.needed]))
