"""“Show me”: a reader's place in a rule's walkthroughs, and the card that leads them on."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.core import MalformedInput
from gaolkit.core.checks import whole
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.boards.marks import Marks
from gaolkit.panels.controls.inputs import button
from gaolkit.panels.edition.replaying import example_under, mark
from gaolkit.panels.learn.leading import instruction, makes, pointing, rolls_shown
from gaolkit.panels.learn.script import Tap
from gaolkit.panels.panel import Panel
from gaolkit.panels.text.statements import cite
from gaolkit.panels.walk.walkthroughs import Walkthrough, walkthroughs_of
from gaolkit.systems import find_rule

_UNLED = "Explore as you like. “Show me” switches to the printed rules, as yours change its steps."
"""An example follows an edition even where its walkthrough cannot, so those taps may not work."""


@dataclass(frozen=True)
class Guide:
    """It only picks a script and one of its moments. The script answers the reader's taps.

    Its events are "walk:show=2", "walk:next", "walk:back", "walk:stop" and "walk:leave".
    """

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

    def start(self) -> Panel:
        """The main example follows the edition even if its walkthrough cannot."""
        start = self.walk.script.start
        return example_under(start, self.house) if self.house and not self.case else start

    def at(self, done: int) -> tuple[Guide, Panel]:
        done = max(0, min(done, len(self.walk.taps)))
        return replace(self, done=done), self.walk.moments[done].panel

    def _shown(self, now: Panel) -> int | None:
        """The number of the moment on show. Any tap of the reader's own leaves it."""
        return self.done if self.done in self.walk.script.moments_of(now) else None

    def _next_tap(self, now: Panel) -> Tap | None:
        done = self._shown(now)
        return None if done is None else next(iter(self.walk.taps[done:]), None)

    def handle(self, now: Panel, event: str) -> tuple[Guide, Panel]:
        """The guide and the panel after an event."""
        if (tap := self._next_tap(now)) and makes(event, tap, now):
            event = "walk:next"
        match event.partition("="):
            case "walk:show", _, case:
                return replace(self, case=whole(case, "The what-if", 0, len(self.cases) - 1)).at(0)
            case "walk:next", _, _:
                return self.at((self.done or 0) + 1)
            case "walk:back", _, _:
                return self.at((self.done or 0) - 1)
            case "walk:stop", _, _:
                return replace(self, done=None), now
            case "walk:leave", _, _:
                return (main := replace(self, case=0, done=None)), main.start()
        if event.startswith("walk:"):
            raise MalformedInput("A walkthrough has no such control.")
        return self, self.walk.script.handle(now, event)

    def expected_events(self, now: Panel) -> list[str]:
        """The taps that the walkthrough makes from here, and the guide's own controls."""
        events = [*(tap.event for tap in self.walk.taps), "reset"]
        return [
            *(events[number] for number in self.walk.script.moments_of(now)),
            *self._buttons(now).values(),
            *(f"walk:show={case}" for case in range(1, len(self.cases))),
        ]

    # Showing it.

    def announce(self, now: Panel) -> str:
        """What a screen reader says of the moment on show."""
        if (done := self._shown(now)) is None:
            return ""
        moment, tap = self.walk.moments[done], self._next_tap(now)
        told = [line.text for line in (*moment.lines, moment.refusal) if line]
        order = f" Now {instruction(tap, now)}." if tap else ""
        return " ".join([*told, self.walk.captions[done]]) + order

    def marks(self, now: Panel) -> Marks:
        """A crop, and a ring on the next control."""
        marks = pointing(tap.event, now) if (tap := self._next_tap(now)) else Marks()
        return marks._replace(crop_to=self.walk.places)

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
        """What stands above the panel. While it leads, it stays on the screen."""
        walk, done, rule = self.walk, self._shown(now), find_rule(self.rule)
        *others, (words, event) = self._buttons(now).items()
        buttons = h.div(".guide-buttons")[
            (_side_button(*each) for each in others),
            # One button leads all the way through, so it keeps its place and the focus.
            button(words, event, "primary", repeats=words == "Next", data_key="lead"),
        ]
        subject = h.p(".subject")[
            h.span[f"{rule.number}. {rule.title}"], " ", mark(walk.as_printed), walk.question
        ]
        if done is None:
            hint = h.p(".hint")[h.b["Try it"], " ", _UNLED if walk.as_printed else walk.try_it]
            invitation = [subject, h.p[walk.answer]] if walk.question else hint
            return h.div(".guide", data_key="guide")[buttons, invitation]
        # Every caption is laid in the same place, so that the board does not shift between them.
        captions = (h.div(class_=n != done and "unsaid")[c] for n, c in enumerate(_captions(walk)))
        count, order = "✓", "now try it your own way."
        if tap := self._next_tap(now):
            count, order = f"{done + 1}/{len(walk.taps)}", instruction(tap, now)
        return h.div(".guide.leading", data_key="guide")[
            subject,
            h.div(".captions")[captions],
            buttons,
            h.p(".order")[h.span(".small")[count], f" {order[0].upper()}{order[1:]}"],
        ]


@lru_cache(maxsize=128)
def what_ifs(cases: tuple[Walkthrough, ...]) -> Markup:
    entries = (
        h.li(id=case.anchor)[
            h.p[mark(case.as_printed), h.b[case.question], " ", case.answer],
            button("Play it", f"walk:show={number}", label=f"Play it: {case.question}"),
        ]
        for number, case in enumerate(cases, 1)
    )
    fold = h.details(".folded.what-ifs", data_key="what-ifs")[
        h.summary["What if…? ", h.span(".small")[len(cases)]], h.ul[entries]
    ]
    return Markup(fold if cases else "")


def _side_button(name: str, event: str) -> h.Node:
    if name == "Back":
        return button(name, event, "quiet", repeats=True)
    return button("×", event, "quiet", label=name)


@lru_cache(maxsize=16)
def _captions(walk: Walkthrough) -> list[Markup]:
    found = [h.fragment[h.p[walk.answer]]]
    for tap, moment, caption in zip(walk.taps, walk.moments[1:], walk.captions[1:], strict=True):
        refusal = moment.refusal
        words = h.p[
            refusal and [h.b(".refusal")[refusal.text], " "],
            caption,
            refusal and refusal.rule and [" ", cite(refusal.rule)],
        ]
        found.append(h.fragment[rolls_shown(moment.lines, walk.rule, tap.rolls), words])
    return list(map(Markup, found))
