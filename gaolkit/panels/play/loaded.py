"""What a roster was read as, so that its player can see a slip, or what must be asked first."""

import base64
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import htpy as h

from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.words import counted
from gaolkit.files.form import form_of
from gaolkit.files.questions import Reading, Unclear
from gaolkit.files.rosters import Roster, read_own_list
from gaolkit.files.workbooks import MARKS, slimmed
from gaolkit.panels.controls.inputs import button, folded

_NOTES_IN_VIEW = 8


@dataclass(frozen=True)
class Loaded:
    system: str = ""
    text: str = ""
    """The roster as a typed list, or else the question that it raised."""
    notes: tuple[str, ...] = ()
    readings: tuple[Reading, ...] = ()
    again: str = ""
    """The event that reads the roster again, once a reading's key is added to it."""
    options: BaseOptions | None = None

    @classmethod
    def asking(cls, unclear: Unclear, slot: str, data: str | bytes, answers: Iterable[str]) -> Self:
        """A question, whose buttons each carry the roster and the answers so far."""
        data = data.encode("utf-8-sig") if isinstance(data, str) else data
        packed = base64.b64encode(slimmed(data) if data.startswith(MARKS) else data).decode()
        again = " ".join([f"keep:roster_file:{slot}", packed, *answers, ""])
        return cls(text=unclear.question, readings=tuple(unclear.readings), again=again)

    def view(self) -> h.Element:
        notes = [h.li[note] for note in self.notes]
        shown, more = notes[:_NOTES_IN_VIEW], notes[_NOTES_IN_VIEW:]
        answers = [button(x[0].upper() + x[1:], self.again + key) for key, x, _ in self.readings]
        return h.div(".drawer.loaded", data_key="loaded")[
            h.p[self.text]
            if answers
            else _table(read_own_list(self.text, self.system, self.options)),
            bool(shown) and h.ul(aria_label="Notes")[shown],
            bool(more) and folded(counted(len(more), "more note"), h.ul[more]),
            h.div(".buttons")[answers, button("Cancel" if answers else "Close", "dismiss")],
        ]


def headcount(roster: Roster) -> str:
    return counted(sum(each.get("count", 1) for each in roster.figures), "figure")


def _table(roster: Roster) -> h.Element:
    form = form_of(roster.system)
    rows = form.rows(roster.force)
    columns = [c for c in form.columns if c.kind != "title" and any(c.key in row for row in rows)]

    def cell(value: object) -> h.Element:
        return h.td[
            ("–", "yes")[value]
            if isinstance(value, bool)
            else str(getattr(value, "value", value)) or "–"
        ]

    def total(key: str) -> int:
        return sum(row.get("count", 1) * (1 if key == "count" else row[key]) for row in rows)

    totals = (h.td[total(c.key) if c.key in form.summed else ""] for c in columns[1:])
    title = " · ".join(filter(None, ["What was read", roster.title]))
    return h.div(".scroller", role="group", aria_label="What was read", tabindex="0")[
        h.table(".data")[
            h.caption[title],
            h.thead[h.tr[(h.th(scope="col")[column.label] for column in columns)]],
            h.tbody[(h.tr[(cell(row[column.key]) for column in columns)] for row in rows)],
            h.tfoot[h.tr[h.th(scope="row")[headcount(roster)], totals]],
        ]
    ]
