"""A lesson that asks for a guess, and shows the working only afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

import htpy as h

from gaolkit.core import MalformedInput
from gaolkit.core.checks import whole
from gaolkit.core.words import percent
from gaolkit.panels.controls.charts import fraction
from gaolkit.panels.controls.inputs import button, buttons
from gaolkit.panels.learn import layout
from gaolkit.panels.learn.courses import find_lesson
from gaolkit.panels.learn.exercise import Exercise
from gaolkit.panels.learn.lessons import Answer, Question, Verdict


def written(answer: Answer) -> str:
    return percent(answer) if isinstance(answer, Fraction) else str(answer)


@dataclass(frozen=True, kw_only=True)
class Guess(Exercise, kind="learn.guess"):
    picked: int | None = None
    """The place of the learner's answer among those on offer."""

    def __post_init__(self) -> None:
        whole(self.picked or 0, "The answer", 0, len(self.question.answers) - 1)

    @property
    def question(self) -> Question:
        question = find_lesson(self.lesson)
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

    def on_guess(self, place: str) -> Self:
        return replace(self, picked=whole(place, "The answer", 0, len(self.question.answers) - 1))

    def expected_events(self) -> Sequence[str]:
        if self.verdict and self.verdict.passed:
            return ()
        return ["hint", *(f"guess:{place}" for place in range(len(self.question.answers)))]

    def view(self) -> h.Node:
        question, verdict = self.question, self.verdict
        head = layout.heading(question)
        if verdict and verdict.passed:
            working = h.div(".diagram")[(question.working or question.picture)()]
            return layout.desk(head, working, layout.passed_card(question, verdict))
        answers = (
            button(written(answer), f"guess:{place}", "answer", pressed=place == self.picked)
            for place, answer in enumerate(question.answers)
        )
        more = layout.hint_button(self.hints, self.most_hints)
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
        return "\n".join([f"Answer: {question.answer}", *wrong, super().describe()])
