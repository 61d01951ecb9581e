"""Rosters in the page: loading one into a panel, and a page of cards."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import htpy as h

from gaolkit.core.rules.options import BaseOptions
from gaolkit.files.form import form_of
from gaolkit.files.rosters import Roster, read_own_list
from gaolkit.panels.controls.cards import cards
from gaolkit.panels.controls.inputs import buttons, folded
from gaolkit.panels.controls.transfer import download_button, print_button, text_intake
from gaolkit.panels.panel import Panel
from gaolkit.systems.registry import system_named, system_of

_PROMPT = "Paste cells from a spreadsheet, or type a list:\n"
_read = lru_cache(maxsize=8)(read_own_list)


def loader(system: str, slot: str, whose: str, force: Any) -> h.Element:
    """A fold that loads a roster into the panel's field `slot`, and exports the one there."""
    example = _PROMPT + form_of(system).example
    export = download_button("Download CSV", f"{system}-roster.csv", Roster(system, force).to_csv())
    return folded(
        f"Load or save {whose} roster",
        text_intake(f"{whose} roster", f"keep:roster:{slot} ", "Load", example, export),
    )


@dataclass(frozen=True)
class Cards(Panel, kind="keeping.cards"):
    """Any system's roster, which is held as a typed list."""

    text: str
    options: BaseOptions

    kept = True

    @classmethod
    def of(cls, roster: Roster) -> "Cards":
        return cls(str(roster), roster.options or system_named(roster.system).options())

    @property
    def roster(self) -> Roster:
        return _read(self.text, system_of(self.options).name, self.options)

    def intake(self) -> h.Element:
        prompt = _PROMPT + form_of(self.roster.system).example
        return h.div(".screen-only")[text_intake("A roster", "keep:roster:any ", "Load", prompt)]

    def view(self) -> h.Node:
        roster = self.roster
        return [
            self.intake(),
            cards(roster, self.options),
            h.div(".screen-only")[
                buttons(
                    print_button("Print the cards"),
                    download_button("Download CSV", f"{roster.system}-roster.csv", roster.to_csv()),
                    download_button("Download the list", f"{roster.system}-roster.txt", self.text),
                )
            ],
        ]

    def describe(self) -> str:
        return "; ".join(self.text.split("\n"))
