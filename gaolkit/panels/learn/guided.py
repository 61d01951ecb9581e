"""A guided game. Off the script it is an ordinary game against a bot, with a way back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import htpy as h

from gaolkit.core import MalformedInput
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.boards.marks import drawing
from gaolkit.panels.controls.control import control_for
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.exercise import Exercise, LessonChanged
from gaolkit.panels.learn.first_game import FirstGame, first_game_of
from gaolkit.panels.learn.leading import instruction, rolls_shown
from gaolkit.panels.learn.script import Beat, Script, Tap
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.contents import Contents
from gaolkit.panels.text.statements import cite
from gaolkit.systems.registry import system_named


@dataclass(frozen=True)
class Guided(Exercise, kind="learn.first_game"):
    table: Table[Any]

    kept = True

    @classmethod
    def of(cls, system: str) -> Self:
        return cls(first_game_of(system).script.board)

    def __post_init__(self) -> None:
        has_one = system_named(self.table.system).first_game
        if not has_one or self.table.game.start != self.first_game.start:
            raise LessonChanged(self.table)

    @property
    def first_game(self) -> FirstGame:
        return self._under(self.current_options())

    def _under(self, options: BaseOptions) -> FirstGame:
        printed = first_game_of(self.table.system)
        return (
            printed if options == printed.script.board.current_options() else printed.under(options)
        )

    def script_under(self, options: BaseOptions) -> Script:
        return self._under(options).script

    @property
    def script(self) -> Script:
        return self.first_game.script

    @property
    def followed(self) -> int:
        return self.script.followed(self.table.game)

    @property
    def strayed(self) -> bool:
        return self.script.has_strayed(self.table.game)

    @cached_property
    def beat(self) -> Beat | None:
        """What the guide is saying. None once the learner has strayed, and at the end."""
        beats = (beat for span, beat in self.script.beats.items() if self.followed in span)
        return None if self.strayed else next(beats, None)

    @cached_property
    def next_tap(self) -> Tap | None:
        """What the learner has to do on the board, if the beat has no button."""
        return self.first_game.next_tap(self.table) if self.beat and not self.beat.button else None

    @property
    def is_passed(self) -> bool:
        return not self.beat and (self.table.state.is_over or not self.strayed)

    def order(self) -> str:
        words = instruction(self.next_tap, self.table) if self.next_tap else ""
        return words and f"{words[0].upper()}{words[1:]}."

    # Play.

    def handle(self, event: str) -> Panel:
        if self.beat and self.beat.button and event not in ("go_on", "back"):
            raise MalformedInput(f"Press “{self.beat.button}” to go on.")
        return super().handle(event)

    def _at(self, length: int) -> Self:
        return self.with_board(self.table.showing(self.first_game.game.rewound(length)))

    def on_go_on(self, _: str) -> Self:
        is_waiting = self.beat and self.beat.button
        return self._at(self.script.span_at(self.followed).stop) if is_waiting else self

    def on_back(self, _: str) -> Self:
        """Back to where the learner left the script, or else to the start of the last beat."""
        return self._at(self.followed if self.strayed else self._last_beat_began())

    def _last_beat_began(self) -> int:
        return self.script.span_at(max(self.followed - 1, 0)).start

    def pointed_event(self) -> str:
        return self.next_tap.event if self.next_tap else ""

    def expected_events(self) -> Sequence[str]:
        return ["back", self.pointed_event() or "go_on"]

    # Keeping it.

    def contents(self) -> Contents:
        """The script's own steps are the book's, so only a game that has strayed can be lost."""
        given = self.table.game.rewound(self.followed).notation
        return replace(self.table, opening=given).contents() if self.strayed else {}

    def admits(self, other: Panel) -> bool:
        return isinstance(other, Guided | Table) and other.system_name() == self.table.system

    # Showing it.

    def _cued(self) -> Table[Any]:
        """The table, with the last beat as its recent past."""
        return self.table if self.strayed else self.table.cued(self._last_beat_began())

    def heading(self) -> h.Node:
        length = len(self.first_game.game.steps)
        return h.progress(max=length, value=self.followed, aria_label="The guided game")

    def picture(self) -> h.Node:
        return self._cued().picture()

    def aside(self) -> h.Node:
        return [self.recent(self._cued().recent_from()), self.table.notes()]

    def card(self) -> h.Element:
        table, system = self.table, system_named(self.table.system)
        back = bool(table.game.steps) and button("Back", "back", "quiet")
        if beat := self.beat:
            # A phone has the log out of sight.
            lines = self.script.lines(table, self._last_beat_began())
            rule = cite(beat.rules.split()[0])
            says = [rolls_shown(lines, beat.rules, beat.rolls), h.p[beat.say, " ", rule]]
            if beat.button:
                go_on = button(beat.button, "go_on", "primary reveals")
                return layout.card(says, buttons(go_on, back))
            is_needed = control_for(self.pointed_event(), drawing(table.choices()).controls)
            order = h.span(".goal")[self.order()]
            return layout.card(says, buttons(order, is_needed and table.choices(), back))
        if self.is_passed:
            result = h.b(".judged")[table.state.prompt().text]
            ways_on = (layout.way_on(*link) for link in self.first_game.onward.items())
            return layout.card(
                h.p[result, table.state.is_over and f" That is a whole game of {system.title}."],
                h.p[self.first_game.last_words],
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
        return "\n".join([*(beat.say for beat in self.first_game.beats), self.table.describe()])

    def announce(self, before: Panel) -> str:
        told = super().announce(before)
        if not self.beat:
            return told if self.is_passed else f"{told} You have left the guide's plan."
        is_known = isinstance(before, Guided) and before.beat is self.beat
        return " ".join(filter(None, [told, "" if is_known else self.beat.say, self.order()]))
