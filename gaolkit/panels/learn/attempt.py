"""A lesson on a board."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

import htpy as h

from gaolkit.core.fields import Between
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.exercise import Exercise, LessonChanged
from gaolkit.panels.learn.lessons import Task, course_of, find_lesson
from gaolkit.panels.learn.script import Script, Verdict
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table


@dataclass(frozen=True, kw_only=True)
class Attempt(Exercise, kind="learn.attempt"):
    lesson: str
    hints: Annotated[int, Between(0, 9)] = 0
    """How many hints have been asked for."""
    table: Table[Any]

    def __post_init__(self) -> None:
        task, game = course_of(self.lesson).lessons.get(self.lesson), self.table.game
        if not isinstance(task, Task) or game.rewound(len(task.game.steps)) != self.task.game:
            raise LessonChanged(replace(self.table, real_dice=False, faces=()))

    @property
    def task(self) -> Task:
        return self._under(self.current_options())

    def _under(self, options: BaseOptions) -> Task:
        printed = find_lesson(self.lesson)
        assert isinstance(printed, Task)
        return printed if options == printed.start.options else printed.under(options)

    def script_under(self, options: BaseOptions) -> Script:
        return self._under(options).script

    @property
    def script(self) -> Script:
        return self.task.script

    def admits(self, other: Panel) -> bool:
        return self.task.admits(other)

    def heading(self) -> h.Node:
        return layout.heading(self.task)

    def ways_on(self, verdict: Verdict) -> h.Node:
        return layout.next_lesson(self.task) if verdict.passed else super().ways_on(verdict)

    def describe(self) -> str:
        task, end = self.task, self.script.moments[-1].panel
        assert isinstance(end, Table)
        route = task.route and f"{task.route} → {task.judge(end.game) or 'No verdict.'}\n"
        return f"{self.table.describe()}\n{route}{task.in_words(self.verdict)}"
