"""“Show me”: where a reader is in a rule's walkthroughs, and the card that leads them on."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from gaolkit.core import MalformedInput
from gaolkit.core.checks import whole
from gaolkit.panels.controls.inputs import button
from gaolkit.panels.controls.log import log
from gaolkit.panels.panel import Panel
from gaolkit.panels.text.statements import cite
from gaolkit.panels.walk.cropping import cropped
from gaolkit.panels.walk.playing import Moment, moments
from gaolkit.panels.walk.pointing import control_for, controls_in, drawn, instruction, pointed
from gaolkit.panels.walk.script import Walkthrough, walkthroughs_of, what_ifs_of


class Guided(NamedTuple):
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

    @property
    def walk(self) -> Walkthrough:
        cases = walkthroughs_of(self.rule)
        return cases[whole(self.case, "The what-if", 0, len(cases) - 1)]

    def moment(self, now: Panel) -> Moment | None:
        """The moment on show. Any tap of the reader's own takes the panel away from it."""
        if self.done is None:
            return None
        moment = moments(self.walk)[whole(self.done, "The step", 0, len(self.walk.taps))]
        return moment if moment.panel == now else None

    def handle(self, now: Panel, event: str) -> Guided | None:
        """None for an event that the panel has to answer by itself."""
        name, _, argument = event.partition(":")
        if name == "walk":
            return self._steered(now, argument)
        if name == "reset" and (self.case or self.done is not None):
            return Guided(replace(self, done=None), now.reset_to(self.walk.start()))
        if self.done is not None and self.moment(now) and self._is_next(event, now):
            return self._at(self.done + 1)
        # Whoever follows "Try it" unled meets the same dice, or the line might not come true.
        for number, tap in enumerate(self.walk.taps):
            if tap.dice and tap.event == event and moments(self.walk)[number].panel == now:
                after = moments(self.walk)[number + 1]
                return None if after.refusal else Guided(self, after.panel)
        return None

    def _steered(self, now: Panel, order: str) -> Guided:
        verb, _, case = order.partition("=")
        match verb:
            case "show":
                last = len(what_ifs_of(self.rule))
                return replace(self, case=whole(case, "The what-if", 0, last))._at(0)
            case "next" | "back":
                return self._at((self.done or 0) + (1 if verb == "next" else -1))
            case "stop":
                return Guided(replace(self, done=None), now)
            case "leave":
                return Guided(main := Guide(self.rule), main.walk.start())
        raise MalformedInput("A walkthrough has no such control.")

    def _at(self, done: int) -> Guided:
        done = max(0, min(done, len(self.walk.taps)))
        return Guided(replace(self, done=done), moments(self.walk)[done].panel)

    def _is_next(self, event: str, now: Panel) -> bool:
        for tap in self.walk.taps[self.done :][:1]:
            if event == tap.event:
                return True
            if event.partition(":")[0] == tap.event.partition(":")[0] != "square":
                control = control_for(tap.event, drawn(now))  # its seed is the walkthrough's
                return bool(control and "data-random" in control.given)
        return False

    def expected_events(self, now: Panel) -> list[str]:
        """The taps that the walkthrough makes from here, and the guide's own controls."""
        taps = zip(self.walk.taps, moments(self.walk), strict=False)
        own = str(h.fragment[self.view(now, None, "")[0], self.what_ifs()])
        return [
            *(tap.event for tap, before in taps if before.panel == now),
            *["reset"] * (now == moments(self.walk)[-1].panel),
            *(control.event for control in controls_in(own)),
        ]

    def announce(self, now: Panel) -> str:
        """What a screen reader says of the moment on show."""
        if self.done is None or not (moment := self.moment(now)):
            return ""
        told = [line.text for line in (*moment.lines, moment.refusal) if line]
        ahead = self.walk.taps[self.done :][:1]
        orders = [f"Now {instruction(t, control_for(t.event, drawn(now)))}." for t in ahead]
        return " ".join([*told, moment.caption, *orders])

    def view(self, now: Panel, hint: h.Node, body: str) -> tuple[h.Node, Markup]:
        """What stands above the panel, and the panel's `body` with the next control marked."""
        body = cropped(body, self.walk)
        if self.done is None or not self.moment(now):
            return self._invitation(hint), Markup(body)
        order = ""
        for tap in self.walk.taps[self.done :][:1]:
            control = control_for(tap.event, body)
            order = instruction(tap, control)
            body = pointed(body, control) if control else body
        return self._card(self.done, order), Markup(body)

    def _invitation(self, hint: h.Node) -> h.Element:
        walk = self.walk
        words = h.p[h.b[walk.question], " ", walk.answer] if self.case else hint
        return h.div(".guide", data_key="guide")[
            h.div(".guide-buttons")[
                bool(self.case) and _LEAVE, _main("Show me", f"walk:show={self.case}")
            ],
            words,
        ]

    def _card(self, done: int, order: str) -> h.Element:
        walk = self.walk
        # Every caption is laid in the same place, so that the board does not shift between them.
        captions = (
            h.div(class_=number != done and "unsaid")[_words(walk, moment, number)]
            for number, moment in enumerate(moments(walk))
        )
        return h.div(".guide.leading", data_key="guide")[
            h.div(".captions")[captions],
            h.div(".guide-buttons")[
                bool(order) and button("×", "walk:stop", "quiet", label="Take over"),
                bool(done) and button("Back", "walk:back", "quiet", repeats=True),
                _main("Next", "walk:next")
                if order
                else _main("Done", "walk:leave" if self.case else "walk:stop"),
            ],
            h.p(".order")[
                h.span(".small")[f"{done + 1}/{len(walk.taps)}" if order else "✓"],
                " ",
                order[:1].upper() + order[1:] if order else "Now try it your own way.",
            ],
        ]

    def what_ifs(self) -> Markup:
        return _listed(what_ifs_of(self.rule))


@cache
def _listed(cases: tuple[Walkthrough, ...]) -> Markup:
    entries = (
        h.li(id=case.anchor)[
            h.p[h.b[case.question], " ", case.answer],
            button("Play it", f"walk:show={number}", label=f"Play it: {case.question}"),
        ]
        for number, case in enumerate(cases, 1)
    )
    fold = h.details(".folded.what-ifs", data_key="what-ifs")[
        h.summary["What if…? ", h.span(".small")[len(cases)]], h.ul[entries]
    ]
    return Markup(fold if cases else "")


_LEAVE = button("×", "walk:leave", "quiet", label="Back to the main example")


def _main(words: str, event: str) -> h.Element:
    """One button leads all the way through, so it keeps its place and the focus."""
    return h.button(
        ".primary", type="button", data_key="lead", data_event=event, data_repeats="next" in event
    )[words]


def _words(walk: Walkthrough, moment: Moment, number: int) -> h.Node:
    refusal = moment.refusal
    return [
        log([line for line in moment.lines if line.dice][:1], "The roll"),
        h.p[
            not number and walk.question and [h.b[walk.question], " "],
            refusal and [h.b(".refusal")[refusal.text], " "],
            moment.caption,
            refusal and refusal.rule and [" ", cite(refusal.rule)],
        ],
    ]
