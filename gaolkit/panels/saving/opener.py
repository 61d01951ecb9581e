"""An empty table, for whatever a reader brings."""

from dataclasses import dataclass

import htpy as h

from gaolkit.panels.controls.transfer import text_intake
from gaolkit.panels.panel import Panel


def intake() -> h.Element:
    return text_intake(
        "A saved game or a link", "keep:open:", "Open", "Paste a saved game or a link"
    )


@dataclass(frozen=True)
class Opener(Panel, kind="keeping.opener"):
    kept = True

    def view(self) -> h.Node:
        return intake()

    def describe(self) -> str:
        return "No game is open."
