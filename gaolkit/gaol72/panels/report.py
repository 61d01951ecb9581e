"""The author's battle report, to step through and to take over."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self

import htpy as h

from gaolkit.gaol72.panels.board import Board
from gaolkit.gaol72.report import EVENTS, battle_report
from gaolkit.kit.checks import whole
from gaolkit.kit.controls import button, buttons

_ENDS = list(accumulate(len(steps.split()) for steps in EVENTS.values()))


@dataclass(frozen=True)
class Report(Board, kind="gaol72.report"):
    """A board that lists the report's events, and can go back to any of them."""

    def on_seek(self, where: str) -> Self:
        if not where.startswith("event "):
            return super().on_seek(where)
        number = whole(where.removeprefix("event "), "The event", 1, len(EVENTS))
        return replace(self, game=battle_report(), ahead="", faces=()).on_seek(
            str(_ENDS[number - 1])
        )

    def to_do(self) -> h.Node:
        """The report ends before its game does, so there is a way back as well as a way on."""
        back = button("Back", "seek:back", repeats=True), button("Start", "seek:start", "quiet")
        return [not self.ahead and self.game == battle_report() and buttons(back), super().to_do()]

    def notes(self) -> h.Node:
        played = self.game.steps
        faithful = played == battle_report().steps[: len(played)]
        now = sum(end < len(played) for end in _ENDS) if played and faithful else None
        events = (
            h.li[button(words, f"seek:event {n + 1}", "quiet", pressed=n == now)]
            for n, words in enumerate(EVENTS)
        )
        return [
            h.ol(".g72-events", aria_label="The report", data_key="events")[events],
            super().notes(),
        ]


def report() -> Report:
    return Report(battle_report()).on_seek("start")
