"""A game on the table, in any system, as the reader sees it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h

from gaolkit.core import Line
from gaolkit.core.grid import Square
from gaolkit.panels.boards.squares import Cell
from gaolkit.panels.controls.charts import beside
from gaolkit.panels.controls.inputs import button, buttons, controls, folded, option_flips, toggle
from gaolkit.panels.controls.log import last_seen, lines_since, log
from gaolkit.panels.panel import Panel
from gaolkit.panels.play import table_view
from gaolkit.panels.play.by_message import SEND, standing_choice
from gaolkit.panels.play.keeping import Keeping
from gaolkit.panels.play.lobby import seating_controls
from gaolkit.panels.play.playing import S
from gaolkit.panels.sheet import Sheet

_MOST_ANNOUNCED = 12


@dataclass(frozen=True)
class Table(Keeping[S]):
    """A system's `Board` extends this with `picture`, `choices` and its own taps."""

    # What a system supplies.

    @abstractmethod
    def picture(self, live: bool = True) -> h.Node:
        """The board and whatever lies round it."""

    @abstractmethod
    def choices(self) -> h.Node:
        """Buttons for the steps that are not taps on the board."""

    def notes(self) -> h.Node:
        """Odds or working to show under the prompt."""
        return None

    @property
    def rolls_dice(self) -> bool:
        """Whether there is any point in asking whose dice to use."""
        return True

    # Showing it.

    def offered(self, cells: Mapping[Square, Cell]) -> dict[Square, Cell]:
        """The marks for the choice at hand. Of an opponent's, the reader sees only who is in it."""
        if self.opponent_to_act and not self._answers_a_roll():
            return {square: cell for square, cell in cells.items() if "selected" in cell.style}
        return dict(cells)

    def _answers_a_roll(self) -> bool:
        return isinstance(getattr(self.state, "phase", None), self.answers_a_roll)

    def recent_from(self) -> int:
        """The first step of what has just happened."""
        if self.ahead:
            return max(len(self.game.steps) - 1, 0)
        latest = self.last_choice()
        return (
            last_seen(self.game, latest, self._waits_at) if self._is_between_friends() else latest
        )

    def recent_lines(self) -> list[Line]:
        """The lines under the prompt. A board may leave out what its notes show better."""
        return self.lines_from(self.recent_from())

    def lines_from(self, step: int) -> list[Line]:
        """The log from a step on, in the words that suit this table."""
        return lines_since(self.game, step)

    def diagram(self) -> Sheet:
        """The position as a picture with no controls."""
        return Sheet(h.div(".diagram")[self.picture(live=False)], str(self.state), self.system)

    def view(self) -> h.Node:
        recent, asked = self.recent_lines(), self._lines_in_question()
        while recent and recent[-1] in asked:
            recent.pop()
        if self._is_untouched():
            recent = [line for line in recent if line.dice]
        return [
            beside(
                [self.chances_bar(), self.picture()],
                h.div(".next-step", data_key="next")[
                    self.prompt(), h.div(".to-do", data_key="to-do")[self.to_do()]
                ],
                self._standing_choice(),
                self.review(),
                h.div(data_key="recent")[log(recent, "What just happened")],
                self.notes(),
                self.full and self._extras(),
            ),
            option_flips(self.current_options(), self.flips),
        ]

    def _standing_choice(self) -> h.Node:
        side = None if self.state.is_over else self.sender()
        return side and standing_choice(side, self.standing[side], self.standing_answers)

    def _lines_in_question(self) -> list[Line]:
        if self.ahead or self.opponent_to_act or not self._answers_a_roll():
            return []
        rolls = [n for n, state in enumerate(self.game.states[:-1]) if state.is_chance]
        return self.lines_from(rolls[-1]) if rolls else []

    def roll_in_question(self) -> h.Node:
        """The roll that the choice at hand answers, and what has followed it."""
        lines = self._lines_in_question()
        return bool(lines) and h.div(".in-question", data_key="roll")[log(lines, "The roll")]

    def _is_untouched(self) -> bool:
        return self.game.notation == self.opening and not self.faces

    def prompt(self) -> h.Element:
        return table_view.prompt(self.state, self.is_finished(self.state))

    def to_do(self) -> h.Node:
        """The controls for whatever comes next."""
        played = len(self.game.steps)
        if self.ahead:
            length = played + len(self.ahead.split())
            return [self.hint_controls(), table_view.replay_controls(played, length)]
        has_begun = bool(played or self.faces) and not self._is_untouched()
        undo = has_begun and self.may_undo() and button("Undo", "undo", "quiet")
        if self.is_finished(self.state):
            return buttons(table_view.ways_on(self.state, self.full), self.sender() and SEND, undo)
        if self.opponent_to_act:
            thinking = h.span(".thinking", data_auto="opponent")["Your opponent is thinking…"]
            return buttons(thinking, undo)
        if not self.state.is_chance:
            return buttons(self.choosers_controls(), self.sender() and SEND, undo)
        if self.real_dice:
            return table_view.dice_tray(self.state.dice(), self.faces, self.spoilt, undo)
        return buttons(table_view.roll_button(self.state.dice()), undo)

    def choosers_controls(self) -> h.Node:
        return [self.roll_in_question(), self.choices(), self.hint_controls()]

    def _extras(self) -> h.Node:
        seats = seating_controls(self.current_options(), self.opponent, self.opponent_side)
        return h.div(".extras", data_key="extras")[
            controls(
                self.rolls_dice and table_view.dice_choice(self.real_dice),
                self.has_coach and toggle("Coach", "set:coach=", self.coach),
            ),
            self.offers_bots and seats and folded("Who plays", seats),
            table_view.whole_log(lines_since(self.game, 0)),
        ]

    def describe(self) -> str:
        return f"{self.state}\n{self.state.prompt()}"

    def announce(self, before: Panel) -> str:
        if isinstance(before, Table) and self.reviewed and before.reviewed != self.reviewed:
            return "" if self.steps_to_review() else "The coach's review is ready."
        if hint := self.hint():
            return hint.reason
        seen = len(before.game.steps) if isinstance(before, Table) else 0
        lines = self.lines_from(seen)
        if not (lines and self.state.is_over):  # the log ends with the result
            lines.append(self.state.prompt())
        return self.spoilt or " ".join(line.text for line in lines[-_MOST_ANNOUNCED:])
