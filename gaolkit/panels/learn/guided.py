"""A guided game. Off the script it is an ordinary game against a bot, with a way back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import htpy as h
from markupsafe import Markup

from gaolkit.core import Game, MalformedInput
from gaolkit.core.options import BaseOptions
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.controls.log import lines_since, log
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.exercise import LessonChanged, is_board_of
from gaolkit.panels.learn.script import Beat, Instruction, Script
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.registry import board
from gaolkit.panels.saving.contents import Contents
from gaolkit.panels.text.statements import cite
from gaolkit.panels.walk.pointing import control_for, controls_in, drawn, pointed
from gaolkit.systems.registry import system_named

_MOST_LINES = 8


@dataclass(frozen=True)
class Guided(Panel, kind="learn.first_game"):
    table: Table[Any]

    kept = True

    @classmethod
    def of(cls, system: str) -> Self:
        script: Script = system_named(system).first_game()
        return cls(replace(board(script.start), opponent=script.opponent, full=False))

    def __post_init__(self) -> None:
        script = system_named(self.table.system).first_game
        if not script or self.table.game.start != script().start:
            raise LessonChanged(self.table)

    @property
    def script(self) -> Script:
        script: Script = system_named(self.table.system).first_game()
        return script

    @cached_property
    def followed(self) -> int:
        """How many of the steps played are the script's."""
        played, planned = self.table.game.steps, self.script.game.steps
        pairs = enumerate(zip(played, planned, strict=False))
        agreed = min(len(played), len(planned))
        return next((n for n, (ours, theirs) in pairs if ours != theirs), agreed)

    @property
    def strayed(self) -> bool:
        return self.followed < len(self.table.game.steps)

    @property
    def beat(self) -> Beat | None:
        """What the guide is saying. None once the learner has strayed, and at the end."""
        if self.strayed or self.followed == len(self.script.game.steps):
            return None
        return self.script.beat_at(self.followed)

    def instruction(self) -> Instruction:
        return self.script.instruction(self.table, self.script.game.steps[self.followed])

    def shown_game(self) -> Game[Any]:
        return self.table.game

    def whole_game(self) -> Game[Any]:
        return self.table.whole_game()

    def current_options(self) -> BaseOptions:
        return self.table.current_options()

    @property
    def follows_house_rules(self) -> bool:
        return False

    def contents(self) -> Contents:
        """The script's own steps are the book's, so only a game that has strayed can be lost."""
        given = self.table.game.rewound(self.followed).notation
        return replace(self.table, opening=given).contents() if self.strayed else {}

    def summary(self, start: Panel) -> str:
        return self.table.summary(start)

    def admits(self, other: Panel) -> bool:
        return is_board_of(self.table.system, other.table if isinstance(other, Guided) else other)

    # Play.

    def handle(self, event: str) -> Panel:
        if event in ("go_on", "back"):
            return super().handle(event)
        if self.beat and self.beat.button:
            raise MalformedInput(f"Press “{self.beat.button}” to go on.")
        table = self.table.handle(event)
        if not isinstance(table, Table):
            return table
        after = replace(self, table=table)
        if not self.beat or after.followed <= self.followed:
            return after
        # A table rolls and plays forced steps by itself, but here those are the script's.
        if after.strayed and not self.table.is_automatic(table.game.states[after.followed]):
            return after
        return self._at(min(after.followed, self.script.span_at(self.followed).stop))

    def _at(self, length: int) -> Self:
        return replace(self, table=self.table.showing(self.script.game.rewound(length)))

    def on_go_on(self, _: str) -> Self:
        if not (self.beat and self.beat.button):
            return self
        return self._at(self.script.span_at(self.followed).stop)

    def on_back(self, _: str) -> Self:
        """Back to where the learner left the script, or else to the start of the last beat."""
        return self._at(self.followed if self.strayed else self._last_beat_began())

    def _last_beat_began(self) -> int:
        return self.script.span_at(max(self.followed - 1, 0)).start

    def expected_events(self) -> Sequence[str]:
        if not self.beat or self.beat.button:
            return ["back", "go_on"]
        return [
            control.event
            for control in controls_in(drawn(self))
            if "data-pointed" in control.given
            or "pointed" in control.given.get("class", "").split()
            or control.event.startswith(("step:", "back"))
        ]

    # Showing it.

    def cued(self) -> Table[Any]:
        """The table, pointing at the script's next step, with the last beat as its recent past."""
        if self.strayed:
            return self.table
        is_learners = self.beat and not self.beat.button
        advised = [self.script.game.steps[self.followed]] if is_learners else []
        return self.table.cued(self._last_beat_began(), advised)

    def view(self) -> h.Node:
        html = str(self._desk())
        event = self.beat and not self.beat.button and self.instruction().event
        control = control_for(event, html) if event else None
        return Markup(pointed(html, control) if control else html)

    def _desk(self) -> h.Element:
        table, length = self.cued(), len(self.script.game.steps)
        lines = lines_since(table.game, table.recent_from())[-_MOST_LINES:]
        return layout.desk(
            h.progress(max=length, value=self.followed, aria_label="The guided game"),
            table.picture(),
            self._card(),
            h.div(data_key="recent")[log(lines, "What just happened")],
            table.notes(),
        )

    def _last_roll(self) -> h.Node:
        """The dice that the guide is talking about, because a phone has the log out of sight."""
        lines = lines_since(self.table.game, self._last_beat_began())
        rolls = [line for line in lines if line.dice and self.script.is_discussed(line)]
        return log(rolls[-1:], "The last roll")

    def _card(self) -> h.Element:
        table, system = self.table, system_named(self.table.system)
        back = bool(table.game.steps) and button("Back", "back", "quiet")
        if beat := self.beat:
            rule = cite(f"{system.prefix}-{beat.rules.split()[0]}")
            says = [self._last_roll(), h.p[beat.say, " ", rule]]
            if beat.button:
                go_on = button(beat.button, "go_on", "primary reveals")
                return layout.card(says, buttons(go_on, back))
            words, by_button, _ = self.instruction()
            to_do = h.span(".goal")[words]
            return layout.card(says, buttons(to_do, by_button and table.choices(), back))
        if table.state.is_over or not self.strayed:
            result = h.b(".judged")[table.state.prompt().text]
            ways_on = (layout.way_on(*link) for link in self.script.onward.items())
            return layout.card(
                h.p[result, table.state.is_over and f" That is a whole game of {system.title}."],
                h.p[self.script.last_words],
                buttons(ways_on, back),
                passed=True,
            )
        return layout.card(
            h.p["That is allowed, but it is not the guide's plan. Go back, or play on alone."],
            buttons(button("Back to the guide", "back", "primary")),
            table.prompt(),
            table.to_do(),
        )

    def describe(self) -> str:
        return "\n".join([*(beat.say for beat in self.script.beats), self.table.describe()])

    def announce(self, before: Panel) -> str:
        earlier = before if isinstance(before, Guided) else None
        told = self.table.announce(earlier.table if earlier else before)
        if not (beat := self.beat):
            is_lost = self.strayed and not self.table.state.is_over
            return f"{told} You have left the guide's plan." if is_lost else told
        news = "" if earlier and earlier.beat is beat else beat.say
        return f"{told} {news} {'' if beat.button else self.instruction().words}".strip()
