"""A teacher's problem: the board on which a pupil solves it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import htpy as h

from gaolkit.core import Game, MalformedInput, Side
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.learn import goals, layout
from gaolkit.panels.learn.exercise import Exercise
from gaolkit.panels.learn.script import Script, Verdict, board_for
from gaolkit.panels.learn.setter import Setter, answer_lines
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.registry import board

_EDIT = button("Edit this problem", "edit:set", "quiet")


def _script(setter: Setter, aim: goals.Aim | None) -> Script:
    hints = (setter.hint,) if setter.hint else ()
    if not aim:
        start = replace(board(setter.state), **setter.seating("")).settled()
        return Script(start=start, hints=hints)
    start, answer = board_for(Game(setter.state), real_dice=True), Game(setter.state, aim.answer)
    script = Script(start=start, game=answer, judge=aim.judge, side=aim.side, hints=hints)
    return replace(script, start=script.played_on(start, 0))


@dataclass(frozen=True)
class Problem(Exercise, kind="learn.problem"):
    """With a goal it is judged as a lesson is. Without one it is a game to play on."""

    setter: Setter
    playing: Table[Any]
    hinted: bool = False
    revealed: bool = False
    previewed: bool = False
    """Whether it is the teacher who is trying it."""

    kept = True
    background = ("review",)

    @classmethod
    def of(cls, setter: Setter) -> Self:
        return cls(setter, _script(setter, setter.checked_aim[0]).board)

    def __post_init__(self) -> None:
        if self.playing.system != self.setter.system_name():
            raise MalformedInput("That game belongs to another system.")

    @property
    def aim(self) -> goals.Aim | None:
        return self.setter.checked_aim[0] if self.playing.game.start == self.setter.state else None

    @cached_property
    def script(self) -> Script:
        return _script(self.setter, self.aim)

    @property
    def board(self) -> Table[Any]:
        return self.playing

    def with_board(self, board: Table[Any]) -> Self:
        return replace(self, playing=board)

    @property
    def hints_given(self) -> int:
        return self.hinted

    def on_hint(self, _: str) -> Self:
        return replace(self, hinted=True)

    def on_reveal(self, _: str) -> Self:
        return replace(self, revealed=True)

    def _may_edit(self) -> bool:
        """The editor shows the answer, so a pupil gets there only once they know it."""
        is_solved = bool(self.verdict and self.verdict.passed)
        return not self.aim or self.previewed or self.revealed or is_solved

    def on_edit(self, _: str) -> Panel:
        return self.setter

    # Keeping it.

    def bot_seat(self) -> tuple[str, Side] | None:
        return self.playing.bot_seat()

    def summary(self, start: Panel) -> str:
        return f"{self._question() or 'A problem:'} {self.playing.summary(start)}"

    def for_link(self) -> Self:
        return replace(self, previewed=False)

    def reset_to(self, start: Panel) -> Panel:
        return self.with_board(replace(self.of(self.setter).playing, seed=self.playing.seed))

    # Showing it.

    def _question(self) -> str:
        return " ".join(filter(None, [self.setter.task, self.aim.words if self.aim else ""]))

    def heading(self) -> h.Node:
        task, words = self.setter.task, self.aim.words if self.aim else ""
        return h.div(".lesson-head")[
            task and h.p(".task", data_key="task")[task], words and h.p(".goal")[words]
        ]

    def view(self) -> h.Node:
        if self.aim:
            return super().view()
        hint = layout.hint_given(self.hint())
        return [self.heading(), self.playing.view(), hint, buttons(self._hint_button(), _EDIT)]

    def _hint_button(self) -> h.Node:
        return layout.hint_button(self.hints_given, self.most_hints)

    def ways_on(self, verdict: Verdict) -> h.Node:
        reveal = button("Show the answer", "reveal", "quiet")
        is_stuck = not (verdict.passed or self.revealed)
        return [super().ways_on(verdict), is_stuck and [self._hint_button(), reveal]]

    def aside(self) -> h.Node:
        if self.revealed and self.aim:
            answer = answer_lines(self.setter.state, self.aim.answer)
            return [h.div[h.p[h.b["The answer"]], answer], buttons(_EDIT)]
        return [super().aside(), self._may_edit() and buttons(_EDIT)]

    def describe(self) -> str:
        lines = [self.playing.describe(), self._question(), self.verdict]
        return "\n".join(str(line) for line in lines if line)

    def announce(self, before: Panel) -> str:
        if not isinstance(before, Problem) or before.setter != self.setter:
            return f"{self._question()} {self.playing.state.prompt().text}"
        if self.revealed and not before.revealed and self.script.game:
            return " ".join(line.text for line in self.script.game.log())
        return super().announce(before)
