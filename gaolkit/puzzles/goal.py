"""Goals that have an exact answer. Puzzles and a teacher's problems are both judged by them."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from gaolkit.bots.plans import Plans, every_plan
from gaolkit.core import Game, GameState, Side
from gaolkit.core.text.words import percent
from gaolkit.puzzles.solver import Valuer, Worth, solver

S = TypeVar("S", bound=GameState)

_LONGEST_DENOMINATOR = 10**9


class Candidate(NamedTuple):
    """A plan, with what it is worth under a goal."""

    start: Any
    steps: tuple[Any, ...]
    end: Any
    worth: Fraction

    @property
    def game(self) -> Game[Any]:
        return Game(self.start, self.steps)


Lures: TypeAlias = Iterator[tuple[str, Candidate | None]]


def first(ranked: Iterable[Candidate], fits: Callable[[Candidate], object]) -> Candidate | None:
    """The best plan of some sort, so that a temptation is judged in its best form."""
    return next(filter(fits, ranked), None)


class Goal(Generic[S]):
    """A subclass gives `title`, `question`, `measure` and `worth`, and may override the rest."""

    title: str
    question: str
    measure: str
    """Follows a plan's figure: "to slay" for a chance, and "kills" for an average."""
    is_chance = True
    """Whether `worth` is a chance, or else a number to average."""
    clear = Fraction(1, 20)
    """A puzzle's best plan leads any worse one by this, and its tempting plan by twice this."""
    hardness = 0.0
    """What it adds to a puzzle's difficulty, in bits."""

    def worth(self, start: S, state: S) -> Worth | None:
        """What a later position is worth to the player who chose at `start`. None plays on."""
        raise NotImplementedError

    def fits(self, start: S) -> bool:
        """Whether the question can be asked here."""
        return True

    def plans(self, start: S) -> Plans:
        """At least one plan for each position that a plan can leave."""
        return every_plan(start)

    def valuer(self, start: S) -> Valuer:
        """What the end of each plan is worth, if both sides choose well from there."""
        assert start.to_act is not None
        return solver(start.to_act, partial(self.worth, start), self.is_chance)

    def shares(self, plan: Candidate) -> Mapping[str, Fraction]:
        """The figures that a verdict gives for a plan."""
        return {self.measure: plan.worth}

    # What makes a position a puzzle.

    def idea(self, plan: Candidate) -> Hashable:
        """Plans that differ only in their route are one idea. A puzzle has one best idea."""
        return str(plan.steps[-1])

    def lures(self, ranked: Sequence[Candidate]) -> Lures:
        """Plans that could tempt a player, by name. What the bot played is tried after these."""
        return iter(())

    def rule(self, best: Candidate, tempting: Candidate) -> str | None:
        """The rule that decides between the best plan and any worse one. None if no one does."""
        return best.game.log()[-1].rule

    # What follows from those.

    def ranked(self, start: S) -> list[Candidate]:
        """Every plan, best first. Among equals the shortest is first, as the easiest to follow."""
        value = self.valuer(start)
        found = [Candidate(start, *plan, Fraction(value(plan[1]))) for plan in self.plans(start)]
        return sorted(found, key=lambda plan: (-plan.worth, len(plan.steps)))

    def valued(self, plan: Game[S]) -> Candidate:
        worth = Fraction(self.valuer(plan.start)(plan.state))
        return Candidate(plan.start, plan.steps, plan.state, worth)

    def figure(self, worth: Fraction, exact: bool = True) -> str:
        """Such as "63% (5/8)" or "1.25 (5/4)", or without its fraction."""
        rounded = percent(worth) if self.is_chance else f"{float(worth):.2f}".removesuffix(".00")
        is_short = exact and 1 < worth.denominator < _LONGEST_DENOMINATOR
        return (f"{rounded} ({worth})" if is_short else rounded).replace("-", "−")

    def said(self, worth: Fraction, figure: str) -> str:
        """What the reader's plan came to."""
        if self.is_chance:
            return f"Your plan's chance {self.measure} is {figure}."
        return f"Your plan averages {figure} {self.measure}."


class Win(Goal[S]):
    """Play on to the end of the game, which is within reach only in its last turns."""

    title = "The ending"
    question = "Play the plan with the best chances. A draw counts as half a win."
    measure = "chances"
    hardness = 2.0

    def worth(self, start: S, state: S) -> Worth | None:
        if not state.is_over:
            return None
        return Fraction(1, 2) if state.winner is None else state.winner is start.to_act

    def said(self, worth: Fraction, figure: str) -> str:
        return f"Your plan's chances are {figure}."


class WinSoon(Goal[S]):
    """For a game that ends in a race, and not after some number of turns."""

    title = "Win in two"
    question = "Give yourself the best chance to win by the end of your next turn."
    measure = "to win in time"

    def valuer(self, start: S) -> Valuer:
        assert start.to_act is not None
        return _winning(start.to_act, start.to_act, 3)


def _winning(side: Side, mover: Side, turns: int) -> Valuer:
    later = _winning(side, mover.other, turns - 1) if turns > 1 else lambda _: 0

    def worth(state: Any) -> Worth | None:
        if state.is_over:
            return state.winner is side
        return later(state) if state.to_act is mover.other else None

    return solver(side, worth, is_chance=True)
