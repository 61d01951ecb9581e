"""“Show me”: where a reader is in a rule's walkthroughs."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit.core import MalformedInput
from gaolkit.core.checks import whole
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.boards.marks import Marks
from gaolkit.panels.controls.reading import control_for
from gaolkit.panels.edition.replaying import example_under
from gaolkit.panels.learn.leading import drawn, instruction, pointed, ring_for
from gaolkit.panels.learn.script import Tap
from gaolkit.panels.panel import Panel
from gaolkit.panels.walk import card
from gaolkit.panels.walk.script import Walkthrough, walkthroughs_of


class Led(NamedTuple):
    guide: Guide
    panel: Panel


@dataclass(frozen=True)
class Guide:
    """Its events are "walk:show=2", "walk:next", "walk:back", "walk:stop" and "walk:leave"."""

    rule: str
    case: int = 0
    """0 for the main example, and then each what-if in turn."""
    done: int | None = None
    """How many taps have been shown. None when the reader is not being led."""
    house: BaseOptions | None = None
    """The edition's rules for its game, if they are not the printed ones."""

    @property
    def cases(self) -> tuple[Walkthrough, ...]:
        return walkthroughs_of(self.rule, self.house)

    @property
    def walk(self) -> Walkthrough:
        return self.cases[whole(self.case, "The what-if", 0, len(self.cases) - 1)]

    def _start(self) -> Panel:
        """The main example follows the edition even if its walkthrough cannot."""
        start = self.walk.start()
        return example_under(start, self.house) if self.house and not self.case else start

    def _shown(self, now: Panel) -> int | None:
        """The number of the moment on show. Any tap of the reader's own leaves it."""
        if self.done is None:
            return None
        moment = self.walk.moments[whole(self.done, "The step", 0, len(self.walk.taps))]
        return self.done if moment.panel == now else None

    def _next_tap(self, now: Panel) -> Tap | None:
        done = self._shown(now)
        return None if done is None else next(iter(self.walk.taps[done:]), None)

    def handle(self, now: Panel, event: str) -> Led | None:
        """None for an event that the panel has to answer by itself."""
        name, _, argument = event.partition(":")
        if name == "walk":
            return self._steered(now, argument)
        if name == "reset" and (self.case or self.done is not None):
            return Led(replace(self, done=None), now.reset_to(self._start()))
        if (tap := self._next_tap(now)) and _is_tap(event, tap, now):
            return self._steered(now, "next")
        # Whoever follows "Try it" unled meets the same dice, or the line might not come true.
        for tap, (before, after) in zip(self.walk.taps, pairwise(self.walk.moments), strict=True):
            if tap.dice and tap.event == event and before.panel == now and not after.refusal:
                return Led(self, after.panel)
        return None

    def _steered(self, now: Panel, order: str) -> Led:
        verb, _, case = order.partition("=")
        match verb:
            case "show":
                last = len(self.cases) - 1
                return replace(self, case=whole(case, "The what-if", 0, last))._at(0)
            case "next" | "back":
                return self._at((self.done or 0) + (1 if verb == "next" else -1))
            case "stop":
                return Led(replace(self, done=None), now)
            case "leave":
                return Led(main := replace(self, case=0, done=None), main._start())
        raise MalformedInput("A walkthrough has no such control.")

    def resumed(self) -> Led | None:
        """The same moment of the same walkthrough, once `house` has changed under the reader."""
        return None if self.done is None else self._at(self.done)

    def _at(self, done: int) -> Led:
        done = max(0, min(done, len(self.walk.taps)))
        return Led(replace(self, done=done), self.walk.moments[done].panel)

    def expected_events(self, now: Panel) -> list[str]:
        """The taps that the walkthrough makes from here, and the guide's own controls."""
        taps = zip(self.walk.taps, self.walk.moments, strict=False)
        return [
            *(tap.event for tap, before in taps if before.panel == now),
            *(["reset"] if now == self.walk.moments[-1].panel else []),
            *self._buttons(now).values(),
            *(f"walk:show={case}" for case in range(1, len(self.cases))),
        ]

    def announce(self, now: Panel) -> str:
        """What a screen reader says of the moment on show."""
        if (done := self._shown(now)) is None:
            return ""
        moment, tap = self.walk.moments[done], self._next_tap(now)
        told = [line.text for line in (*moment.lines, moment.refusal) if line]
        order = f" Now {instruction(tap, now)}." if tap else ""
        return " ".join([*told, self.walk.captions[done]]) + order

    def picture(self, now: Panel) -> Markup:
        """The panel, cropped, with a ring on the next control."""
        event = tap.event if (tap := self._next_tap(now)) else ""
        return pointed(drawn(now, Marks(ring_for(event), crop_to=self.walk.places)), event)

    def _buttons(self, now: Panel) -> dict[str, str]:
        """The event of each of the guide's buttons, by its name. The last one leads on."""
        if (done := self._shown(now)) is None:
            way_out = {"Back to the main example": "walk:leave"} if self.case else {}
            return way_out | {"Show me": f"walk:show={self.case}"}
        back = {"Back": "walk:back"} if done else {}
        if done == len(self.walk.taps):
            return back | {"Done": "walk:leave"}
        return {"Take over": "walk:stop"} | back | {"Next": "walk:next"}

    def card(self, now: Panel) -> h.Element:
        """What stands above the panel."""
        if (done := self._shown(now)) is None:
            return card.invitation(self.walk, self._buttons(now))
        return card.leading(self.walk, done, self._buttons(now))

    def what_ifs(self) -> Markup:
        return card.what_ifs(self.cases[1:])


def _is_tap(event: str, tap: Tap, now: Panel) -> bool:
    """A control that sends a fresh seed stands for the tap, which has the walkthrough's."""
    if event == tap.event or ring_for(event):
        return event == tap.event
    control = control_for(tap.event, drawn(now).html)
    return bool(control and "data-random" in control.given and event.startswith(control.event))
