"""A lesson on a board. The system's own `Board` takes the taps; this rolls, replies and judges."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Self

import htpy as h
from markupsafe import Markup

from gaolkit.core import Game, GaolkitError, MalformedInput, Step
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.controls.log import lines_since, log
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.courses import course_of, find_lesson
from gaolkit.panels.learn.exercise import Exercise, LessonChanged
from gaolkit.panels.learn.judging import played_on
from gaolkit.panels.learn.lessons import Task, Verdict
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table
from gaolkit.panels.registry import board
from gaolkit.panels.walk.pointing import control_for, directions, drawn, pointed
from gaolkit.panels.walk.script import Tap, tap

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

        def other(game: Game[Any]) -> Step:
            return task.roll(game) if game.state.is_chance else task.reply(game.state)

        judged = len(task.game.steps)
        return replace(self, table=played_on(table, judged, task.judge, task.side, other))

    # The hinted route.

    @property
    def most_hints(self) -> int:
        return super().most_hints + bool(self.task.route)

    @property
    def _shows_route(self) -> bool:
        return self.hints > len(self.task.hints) and bool(self.task.route) and not self.verdict

    def _followed(self) -> int | None:
        """How many of the route's taps lead here. None if the learner has left it."""
        tables = [stop.table for stop in along_route(self.lesson)[:-1]]
        return tables.index(self.table) if self.table in tables else None

    def hint(self) -> str:
        if not self._shows_route:
            return super().hint()
        followed = self._followed()
        views = [drawn(stop) for stop in along_route(self.lesson)[followed:]]
        return "Start again. " * (followed is None) + directions(_taps(self.task)[followed:], views)

    def expected_events(self) -> Sequence[str]:
        if self.verdict:
            return [] if self.verdict.passed else ["again"]
        followed = self._followed()
        return ["hint", "again" if followed is None else _taps(self.task)[followed].event]

    # Showing it.

    def view(self) -> h.Node:
        if not self._shows_route:
            return self._desk()
        html = str(self._desk())
        control = control_for(self.expected_events()[-1], html)
        return Markup(pointed(html, control) if control else html)

    def _desk(self) -> h.Element:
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
                layout.verdict_words(task.rule, verdict, task.why),
                buttons(button("Try again", "again", "primary")),
                passed=False,
            )
        return layout.card(
            h.p(".prompt")[self.table.state.prompt().text],
            layout.hint_given(self.hint()),
            buttons(
                self._shows_route and self._followed() is None and button("Start again", "again"),
                self.table.choices(),
                layout.hint_button(self.hints, self.most_hints),
            ),
            pinned=self != self.at(task),
        )

    def describe(self) -> str:
        end = along_route(self.lesson)[-1].verdict
        outcome = f"{layout.verdict_title(end)} {end.text}" if end else "No verdict."
        route = self.task.route and f"{self.task.route} → {outcome}\n"
        return f"{self.table.describe()}\n{route}{super().describe()}"

    def announce(self, before: Panel) -> str:
        if not isinstance(before, Attempt) or before.table == self.table:
            return super().announce(before)
        if not self.verdict:
            return self.table.announce(before.table)
        lines = lines_since(self.table.game, len(before.table.game.steps))
        return " ".join([*(line.text for line in lines), super().announce(before)])


def _taps(task: Task) -> list[Tap]:
    return [tap(event, "") for event in task.route.split()]


@cache
def along_route(lesson: str) -> tuple[Attempt, ...]:
    """A lesson at its start and after each tap of its route, for as long as those are allowed."""
    task = find_lesson(lesson)
    assert isinstance(task, Task)
    stops = [Attempt.at(task)]
    with suppress(GaolkitError):
        for each in _taps(task):
            after = stops[-1].handle(each.event)
            assert isinstance(after, Attempt)
            stops.append(after)
    return tuple(stops)
