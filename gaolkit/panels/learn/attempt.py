"""A lesson on a board. The system's own `Board` takes the taps; this rolls, replies and judges."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import htpy as h

from gaolkit.core import MalformedInput
from gaolkit.panels.controls import button, buttons
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.courses import course_of, find_lesson
from gaolkit.panels.learn.exercise import Exercise, LessonChanged
from gaolkit.panels.learn.lessons import Task, Verdict
from gaolkit.panels.log import lines_since, log
from gaolkit.panels.panel import Panel
from gaolkit.panels.registry import board
from gaolkit.panels.table import Table

_MOST_LINES = 8


@dataclass(frozen=True, kw_only=True)
class Attempt(Exercise, kind="learn.attempt"):
    table: Table[Any]

    @classmethod
    def at(cls, task: Task) -> Self:
        # A table that expects real dice stops at every roll, which leaves the dice to the lesson.
        return cls(lesson=task.id, table=replace(board(task.game), real_dice=True, full=False))

    def __post_init__(self) -> None:
        task, game = course_of(self.lesson).lessons.get(self.lesson), self.table.game
        if not isinstance(task, Task) or game.rewound(len(task.game.steps)) != task.game:
            raise LessonChanged(replace(self.table, real_dice=False, faces=()))

    @property
    def task(self) -> Task:
        task = find_lesson(self.lesson)
        if not isinstance(task, Task):
            raise MalformedInput("That lesson is not played on a board.")
        return task

    @cached_property
    def verdict(self) -> Verdict | None:
        return self.task.judge(self.table.game)

    def handle(self, event: str) -> Panel:
        if event in ("hint", "again") or (self.verdict and self.verdict.passed):
            return super().handle(event)
        if self.verdict:
            raise MalformedInput("This try is over. Press “Try again”.")
        table = self.table.handle(event)
        return self._answered(table) if isinstance(table, Table) else self

    def on_again(self, _: str) -> Self:
        return replace(self.at(self.task), hints=self.hints)

    def _answered(self, table: Table[Any]) -> Self:
        task = self.task
        judged = len(task.game.steps)
        while True:
            # A table plays forced steps by itself, so it may have run on past the verdict.
            game, state = table.game, table.state
            for length in range(judged + 1, len(game.steps) + 1):
                if task.judge(game.rewound(length)):
                    return replace(self, table=table.showing(game.rewound(length)))
            if state.is_over or state.to_act is task.side:
                return replace(self, table=table)
            judged = len(game.steps)
            table = table.play(task.roll(game) if state.is_chance else task.reply(state))

    def view(self) -> h.Node:
        task, table = self.task, self.table
        lines = lines_since(table.game, max(len(task.game.steps) - 1, 0))[-_MOST_LINES:]
        return layout.desk(
            layout.heading(task),
            table.picture(live=not self.verdict),
            self._card(),
            not self.verdict and table.notes(),
            h.div(data_key="recent")[log(lines, "What just happened")],
        )

    def _card(self) -> h.Element:
        task, verdict = self.task, self.verdict
        if verdict and verdict.passed:
            return layout.passed_card(task, verdict)
        if verdict:
            return layout.card(
                layout.verdict_words(task, verdict, task.why),
                buttons(button("Try again", "again", "primary")),
                passed=False,
            )
        return layout.card(
            h.p(".prompt")[self.table.state.prompt().text],
            layout.hints_given(task, self.hints),
            buttons(self.table.choices(), layout.hint_button(task, self.hints)),
            pinned=self != self.at(task),
        )

    def describe(self) -> str:
        return f"{self.table.describe()}\n{super().describe()}"

    def announce(self, before: Panel) -> str:
        if not isinstance(before, Attempt) or before.table == self.table:
            return super().announce(before)
        if not self.verdict:
            return self.table.announce(before.table)
        lines = lines_since(self.table.game, len(before.table.game.steps))
        return " ".join([*(line.text for line in lines), super().announce(before)])
