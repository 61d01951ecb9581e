"""A board under a script. Lessons, guided games, problems and puzzles add only what they store."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import htpy as h

from gaolkit.core import Game, MalformedInput
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.boards.marks import marked
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.controls.log import log
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.leading import directions, pointing
from gaolkit.panels.learn.script import Script, Verdict
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table

_MOST_LINES = 8


class LessonChanged(MalformedInput):
    """A stored board no longer fits its lesson. It is still a game, and opens as a plain one."""

    def __init__(self, table: Table[Any]) -> None:
        super().__init__("That is not the position of this lesson.")
        self.table = replace(table, full=True)


@dataclass(frozen=True)
class Exercise(Panel):
    """Give it a `script` and a `heading`, a field `table`, and a field `hints` if it has any."""

    @property
    @abstractmethod
    def script(self) -> Script:
        """Its `start` is a board."""

    @abstractmethod
    def heading(self) -> h.Node:
        """What stands above the board."""

    @property
    def board(self) -> Table[Any]:
        table: Table[Any] = vars(self).get("table") or self.script.board
        return table

    def with_board(self, board: Table[Any]) -> Self:
        changes: dict[str, Any] = {"table": board}
        return replace(self, **changes)

    @cached_property
    def verdict(self) -> Verdict | None:
        return judge(self.board.game) if (judge := self.script.judge) else None

    @property
    def is_passed(self) -> bool:
        return bool(self.verdict and self.verdict.passed)

    def shown_game(self) -> Game[Any] | None:
        return self.board.game

    def whole_game(self) -> Game[Any] | None:
        return self.shown_game() and self.board.whole_game()

    def summary(self, start: Panel) -> str:
        return self.board.summary(start)

    def current_options(self) -> BaseOptions:
        return self.board.current_options()

    @property
    def follows_house_rules(self) -> bool:
        return False  # a game keeps the rules that it was started under

    def script_under(self, options: BaseOptions) -> Script:
        """Its script replayed under other options. Where that does not hold, the printed one."""
        return self.script

    def with_options(self, options: Any) -> Self:
        if options == self.current_options():
            return self
        if (board := self.script_under(options).board).current_options() != options:
            raise MalformedInput("This board keeps its own dice and rules.")
        return self.with_board(board)

    # Play.

    def handle(self, event: str) -> Panel:
        name = event.partition(":")[0]
        if hasattr(self, f"on_{name}") and not hasattr(Panel, f"on_{name}"):
            return super().handle(event)
        if self.verdict:
            raise MalformedInput("This try is over. Start again to try another way.")
        after = self.script.handle(self.board, event)
        return self.with_board(after) if isinstance(after, Table) else after

    def on_again(self, _: str) -> Self:
        return self.with_board(self.script.board)

    # Hints. The last of them is the script's route, if it has one.

    @property
    def hints_given(self) -> int:
        given: int = vars(self).get("hints", 0)
        return given

    @property
    def most_hints(self) -> int:
        return len(self.script.hints) + bool(self.script.route)

    def on_hint(self, _: str) -> Self:
        changes: dict[str, Any] = {"hints": min(self.hints_given + 1, self.most_hints)}
        return replace(self, **changes) if self.most_hints else self

    @property
    def _shows_route(self) -> bool:
        is_asked = self.hints_given > len(self.script.hints)
        return is_asked and bool(self.script.route) and not self.verdict

    def hint(self) -> str:
        """The latest that has been asked for, if any."""
        script = self.script
        if not self._shows_route:
            latest = ("", *script.hints[: self.hints_given])[-1]
            return latest() if callable(latest) else latest
        if taps := script.taps_from(self.board):
            return directions(taps, script.moments[-len(taps) - 1 :])
        return f"Start again. {directions(script.route, script.moments)}"

    def _routed_event(self) -> str:
        return next((tap.event for tap in self.script.taps_from(self.board)), "again")

    def pointed_event(self) -> str:
        """That of the control to ring, if any."""
        return self._routed_event() if self._shows_route else ""

    def expected_events(self) -> Sequence[str]:
        if not self.script.route or self.is_passed:
            return []
        return ["again"] if self.verdict else ["hint", self._routed_event()]

    # Showing it.

    def view(self) -> h.Node:
        desk = layout.desk(self.heading(), self.picture(), self.card(), self.aside())
        event = self.pointed_event()
        return marked(desk, pointing(event, self.board)) if event else desk

    def picture(self) -> h.Node:
        return self.board.picture(live=not self.verdict)

    def card(self) -> h.Element:
        hint, question = layout.hint_given(self.hint()), self.question()
        if verdict := self.verdict:
            ways_on = buttons(self.ways_on(verdict))
            return layout.card(self.verdict_words(verdict), ways_on, passed=verdict.passed)
        has_begun = self.board.game != self.script.board.game
        return layout.card(
            question and h.p(".goal")[question],
            h.p(".prompt")[self.board.state.prompt().text],
            hint,
            buttons(
                self.board.roll_in_question(),
                self.board.choices(),
                layout.hint_button(self.hints_given, self.most_hints),
                (has_begun or self.pointed_event() == "again")
                and button("Start again", "again", "quiet"),
            ),
            pinned=bool(hint or question),
        )

    def question(self) -> str:
        """What has to stay in sight with the prompt, if the heading does not say it."""
        return ""

    def verdict_words(self, verdict: Verdict) -> h.Node:
        script = self.script
        is_needed = not verdict.passed and self.hint() != script.why
        words = layout.verdict_words(script.rule, verdict, script.why)
        return [words, is_needed and layout.hint_given(self.hint())]

    def ways_on(self, verdict: Verdict) -> h.Node:
        """The controls that follow a verdict."""
        return button("Try again", "again", "" if verdict.passed else "primary")

    def aside(self) -> h.Node:
        """What follows the card."""
        since = max(len(self.script.board.game.steps) - 1, 0)
        return [not self.verdict and self.board.notes(), self.recent(since)]

    def recent(self, since: int) -> h.Element:
        lines = self.script.lines(self.board, since)[-_MOST_LINES:]
        return h.div(data_key="recent")[log(lines, "What just happened")]

    def announce(self, before: Panel) -> str:
        if not isinstance(before, Exercise) or before.board.game.start != self.board.game.start:
            return str(self.board.state.prompt().text)
        if self.hints_given > before.hints_given:
            return self.hint()
        if not self.verdict:
            return self.board.announce(before.board)
        lines = self.board.lines_from(len(before.board.game.steps))
        return " ".join([*(line.text for line in lines), str(self.verdict)])
