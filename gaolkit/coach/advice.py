"""The chances in a position, its steps in order of merit, and a hint with its reason."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from gaolkit.bots.bot import check_choice
from gaolkit.coach.prospects import Chances
from gaolkit.coach.words import CoachWords
from gaolkit.core import Game, GameState, Line, MalformedInput, Side, Step
from gaolkit.core.checks import shown
from gaolkit.core.sides import WHITE, side_named
from gaolkit.core.text.showing import as_html
from gaolkit.systems.registry import system_of

_PLAIN = CoachWords[Any]()
_LONGEST_PLAN = 12


class Hint(NamedTuple):
    step: Step
    reason: str
    """What to do and why, in a sentence or three."""
    rule: str
    """The id of the rule that the reason rests on."""
    plan: tuple[Step, ...]
    """The step and those that should follow it, up to the next roll or the end of the action."""
    chances: Chances
    """What the step leaves the player who takes it."""

    def __str__(self) -> str:
        return str(Line(self.reason, self.rule))

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return as_html(self)


def coach_of(state: object) -> CoachWords[Any]:
    """The coach of a position's game. It refuses anything else."""
    if not hasattr(state, "actions"):
        cure = " Its position now is its `state`." if isinstance(state, Game) else ""
        raise MalformedInput(f"Expected a position of a game, not {shown(state)}.{cure}")
    system = system_of(state)
    if system.new_game is None:
        raise MalformedInput(f"{system.title} is not a whole game, so it has no coach.")
    return system.coach or _PLAIN


def chances(state: GameState, side: Side | str = WHITE) -> Chances:
    """A side's chances in any position. They say whether they are exact."""
    return coach_of(state).analysis.chances(state, side_named(side))


def rank(state: GameState) -> dict[Step, Chances]:
    """Every open step, best first, with the chances it leaves the player who is choosing."""
    return coach_of(state).analysis.rank(state, _chooser(state))


def hint(state: Any) -> Hint:
    """Advice for the player to act."""
    coach_of(state)
    return _hint(state)


@lru_cache(maxsize=32)
def _hint(state: Any) -> Hint:
    coach, plan = coach_of(state), best_plan(state)
    reasons = coach.reasons(plan)
    text = " ".join([coach.order(plan), *(reason.text for reason in reasons)])
    left = coach.analysis.chances_after(state, _chooser(state), plan.steps)
    return Hint(plan.steps[0], text, reasons[0].rule, plan.steps, left)


def best_plan(state: GameState) -> Game[Any]:
    """The best step, with those that should follow it."""
    coach = coach_of(state)
    check_choice(state)
    plan = Game(state, coach.analysis.plan(state))
    while _goes_on(coach, plan) and len(plan.steps) < _LONGEST_PLAN:
        plan = plan.play(*coach.analysis.plan(plan.state))
    return first_plan(state, plan.steps)


def first_plan(state: GameState, steps: Iterable[Step]) -> Game[Any]:
    """The first of some steps, with those that follow it in the same plan."""
    coach, plan = coach_of(state), Game(state)
    for step in steps:
        plan = plan.play(step)
        if not _goes_on(coach, plan):
            break
    return plan


def in_words(state: GameState, steps: Iterable[Step]) -> str:
    """The first plan of some steps, as an order."""
    return coach_of(state).order(first_plan(state, steps))


def _goes_on(coach: CoachWords[Any], plan: Game[Any]) -> bool:
    return plan.state.to_act is plan.start.to_act and coach.goes_on(*plan.states[-2:])


def _chooser(state: GameState) -> Side:
    check_choice(state)
    assert state.to_act is not None
    return state.to_act
