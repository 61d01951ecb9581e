"""The form with which a teacher makes a position into a problem."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

import htpy as h

from gaolkit.bots.plans import Plans, every_plan
from gaolkit.core import Game, GaolkitError, MalformedInput, Side, Step
from gaolkit.core.checks import one_of, plain_name
from gaolkit.panels.controls.inputs import (
    button,
    buttons,
    choice,
    controls,
    folded,
    labelled,
    text_field,
)
from gaolkit.panels.controls.log import log
from gaolkit.panels.learn import goals
from gaolkit.panels.play.lobby import Lobby
from gaolkit.panels.saving.contents import Contents, game_contents

LONGEST_TASK = 400
_ON_A_SQUARE = ("reach", "attack")


def _sentences(text: str, what: str) -> str:
    words = text.split()
    if len(" ".join(words)) > LONGEST_TASK:
        raise MalformedInput(f"{what} can be at most {LONGEST_TASK} characters long.")
    return " ".join(plain_name(word, "A word") for word in words)


@dataclass(frozen=True, kw_only=True)
class Setter(Lobby):
    """The part of a position editor that makes its position into a problem."""

    task: str = ""
    """The question that the teacher asks."""
    goal: str = ""
    goal_square: str = ""
    solution: Game[Any] | None = None
    hint: str = ""

    goal_names: ClassVar[Mapping[str, str]] = {
        "": "None",
        "solution": "My solution",
        "attack": "Best attack",
        "reach": "Reach a square",
    }
    best_attack: ClassVar[type[goals.BestAttack]]

    def __post_init__(self) -> None:
        if self.goal:
            one_of(self.goal, "a goal", self.goal_names)

    @property
    @abstractmethod
    def state(self) -> Any:
        """The position, which the engine has checked."""

    def plans(self) -> Plans:
        """Enough of the position's plans to reach each square that can be reached."""
        return every_plan(self.state)

    def figures_on(self, state: Any, side: Side, square: str) -> int:
        return sum(state.places[figure] == square for figure in state.setup.members[side])

    def aim(self) -> goals.Aim:
        """What the goal asks in this position. It refuses one that cannot be met."""
        if self.goal == "reach":
            return goals.reach(self.state, self.goal_square, self.plans(), self.figures_on)
        if self.goal == "attack":
            return goals.best_plan(self.best_attack(self.state, self.goal_square), self.state)
        return goals.as_solved(self.state, self.solution)

    @cached_property
    def checked_aim(self) -> tuple[goals.Aim | None, str]:
        """The aim, or else why the goal gives no verdict."""
        try:
            return self.aim() if self.goal else None, ""
        except GaolkitError as error:
            return None, str(error)

    @property
    def is_problem(self) -> bool:
        return bool(self.task or self.goal)

    def on_task(self, text: str) -> Self:
        return replace(self, task=_sentences(text, "A problem"))

    def on_hint(self, text: str) -> Self:
        return replace(self, hint=_sentences(text, "A hint"))

    def on_goal(self, name: str) -> Self:
        return replace(self, goal=name)

    def on_goal_square(self, name: str) -> Self:
        return replace(self, goal_square=name.strip() and self.state.setup.board.square(name))

    def contents(self) -> Contents:
        """A game that has been kept as the solution is not lost."""
        kept = game_contents(self.solution, "", lambda *_: 1, False) if self.solution else {}
        return kept | super().contents()

    def problem_controls(self) -> h.Node:
        aim, fault = self.checked_aim
        square = text_field("The goal's square", "goal_square:", self.goal_square, "e4")
        return h.div(".problem-form", data_key="problem")[
            labelled(
                "Set a problem, and send it with Link",
                text_field("The problem", "task:", self.task, "White to play. Who should attack?"),
            ),
            self.is_problem
            and [
                controls(
                    choice("Goal", "goal:", self.goal, self.goal_names),
                    self.goal in _ON_A_SQUARE and labelled("Square", square),
                ),
                fault and h.p(".small.fault")[f"Answers cannot be marked yet. {fault}"],
                aim and folded("What passes", answer_lines(self.state, aim.answer)),
                labelled("A hint, if you like", text_field("The hint", "hint:", self.hint)),
                buttons(
                    self.goal == "solution" and button("Play the solution", "play:", random=True),
                    button("Try it as the pupil", "pose"),
                ),
            ],
        ]


def answer_lines(start: Any, steps: Sequence[Step]) -> h.Node:
    return log(Game(start, steps).log(), "The answer")
