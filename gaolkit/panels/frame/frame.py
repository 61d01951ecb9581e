"""What surrounds every panel: its hint, its tools, and the reason for a refusal."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace

import htpy as h
from markupsafe import Markup

from gaolkit.core import BrokenRule, GaolkitError
from gaolkit.panels.boards.marks import Drawing, Marks
from gaolkit.panels.controls.inputs import button, option_flips
from gaolkit.panels.controls.transfer import SHARE
from gaolkit.panels.edition import rules_in_force
from gaolkit.panels.frame import toolbar
from gaolkit.panels.frame.events import KeepEvents, with_file
from gaolkit.panels.learn.leading import drawn
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.registry import example_of
from gaolkit.panels.saving import incoming
from gaolkit.panels.saving.codec import decode, encode
from gaolkit.panels.saving.saves import Save, write_save
from gaolkit.panels.text.statements import cite, quotation
from gaolkit.panels.walk.guide import Guide, what_ifs
from gaolkit.panels.walk.walkthroughs import walkthroughs_of
from gaolkit.systems import find_rule

_DISMISS = button("×", "dismiss", "quiet", label="Dismiss")


@dataclass(frozen=True)
class Frame(KeepEvents):
    @staticmethod
    def of_rule(rule_id: str) -> Frame:
        """A rule's example, as the book shows it."""
        hint, panel = example_of(rule_id)
        guide = Guide(rule_id) if walkthroughs_of(rule_id) else None
        return Frame(panel, panel, hint, rule_id, guide=guide)

    def in_edition(self) -> Frame:
        """The frame as it first appears in a book that is built as an edition."""
        if not self.edition:
            return self
        return replace(self.under(self.edition), now=self.fresh())

    def _calm(self) -> Frame:
        return replace(self, notice="", cited="", told="", loaded=None, way=None, deleting=0)

    def replaced_by(self, panel: Panel) -> Frame:
        """The frame with another panel in it, and the reader's work in the old one set aside."""
        calm = self._calm()
        return replace(calm, now=panel, drawer="").guarded(calm, "keep:open")

    def handle(self, event: str, secret: str = "") -> Frame:
        """The frame after an event. A refusal leaves the panel as it was, and says why.

        A game that the event opens takes its dice from `secret`, which is the device's own.
        """
        calm = self._calm()
        name, _, argument = event.partition(":")
        try:
            match name:
                case "reset":
                    after = calm.reset()
                case "cite":
                    return replace(calm, cited=find_rule(argument).id)
                case "dismiss":
                    return calm
                case "keep" if argument.startswith("file:"):
                    return calm.handle(with_file(argument.removeprefix("file:")), secret)
                case "keep":
                    after = calm.keep(argument, secret)
                    toolbar.drawer(after)
                case _ if name in self.now.background:
                    after = replace(self, now=self.now.handle(event))
                case _ if self.guide:
                    guide, now = self.guide.handle(self.now, event)
                    after = replace(calm, guide=guide, now=now, drawer="")
                case _:
                    after = replace(calm, now=self.now.handle(event), drawer="")
            after._body()  # an engine may refuse a setting only once it is asked for figures
            return after.guarded(calm, event)
        except incoming.Elsewhere as error:
            return replace(calm, notice=str(error), way=error.way)
        except BrokenRule as error:
            return replace(calm, notice=error.reason, cited=error.rule)
        except GaolkitError as error:
            return replace(calm, notice=str(error))

    def announce(self, before: Frame) -> str:
        led = self.guide and self.guide.announce(self.now)
        return self.notice or self.told or led or self.now.announce(before.now)

    def _body(self) -> Drawing:
        marks = self.guide.marks(self.now) if self.guide else Marks()
        return drawn(self.now, marks._replace(without_flips=not self._shows_flips()))

    def view(self) -> str:
        """The inside of the panel's element."""
        shown, ways_on = self._body(), None
        events = [control.event for control in shown.controls]
        flipped = {sent.partition("=")[0].removeprefix("option:") for sent in events}
        body: h.Node = shown.html
        if isinstance(self.now, Cards):
            if self.notice or (self.loaded and self.loaded.readings):
                body = self.now.intake()  # the old cards would pass for the result
            else:
                ways_on = incoming.ways_to_play(self.now)
        flips: h.Node = [shown.flips, self._flips(flipped)]
        if self._shows_flips():
            body, flips = [body, flips], None
        tools = [toolbar.row(self), toolbar.drawer(self)]
        head: h.Node = self.hint and h.p(".hint")[h.b["Try it"], " ", self.hint]
        if self.guide:
            head = self.guide.card(self.now)
        return str(
            h.fragment[
                head,
                self._which_rules(flipped),
                h.div(".panel-body", data_key="body", data_system=self.now.system_name())[body],
                ways_on,
                self.notice_view(),
                self.loaded.view() if self.loaded else None,
                SHARE in events and toolbar.turn_link(self),
                tools if self.is_own else toolbar.more(flips, tools),
                self.told_view(),
                what_ifs(self.guide.cases[1:]) if self.guide else None,
            ]
        )

    def element(self) -> str:
        """The whole panel as it stands in a page, carrying all that it needs to come alive."""
        return str(
            h.div(
                ".gaol.gaol-panel",
                data_rule=self.rule or None,
                data_lesson=self.lesson or None,
                data_place=self.place,
                data_kept=self.kept and self.saved_as,
                data_follows=self.kept or not self.is_own or self.now.current_options() is not None,
                data_revision="0",
                data_state=self.to_json(),
            )[Markup(self.view())]
        )

    def _flips(self, flipped: set[str]) -> h.Node:
        """A control for each option of the rule that its example does not offer by itself."""
        if not self.rule or (options := self.now.current_options()) is None:
            return None
        names = options.of_rule(self.rule)
        return option_flips(options, (name for name in names if name not in flipped))

    def _shows_flips(self) -> bool:
        """An example's options are folded away, unless “Try it” is about them."""
        main = walkthroughs_of(self.rule)[:1] if self.rule else ()
        return self.is_own or any(t.event.startswith("option:") for walk in main for t in walk.taps)

    def _which_rules(self, flipped: set[str]) -> h.Node:
        if self.is_own:
            return rules_in_force.banner(self.now, self.edition, flipped)
        return [
            rules_in_force.teaching_banner(self.now, self.start, self.edition),
            self.rule and rules_in_force.reworded(self.rule, self.now, self.fresh(), self.edition),
        ]

    def notice_view(self) -> h.Node:
        if self.notice:
            rule = self.cited and cite(self.cited, titled=True)
            words: h.Node = h.p[self.notice, " ", self.way.view() if self.way else rule]
        elif self.cited:
            words = quotation(rules_in_force.rule_for(self.cited, self.now, self.edition))
        else:
            return None
        return h.div(".notice", data_key="notice")[words, _DISMISS]

    def told_view(self) -> h.Node:
        return self.told and h.div(".told", data_key="told")[h.p[self.told], _DISMISS]

    def save(self) -> str | None:
        """What the browser should store: no text if nothing is the reader's, None if not kept."""
        if not self.kept:
            return None
        game, fresh = self.now.whole_game(), self.fresh()
        is_made = game != fresh.whole_game() if game else self.now != fresh
        if not (is_made or self.aside or self.undone):
            return ""
        return write_save(Save(self.now, self.house, self.aside, self.undone))

    def to_json(self) -> str:
        return json.dumps(encode(self), separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> Frame:
        frame: Frame = decode(Frame, json.loads(text))
        return frame
