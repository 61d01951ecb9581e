"""What a roster was read as, shown once it is loaded so that its player can see a slip."""

from dataclasses import dataclass

import htpy as h

from gaolkit.core.words import counted
from gaolkit.files.form import form_of
from gaolkit.files.rosters import Roster, read_own_list
from gaolkit.panels.controls.inputs import button, folded

ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp949": "Korean",
    "mac-roman": "Mac Roman",
    "cp850": "DOS",
}
_NOTES_IN_VIEW = 8


@dataclass(frozen=True)
class Loaded:
    system: str
    text: str
    """The roster as a typed list."""
    notes: tuple[str, ...]
    again: str = ""
    """If the file's encoding is in doubt, the event that reads it again in another."""
    encoding: str = ""

    def view(self) -> h.Element:
        notes = [h.li[note] for note in self.notes]
        shown, more = notes[:_NOTES_IN_VIEW], notes[_NOTES_IN_VIEW:]
        return h.div(".drawer.loaded", data_key="loaded")[
            _table(read_own_list(self.text, self.system)),
            bool(shown) and h.ul(aria_label="Notes")[shown],
            bool(more) and folded(counted(len(more), "more note"), h.ul[more]),
            h.div(".buttons")[bool(self.again) and self._encodings(), button("Close", "dismiss")],
        ]

    def _encodings(self) -> h.Element:
        choices = {"": "its best guess"} | {
            key: f"{name} ({key})" for key, name in ENCODINGS.items()
        }
        return h.label[
            "Read the file as ",
            h.select(data_event=self.again)[
                (h.option(value=k, selected=k == self.encoding)[n] for k, n in choices.items())
            ],
        ]


def headcount(roster: Roster) -> str:
    return counted(sum(each.get("count", 1) for each in roster.figures), "figure")


def _table(roster: Roster) -> h.Element:
    form = form_of(roster.system)
    rows = form.rows(roster.force)
    columns = [c for c in form.columns if not c.whole and any(c.key in row for row in rows)]

    def cell(value: object) -> h.Element:
        return h.td[("–", "yes")[value] if isinstance(value, bool) else str(value) or "–"]

    def total(key: str) -> int:
        return sum(row.get("count", 1) * (1 if key == "count" else row[key]) for row in rows)

    totals = (h.td[total(c.key) if c.key in form.summed else ""] for c in columns[1:])
    title = " · ".join(filter(None, ["What was read", form.title(roster.force)]))
    return h.div(".scroller", role="group", aria_label="What was read", tabindex="0")[
        h.table(".data")[
            h.caption[title],
            h.thead[h.tr[(h.th(scope="col")[column.label] for column in columns)]],
            h.tbody[(h.tr[(cell(row[column.key]) for column in columns)] for row in rows)],
            h.tfoot[h.tr[h.th(scope="row")[headcount(roster)], totals]],
        ]
    ]
