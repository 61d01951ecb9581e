"""What the phases of a battle share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from gaolkit.ghosts.engine.position import Position
from gaolkit.ghosts.engine.stacks import Stack, minus, plus
from gaolkit.ghosts.engine.steps import Chance, Step, Take
from gaolkit.kit import rules
from gaolkit.kit.rules import IllegalStep, Roll, Side, faces_of


class Phase(rules.Phase[Position, Step]):
    """Unless it says otherwise, the player whose turn it is makes a choice."""

    __slots__ = ()

    def to_act(self, state: Position) -> Side | None:
        return None if self.is_chance or self.is_over else state.active

    def read(self, state: Position, faces: tuple[int, ...]) -> Chance:
        """The step that real dice stand for."""
        return Roll(faces)

    def step_for(self, state: Position, faces: Sequence[int]) -> Chance:
        self.chances(state)
        sizes = [die.sides for die in self.dice(state)]
        if len(faces) != len(sizes):
            raise IllegalStep(self.rule, f"This roll takes {len(sizes)} D6, not {len(faces)}.")
        return self.read(state, faces_of(Roll(tuple(faces)), sizes, self.rule))

    def out_of_turn(self, state: Position) -> IllegalStep:
        """The refusal of a step that belongs to another phase."""
        return IllegalStep(self.rule, state.prompt().text)


def takes(waiting: Stack, held: Stack) -> list[Take]:
    """The ways to single more figures out."""
    left = Counter(minus(waiting, held))
    return [Take(figure, n + 1) for figure, most in left.items() for n in range(most)]


def taken(waiting: Stack, held: Stack, step: Take, rule: str) -> Stack:
    most = minus(waiting, held).count(step.figure)
    if type(step.count) is not int or not 1 <= step.count <= most:
        raise IllegalStep(rule, f"There are {most} of those figures to take, not {step.count}.")
    return plus(held, [step.figure] * step.count)
