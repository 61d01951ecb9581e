"""The best step, and the reason that a player would give for it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.prospects import Chances, rank
from gaolkit.gaol28.bots.reasons import debt_cost, for_attack, for_ending, for_square
from gaolkit.gaol28.engine import wandering
from gaolkit.gaol28.engine.activation import Acting, Choosing, Returning, return_debt
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.profiles import DOING
from gaolkit.gaol28.engine.steps import (
    BID,
    DECLINE,
    OFF,
    PASS,
    Action,
    Deploy,
    Move,
    Return,
    Step,
    TakeRoll,
)
from gaolkit.kit.rules import Line
from gaolkit.kit.text import as_html, counted, percent


class Hint(NamedTuple):
    step: Action
    reason: str
    """What to do and why, in a sentence or three."""
    rule: str
    """The id of the rule that the reason rests on."""
    plan: tuple[Action, ...]
    """The step and those that should follow it, up to the next roll or the end of the turn."""
    chances: Chances
    """What the step leaves the player who takes it."""

    def __str__(self) -> str:
        return str(Line(self.reason, self.rule))

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return as_html(self)


def hint(state: State) -> Hint:
    """Advice for the player to act."""
    ranked = rank(state)
    plan = [next(iter(ranked))]
    states = [state, state.apply(plan[0])]
    while _goes_on(*states[-2:]):
        plan.append(next(iter(rank(states[-1]))))
        states.append(states[-1].apply(plan[-1]))
    reasons = _reasons(states, plan, ranked)
    advice = in_words(state, plan)
    if isinstance(state.phase, Acting | Returning):
        advice = f"{state.setup.name(state.phase.fighter)} should {_deeds(states, plan)}."
    text = " ".join([advice, *(reason.text for reason in reasons)])
    return Hint(plan[0], text, reasons[0].rule, tuple(plan), ranked[plan[0]])


def in_words(state: State, steps: Iterable[Step]) -> str:
    """The first of the steps as an order, with those that follow it in the same plan."""
    states = [state]
    plan: list[Step] = []
    for step in steps:
        if plan and not _goes_on(*states[-2:]):
            break
        plan.append(step)
        states.append(states[-1].apply(step))
    name = state.setup.name
    match state.phase, plan[0]:
        case Deploying(side), Deploy(number, square):
            return f"Place {name(state.setup.numbered(side, number))} on {square}."
        case Bidding(attack, bid=bid), step:
            aim = f"{'banish' if bid.by_attacker else 'save'} {name(attack.target)}"
            return (
                f"{'Take' if step is BID else 'Do not take'} {counted(bid.price, 'Debt')} to {aim}."
            )
        case wandering.Steering(queue), TakeRoll(face):
            place = wandering.destination(state, queue[0], face)
            deed = "goes to the Ether" if place == ETHER else f"ends on {place}"
            return f"Take the {face}, so that {name(queue[0])} {deed}."
        case Choosing(), step:
            if step is PASS:
                return "Pass."
            return f"Activate {name(_fighter(states))}: {_deeds(states, plan)}."
    return f"With {name(_fighter(states))}: {_deeds(states, plan)}."


def _goes_on(before: State, after: State) -> bool:
    """A plan runs up to the next roll or the end of the turn."""
    return isinstance(after.phase, Acting | Returning) and not isinstance(before.phase, Bidding)


def _fighter(states: list[State]) -> int:
    return next(s.phase.fighter for s in states if isinstance(s.phase, Acting | Returning))


def _deeds(states: list[State], plan: Sequence[Step]) -> str:
    deeds, end = [], states[-1]
    for step in plan:
        if isinstance(step, Return):
            deeds.append(f"return on {step.square}")
        elif isinstance(step, Move):
            deeds.append(f"move to {step.square}")
        elif step is OFF:
            deeds.append("step off the board")
    if isinstance(attack := end.phase, Attacking):
        stance = f", {DOING[end.setup.stance_of[attack.attacker]]}" * attack.stance
        target = f"{end.setup.name(attack.target)} on {end.places[attack.target]}"
        deeds.append(f"attack {target}{stance}")
    return ", then ".join(deeds) or "stay where it is"


def _reasons(states: list[State], plan: list[Action], ranked: dict[Action, Chances]) -> list[Line]:
    start, end = states[0], states[-1]
    match start.phase, plan[0]:
        case Deploying(side), Deploy(number):
            return [for_square(end, start.setup.numbered(side, number))]
        case Bidding() as bidding, _:
            return [_for_bid(start, bidding, ranked)]
        case wandering.Steering(queue, faces), TakeRoll(face):
            if wandering.destination(start, queue[0], other := sum(faces) - face) == ETHER:
                return [Line(f"The {other} leads off the board.", "g28-wander-off")]
            return [for_square(end, queue[0])]
        case _, step if step is PASS:
            return [Line("No activation would improve your chances.", "g28-activate")]
    fighter = _fighter(states)
    reasons = [_for_return(s, fighter) for s in states[:-1] if isinstance(s.phase, Returning)]
    if isinstance(end.phase, Attacking):
        reasons.append(for_attack(end, end.phase))
    return reasons or [for_ending(start, end, fighter)]


def _for_bid(state: State, bidding: Bidding, ranked: dict[Action, Chances]) -> Line:
    paying, declining = (percent(ranked[step].score) for step in (BID, DECLINE))
    about = "" if ranked[BID].exact else "about "
    return Line(
        f"{debt_cost(state, bidding.to_act(state), bidding.bid.price)} "
        f"Your chances are {about}{paying} if you bid and {declining} if you do not.",
        bidding.rule,
    )


def _for_return(state: State, fighter: int) -> Line:
    score, debts = state.setup.score_of[fighter], return_debt(state)
    price = f"{counted(debts, 'Debt')}. {debt_cost(state, state.active, debts)}"
    text = f"It scores {score} on the board, and the return takes {price if debts else 'no Debt.'}"
    return Line(text, state.prompt().rule)
