"""A lesson that asks for a guess, and shows the working only afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Self

import htpy as h

from gaolkit.core import MalformedInput
from gaolkit.core.checks import instance, whole
from gaolkit.core.fields import Between
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.text.words import percent
from gaolkit.panels.controls.charts import fraction
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.lessons import Answer, Question, find_lesson
from gaolkit.panels.learn.script import Verdict
from gaolkit.panels.panel import Panel
from gaolkit.systems.registry import system_named


def written(answer: Answer) -> str:
    return percent(answer) if isinstance(answer, Fraction) else str(answer)


@dataclass(frozen=True, kw_only=True)
class Guess(Panel, kind="learn.guess"):
    lesson: str
    hints: Annotated[int, Between(0, 9)] = 0
    """How many hints have been asked for."""
    picked: int | None = None
    """The place of the learner's answer among those on offer."""
    options: BaseOptions | None = None
    """An edition's rules that it is asked under."""

    def __post_init__(self) -> None:
        if self.options:
            instance(self.options, system_named(find_lesson(self.lesson).system).options)
        whole(self.picked or 0, "The answer", 0, len(self.question.answers) - 1)
        if self.question.as_printed:
            raise MalformedInput("This question holds only under the printed rules.")

    @property
    def question(self) -> Question:
        question = find_lesson(self.lesson, self.options)
        if not isinstance(question, Question):
            raise MalformedInput("That lesson is not a question.")
        return question

    @property
    def verdict(self) -> Verdict | None:
        if self.picked is None:
            return None
        question = self.question
        answer = question.answers[self.picked]
        if answer != question.answer:
            return Verdict(False, question.decoys[answer])
        exactly = isinstance(answer, Fraction) and fraction(answer)
        return Verdict(True, f"{written(answer)}{f', or exactly {exactly}' if exactly else ''}.")

    @property
    def is_passed(self) -> bool:
        return bool(self.verdict and self.verdict.passed)

    def current_options(self) -> BaseOptions:
        return self.options or system_named(self.question.system).options()

    def system_name(self) -> str:
        return self.question.system

    def admits(self, other: Panel) -> bool:
        return self.question.admits(other)

    def hint(self) -> str:
        return ("", *self.question.hints[: self.hints])[-1]

    def on_hint(self, _: str) -> Self:
        return replace(self, hints=min(self.hints + 1, len(self.question.hints)))

    def on_guess(self, place: str) -> Self:
        return replace(self, picked=whole(place, "The answer", 0, len(self.question.answers) - 1))

    def expected_events(self) -> Sequence[str]:
        if self.is_passed:
            return ()
        return ["hint", *(f"guess:{place}" for place in range(len(self.question.answers)))]

    def view(self) -> h.Node:
        question, verdict = self.question, self.verdict
        head = layout.heading(question)
        if verdict and verdict.passed:
            working = h.div(".diagram")[(question.working or question.picture)()]
            words = layout.verdict_words(question.rule, verdict, question.why)
            way_on = buttons(layout.next_lesson(question))
            return layout.desk(head, working, layout.card(words, way_on, passed=True))
        answers = (
            button(written(answer), f"guess:{place}", "answer", pressed=place == self.picked)
            for place, answer in enumerate(question.answers)
        )
        more = layout.hint_button(self.hints, len(question.hints))
        card = layout.card(
            verdict and layout.verdict_words(question.rule, verdict, "Pick again."),
            layout.hint_given(self.hint()),
            h.div(data_key="answers")[buttons(answers, more)],
            passed=False if verdict else None,
            pinned=bool(verdict or self.hints),
        )
        return layout.desk(head, h.div(".diagram")[question.picture()], card)

    def describe(self) -> str:
        question = self.question
        wrong = [f"Not {answer}: {slip}" for answer, slip in question.decoys.items()]
        return "\n".join([f"Answer: {question.answer}", *wrong, question.in_words(self.verdict)])

    def announce(self, before: Panel) -> str:
        if isinstance(before, Guess) and self.hints > before.hints:
            return self.hint()
        return str(self.verdict or self.question.goal)
