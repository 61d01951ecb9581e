"""What surrounds every panel: its hint, its tools, and the reason for a refusal."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from gaolkit.core import BrokenRule, GaolkitError
from gaolkit.panels.codec import decode, encode
from gaolkit.panels.controls import button
from gaolkit.panels.panel import Panel
from gaolkit.panels.statements import cite, quotation
from gaolkit.systems import find_rule


@dataclass(frozen=True)
class Frame:
    start: Panel
    now: Panel
    hint: str = ""
    rule: str = ""
    """The id of the rule that this is the example of."""
    lesson: str = ""
    notice: str = ""
    cited: str = ""
    """The id of the rule that the notice cites, or that the reader asked to see."""

    def handle(self, event: str) -> Frame:
        """The frame after an event. A refusal leaves the panel as it was, and says why."""
        calm = replace(self, notice="", cited="")
        name, _, argument = event.partition(":")
        try:
            match name:
                case "reset":
                    return replace(calm, now=self.now.reset_to(self.start))
                case "cite":
                    return replace(calm, cited=find_rule(argument).id)
                case "dismiss":
                    return calm
            after = replace(calm, now=self.now.handle(event))
            _drawn(after.now)  # an engine may refuse a setting only once it is asked for figures
        except BrokenRule as error:
            return replace(calm, notice=error.reason, cited=error.rule)
        except GaolkitError as error:
            return replace(calm, notice=str(error))
        return after

    def announce(self, before: Frame) -> str:
        return self.notice or self.now.announce(before.now)

    def view(self) -> str:
        """The inside of the panel's element."""
        return str(
            h.fragment[
                self.hint and h.p(".hint")[h.b["Try it"], " ", self.hint],
                h.div(".panel-body", data_key="body")[_drawn(self.now)],
                self._notice(),
                h.div(".panel-tools", data_key="tools")[button("Reset", "reset", "quiet")],
            ]
        )

    def element(self) -> str:
        """The whole panel as it stands in a page, carrying all that it needs to come alive."""
        return str(
            h.div(
                ".gaol.gaol-panel",
                data_rule=self.rule or None,
                data_lesson=self.lesson or None,
                data_revision="0",
                data_state=self.to_json(),
            )[Markup(self.view())]
        )

    def _notice(self) -> h.Node:
        if self.notice:
            words: h.Node = h.p[self.notice, " ", self.cited and cite(self.cited, titled=True)]
        elif self.cited:
            words = quotation(find_rule(self.cited))
        else:
            return None
        return h.div(".notice", data_key="notice")[
            words, button("×", "dismiss", "quiet", label="Dismiss")
        ]

    def to_json(self) -> str:
        return json.dumps(encode(self), separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> Frame:
        frame: Frame = decode(Frame, json.loads(text))
        return frame


@lru_cache(maxsize=8)
def _drawn(panel: Panel) -> Markup:
    return Markup(h.fragment[panel.view()])
