"""Gaol28's plans as orders, and the reasons that a player would give for them."""

from itertools import pairwise
from typing import Any

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import is_before_play
from gaolkit.gaol28.bots.prospects import Solver
from gaolkit.gaol28.bots.reasons import (
    chance_to_banish,
    debt_cost,
    for_attack,
    for_ending,
    for_square,
    is_safe,
)
from gaolkit.gaol28.engine import wandering
from gaolkit.gaol28.engine.activation import Acting, Choosing, Returning, return_debt
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.collection import Collecting
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.profiles import DOING
from gaolkit.gaol28.engine.steps import BID, DECLINE, OFF, PASS, Deploy, Move, Return, TakeRoll
from gaolkit.gaol28.engine.turns import turn_number
from gaolkit.kit.coach import CoachWords, rank
from gaolkit.kit.rules import Game, Line, Step
from gaolkit.kit.text import counted, percent


class Words(CoachWords[State]):
    analysis = Solver()

    def goes_on(self, before: State, after: State) -> bool:
        return isinstance(after.phase, Acting | Returning) and not isinstance(before.phase, Bidding)

    def order(self, plan: Game[State]) -> str:
        state, name = plan.start, plan.start.setup.name
        match state.phase, plan.steps[0]:
            case Deploying(side), Deploy(number, square):
                return f"Place {name(state.setup.numbered(side, number))} on {square}."
            case Bidding(attack, bid=bid), step:
                aim = f"{'banish' if bid.by_attacker else 'save'} {name(attack.target)}"
                verb = "Take" if step is BID else "Do not take"
                return f"{verb} {counted(bid.price, 'Debt')} to {aim}."
            case wandering.Steering(queue), TakeRoll(face):
                place = wandering.destination(state, queue[0], face)
                deed = "goes to the Ether" if place == ETHER else f"ends on {place}"
                return f"Take the {face}, so that {name(queue[0])} {deed}."
            case Choosing(), step if step is PASS:
                return "Pass."
            case Choosing(), _:
                return f"Activate {name(_fighter(plan))}: {_deeds(plan)}."
        return f"With {name(_fighter(plan))}: {_deeds(plan)}."

    def reasons(self, plan: Game[State]) -> list[Line]:
        start, end = plan.start, plan.state
        match start.phase, plan.steps[0]:
            case Deploying(side), Deploy(number):
                return [for_square(end, start.setup.numbered(side, number))]
            case Bidding() as bidding, step:
                return [_for_bid(start, bidding, step)]
            case wandering.Steering(queue, faces), TakeRoll(face):
                if wandering.destination(start, queue[0], other := sum(faces) - face) == ETHER:
                    return [Line(f"The {other} leads off the board.", "g28-wander-off")]
                return [for_square(end, queue[0])]
            case _, step if step is PASS:
                return [Line("No activation would improve your chances.", "g28-activate")]
        fighter = _fighter(plan)
        returns = (pair for pair in pairwise(plan.states) if isinstance(pair[0].phase, Returning))
        reasons = [_for_return(before, after, fighter) for before, after in returns]
        if not isinstance(attack := end.phase, Attacking):
            return reasons or [for_ending(start, end, fighter)]
        if not reasons:
            return [for_attack(end, attack)]
        return [*reasons, Line(f"The attack is {chance_to_banish(end, attack)}.", "g28-banish")]

    def rolled(self, state: State, roll: Any) -> str:
        if not isinstance(attack := state.phase, Attacking):
            return super().rolled(state, roll)
        name, told = state.setup.name, " ".join(line.text for line in state.narrate(roll))
        return (
            f"{name(attack.attacker)} attacks {name(attack.target)}. {told} "
            f"The chance to banish was {chance_to_banish(state, attack)}."
        )

    def when(self, state: State) -> str:
        if isinstance(state.phase, Collecting):
            return "The collection"
        return "Set-up" if is_before_play(state) else f"{state.active}'s turn {turn_number(state)}"

    def is_setup(self, state: State) -> bool:
        return is_before_play(state)


WORDS = Words()


def _fighter(plan: Game[State]) -> int:
    return next(s.phase.fighter for s in plan.states if isinstance(s.phase, Acting | Returning))


def _deeds(plan: Game[State]) -> str:
    deeds, end = [], plan.state
    for step in plan.steps:
        if isinstance(step, Return):
            deeds.append(f"return on {step.square}")
        elif isinstance(step, Move):
            deeds.append(f"move to {step.square}")
        elif step is OFF:
            deeds.append("step off the board")
    if isinstance(attack := end.phase, Attacking):
        stance = f", {DOING[end.setup.stance_of[attack.attacker]]}" if attack.stance else ""
        target = f"{end.setup.name(attack.target)} on {end.places[attack.target]}"
        deeds.append(f"attack {target}{stance}")
    return ", then ".join(deeds) or "stay where it is"


def _for_bid(state: State, bidding: Bidding, step: Step) -> Line:
    ranked, side, price = rank(state), bidding.to_act(state), bidding.bid.price
    paying, declining = (percent(ranked[each].score) for each in (BID, DECLINE))
    about = "" if ranked[BID].exact else "about "
    debt = f"The Debt {debt_cost(state, side, price)}."
    if step is DECLINE and is_safe(state, side, price):
        debt = "The Debt is safe now, but it would make later ones dearer."
    return Line(
        f"Your chances are {about}{paying} if you bid and {declining} if you do not. {debt}",
        bidding.rule,
    )


def _for_return(before: State, after: State, fighter: int) -> Line:
    text, debts = f"It scores {before.setup.score_of[fighter]}", return_debt(before)
    if not debts:
        return Line(f"{text} on the board, for no Debt.", before.prompt().rule)
    cost = debt_cost(after._replace(debts=before.debts), before.active, debts)
    return Line(f"{text} for {counted(debts, 'Debt')}, which {cost}.", "g28-collect")
