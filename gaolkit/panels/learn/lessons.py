"""What a lesson is made of. `attempt` and `guess` are its panels."""

from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

import htpy as h

from gaolkit.core import Game, MalformedInput, Side, Step
from gaolkit.core.checks import one_of
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.edition.replaying import Replayable, changes_any, story, under
from gaolkit.panels.learn.script import Judge, Script, Verdict, board_for, first_choice, tap
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.systems.registry import system_named

Options = TypeVar("Options", bound=BaseOptions)
Answer: TypeAlias = Fraction | int | str
"""A `Fraction` is a chance."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson(Replayable):
    id: str
    """"<system>-<name>". Readers' progress is stored under it, so it never changes."""
    title: str
    rule: str
    idea: str
    """The one thing that it teaches."""
    goal: str
    why: str
    """The explanation that follows an answer."""
    hints: tuple[str, ...] = ()
    assumes: str = ""
    """The options whose printed values its words rest on, besides those of its rule."""
    write: Callable[[Any], Any] | None = None
    """Writes it for other options, as `written_for` arranges."""

    @property
    def system(self) -> str:
        return self.id.partition("-")[0]

    def replayed(self, house: BaseOptions) -> Self | None:
        # Its idea restates its rule, so it survives no new reading, nor a number it cannot take.
        about = house.catalogue()
        stated = [n for n in house.of_rule(self.rule) if not (self.write and about[n].is_number)]
        if changes_any(house, [*stated, *self.assumes.split()]):
            return None
        written: Self = self.write(house) if self.write else self
        return written._proved(self, house)

    @abstractmethod
    def _proved(self, printed: Any, house: BaseOptions) -> Self | None:
        """This wording of a printed lesson under house rules, if it still teaches the same."""

    def admits(self, panel: Panel) -> bool:
        """Whether a link may put a panel in its place: this lesson, or any board of its game."""
        if isinstance(panel, Table):
            return panel.system == self.system
        return getattr(panel, "lesson", None) == self.id

    def in_words(self, verdict: Verdict | None) -> str:
        lines = [self.title, self.idea, self.goal, *self.hints, self.why]
        return "\n".join([*lines, str(verdict)] if verdict else lines)


@dataclass(frozen=True, kw_only=True, eq=False)
class Task(Lesson):
    """Something to do on a board."""

    start: Any
    opening: str = ""
    """Steps that are already played when the learner arrives."""
    judge: Judge
    route: str = ""
    """Events that pass it, such as "e3 f4 step:stop". They make its last hint."""
    dice: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    """The faces that dice show, in order, by their label. The last repeats; the default is 1."""
    reply: Callable[[Any], Step] = first_choice
    """What the other side does when it has a choice."""
    side: Side = Side.WHITE

    @cached_property
    def game(self) -> Game[Any]:
        """Played on demand, so that a rule that breaks one opening spares the other lessons."""
        return Game(self.start, self.opening)

    @cached_property
    def script(self) -> Script:
        return Script(
            start=board_for(self.game, real_dice=True),
            route=tuple(map(tap, self.route.split())),
            judge=self.judge,
            dice=self._faces,
            reply=self.reply,
            side=self.side,
            hints=self.hints,
            rule=self.rule,
            why=self.why,
        )

    def _proved(self, printed: Task, house: BaseOptions) -> Self | None:
        task = replace(self, start=under(board_for(Game(self.start)), house).game.start)
        if not self.route:
            return None if house.changes() else task
        was, now = (each.script.moments[-1].panel.shown_game() for each in (printed, task))
        verdict = now and task.judge(now)
        return task if verdict and verdict.passed and story(now) == story(was) else None

    def _faces(self, game: Game[Any]) -> list[int]:
        if len(game.steps) < len(self.game.steps):
            return []
        earlier = game.states[len(self.game.steps) : -1]
        rolled = Counter(die.label for state in earlier if state.is_chance for die in state.dice())
        faces = []
        for die in game.state.dice():
            listed = self.dice.get(die.label, (1,))
            faces.append(min(listed[min(rolled[die.label], len(listed) - 1)], die.sides))
            rolled[die.label] += 1
        return faces


@dataclass(frozen=True, kw_only=True, eq=False)
class Question(Lesson):
    """Something to guess before it is shown. `goal` asks it."""

    picture: Callable[[], h.Node]
    answer: Answer
    decoys: Mapping[Answer, str]
    """Each wrong answer, with the slip that leads to it."""
    working: Callable[[], h.Node] | None = None
    """Takes the place of the picture once the answer is right."""

    @property
    def answers(self) -> list[Answer]:
        every: list[Any] = [self.answer, *self.decoys]
        return sorted(every)

    def _proved(self, printed: Question, house: BaseOptions) -> Self | None:
        """No slip may give the right answer, or fall on the other side of it."""
        self.picture()  # which may not fit the board
        was, now = ((len({*q.answers}), q.answers.index(q.answer)) for q in (printed, self))
        return self if was == now and (printed.write or not house.changes()) else None


def written_for(
    printed: Options, *lessons: Lesson | Callable[[Options], Lesson]
) -> tuple[Lesson, ...]:
    """A stage's lessons. One that is a function of the options takes an edition's numbers."""
    return tuple(replace(each(printed), write=each) if callable(each) else each for each in lessons)


class Stage(NamedTuple):
    """The lessons that share a heading."""

    title: str
    page: str
    lessons: tuple[Lesson, ...]


class Course(NamedTuple):
    stages: tuple[Stage, ...]
    onward: tuple[str, str] | None = None
    """The words and the page of the link that follows the last lesson."""

    @property
    def lessons(self) -> dict[str, Lesson]:
        return {lesson.id: lesson for stage in self.stages for lesson in stage.lessons}

    def number(self, lesson_id: str) -> int:
        return list(self.lessons).index(lesson_id) + 1

    def address(self, lesson_id: str) -> str:
        """Where a lesson stands, from the root of the book."""
        pages = {lesson.id: stage.page for stage in self.stages for lesson in stage.lessons}
        return f"{pages[lesson_id]}.html#{lesson_id}"


def course(system: str) -> Course:
    known = system_named(system)
    if not known.lessons:
        raise MalformedInput(f"{known.title} has no lessons.")
    return known.lessons


def course_of(lesson_id: str) -> Course:
    return course(lesson_id.partition("-")[0])


def find_lesson(lesson_id: str, house: BaseOptions | None = None) -> Lesson:
    return one_of(lesson_id, "a lesson", course_of(lesson_id).lessons).under(house)
