"""Judges for lessons, and the aims that a teacher can set, which never depend on the dice."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from gaolkit.bots.plans import Plans, is_choosing, plan_in
from gaolkit.core import Game, MalformedInput, Side, Step
from gaolkit.panels.learn.script import Judge, Verdict
from gaolkit.puzzles.goal import Candidate, Goal


def turn_has_passed(game: Game[Any]) -> bool:
    """Whether the game is over, or White has chosen and Black is now to act."""
    has_chosen = any(state.to_act is Side.WHITE for state in game.states)
    return game.state.is_over or (has_chosen and game.state.to_act is Side.BLACK)


def achieve(
    is_met: Callable[[Any], object],
    done: str,
    missed: str,
    until: Callable[[Game[Any]], object] = turn_has_passed,
) -> Judge:
    """Passes at the first position that `is_met`, and fails if `until` holds before then."""

    def judge(game: Game[Any]) -> Verdict | None:
        if is_met(game.state):
            return Verdict(True, done)
        return Verdict(False, missed) if until(game) else None

    return judge


def win(game: Game[Any]) -> Verdict | None:
    """A judge that waits for the end of the game, and passes if White has won."""
    state = game.state
    return Verdict(state.winner is Side.WHITE, state.prompt().text) if state.is_over else None


def both(first: Judge, then: Judge) -> Judge:
    def judge(game: Game[Any]) -> Verdict | None:
        if not (opening := first(game)) or not opening.passed:
            return opening
        closing = then(game)
        return closing and Verdict(closing.passed, f"{opening.text} {closing.text}")

    return judge


class Aim(NamedTuple):
    words: str
    side: Side
    """The pupil's."""
    judge: Judge
    answer: tuple[Step, ...]
    """Steps that pass. While the pupil keeps to them, they give the dice and the replies."""


def _mover(start: Any) -> Side:
    side: Side | None = start.to_act
    if side is None:
        raise MalformedInput("This position does not say who is to act. Choose a side first.")
    return side


def _square(start: Any, name: str) -> str:
    if not name:
        raise MalformedInput("Type the goal's square.")
    square: str = start.setup.board.square(name)
    return square


def reach(start: Any, name: str, plans: Plans, figures_on: Callable[[Any, Side, str], int]) -> Aim:
    """Move any figure onto a square in this activation."""
    side, square = _mover(start), _square(start, name)

    def arrives(before: Any, after: Any) -> bool:
        return figures_on(after, side, square) > figures_on(before, side, square)

    ways = [steps for steps, end in plans if arrives(start, end)]
    if not ways:
        raise MalformedInput(f"None of {side}'s figures can reach {square} in this activation.")

    def judge(game: Game[Any]) -> Verdict | None:
        # A figure that the dice put there does not count.
        if game.steps and game.states[-2].to_act is side and arrives(*game.states[-2:]):
            return Verdict(True, f"You reached {square}.")
        is_over = game.steps and _activation_is_over(game.state)
        return Verdict(False, f"You did not reach {square}.") if is_over else None

    return Aim(f"Get a figure to {square}.", side, judge, min(ways, key=len))


def _activation_is_over(state: Any) -> bool:
    return bool(state.is_over or is_choosing(state))


def compared(goal: Goal[Any], plan: Candidate, best: Candidate, exact: bool = True) -> Verdict:
    """Any plan that is worth as much as the best passes."""
    passed = plan.worth >= best.worth
    rest = "None is better." if passed else f"The best has {goal.figure(best.worth, exact)}."
    return Verdict(passed, f"{goal.said(plan.worth, goal.figure(plan.worth, exact))} {rest}")


def best_plan(goal: Goal[Any], start: Any) -> Aim:
    """Make the plan that is worth most. It is judged before any die is rolled."""
    side, best = _mover(start), goal.ranked(start)[0]

    def judge(game: Game[Any]) -> Verdict | None:
        plan = plan_in(game)
        return compared(goal, goal.valued(plan), best) if plan else None

    return Aim(goal.question, side, judge, best.steps)


class BestAttack(Goal[Any]):
    """A game extends this with the `worth` of an attack on `square` that is about to be rolled."""

    def __init__(self, start: Any, name: str) -> None:
        side, self.square = _mover(start), _square(start, name)
        self.question = f"Make the best attack on the enemy on {self.square}."
        if not self.ranked(start)[0].worth:
            raise MalformedInput(f"{side} can attack no enemy on {self.square} in this activation.")

    def said(self, worth: Fraction, figure: str) -> str:
        if not worth:
            return f"That does nothing to the enemy on {self.square}."
        if self.is_chance:
            return f"That attack has a chance of {figure}."
        return super().said(worth, figure)


def as_solved(start: Any, solution: Game[Any] | None) -> Aim:
    """Make the teacher's choices, or any others that come to the same."""
    if solution is None:
        raise MalformedInput("Play the solution on the board, and then keep it.")
    if solution.start != start:
        raise MalformedInput("The position has changed since the solution. Play it again.")
    before = enumerate(solution.states[:-1], 1)
    choices = [(n, s.to_act) for n, s in before if not s.is_chance and len(s.actions()) > 1]
    if not choices:
        raise MalformedInput("A solution needs at least one choice.")
    side = choices[0][1]
    line = solution.rewound(max(length for length, chooser in choices if chooser is side))

    def landmarks(game: Game[Any]) -> list[Any]:
        """Every roll, reply and new activation. Between them the route is free."""
        return [s for s in game.states if s.to_act is not side or _activation_is_over(s)]

    wanted = landmarks(line)

    def judge(game: Game[Any]) -> Verdict | None:
        met = landmarks(game)
        if met != wanted[: len(met)]:
            return Verdict(False, "That is not the solution.")
        is_there = met == wanted and game.state == line.state
        return Verdict(True, "That is the solution.") if is_there else None

    return Aim("", side, judge, line.steps)
