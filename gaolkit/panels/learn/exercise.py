"""What the panels of all lessons share: which lesson it is, its hints and its verdict."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from gaolkit.core import MalformedInput
from gaolkit.panels.fields import Between
from gaolkit.panels.learn.courses import find_lesson
from gaolkit.panels.learn.layout import verdict_title
from gaolkit.panels.learn.lessons import Verdict
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table


class LessonChanged(MalformedInput):
    """A stored board no longer fits its lesson. It is still a game, and opens as a plain one."""

    def __init__(self, table: Table[Any]) -> None:
        super().__init__("That is not the position of this lesson.")
        self.table = replace(table, full=True)


def is_board_of(system: str, panel: Panel) -> bool:
    return isinstance(panel, Table) and panel.system == system


@dataclass(frozen=True, kw_only=True)
class Exercise(Panel):
    lesson: str
    hints: Annotated[int, Between(0, 9)] = 0
    """How many hints have been asked for."""

    @property
    @abstractmethod
    def verdict(self) -> Verdict | None:
        """None for as long as the learner has not answered."""

    def system_name(self) -> str:
        return self.lesson.partition("-")[0]

    def admits(self, other: Panel) -> bool:
        is_same = isinstance(other, Exercise) and other.lesson == self.lesson
        return is_same or is_board_of(self.system_name(), other)

    @property
    def most_hints(self) -> int:
        return len(find_lesson(self.lesson).hints)

    def hint(self) -> str:
        """The latest that has been asked for, if any."""
        return "".join(find_lesson(self.lesson).hints[: self.hints][-1:])

    def on_hint(self, _: str) -> Self:
        return replace(self, hints=min(self.hints + 1, self.most_hints))

    def handle(self, event: str) -> Panel:
        if self.verdict and self.verdict.passed:
            raise MalformedInput("You have passed this one. Reset it to try another way.")
        return super().handle(event)

    def describe(self) -> str:
        lesson, verdict = find_lesson(self.lesson), self.verdict
        lines = [lesson.title, lesson.idea, lesson.goal, *lesson.hints, lesson.why]
        return "\n".join([*lines, f"{verdict_title(verdict)} {verdict.text}"] if verdict else lines)

    def announce(self, before: Panel) -> str:
        lesson = find_lesson(self.lesson)
        if isinstance(before, Exercise) and self.hints > before.hints:
            return self.hint()
        if verdict := self.verdict:
            return f"{verdict_title(verdict)} {verdict.text}"
        return lesson.goal
