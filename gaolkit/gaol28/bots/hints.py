"""The best step, and the reason that a player would give for it."""

from typing import NamedTuple

from gaolkit.core import Line
from gaolkit.core.words import counted, percent
from gaolkit.gaol28 import State, wandering
from gaolkit.gaol28.activation import Acting, Choosing, Returning, fighter_numbered, return_debt
from gaolkit.gaol28.attack import Attacking, Bidding
from gaolkit.gaol28.bots.prospects import Chances, rank
from gaolkit.gaol28.bots.reasons import debt_cost, for_attack, for_ending, for_square
from gaolkit.gaol28.deployment import Deploying
from gaolkit.gaol28.phase import ETHER
from gaolkit.gaol28.steps import BID, DECLINE, OFF, PASS, Action, Deploy, Move, Return, TakeRoll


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


def hint(state: State) -> Hint:
    """Advice for the player to act."""
    ranked = rank(state)
    step = next(iter(ranked))
    plan = [step]
    match state.phase, step:
        case Deploying(side), Deploy(number, square):
            fighter = fighter_numbered(state, side, number)
            why = for_square(state.apply(step), fighter)
            line = _saying(f"Place {state.setup.name(fighter)} on {square}.", why)
        case Bidding() as bidding, _:
            line = _bid(state, bidding, step is BID, ranked)
        case wandering.Steering(queue, faces), TakeRoll(face):
            line = _steer(state, queue[0], face, sum(faces) - face)
        case _ if step is PASS:
            line = Line("Pass: no activation would improve your chances.", "g28-activate")
        case _:
            states = [state, state.apply(step)]
            while isinstance(states[-1].phase, Acting | Returning):
                plan.append(next(iter(rank(states[-1]))))
                states.append(states[-1].apply(plan[-1]))
            line = _activation(states, plan)
    return Hint(step, line.text, line.rule, tuple(plan), ranked[step])


def _saying(advice: str, *reasons: Line) -> Line:
    return Line(" ".join([advice, *(reason.text for reason in reasons)]), reasons[0].rule)


def _bid(state: State, bidding: Bidding, pay: bool, ranked: dict[Action, Chances]) -> Line:
    bid, target = bidding.bid, state.setup.name(bidding.attack.target)
    deal = f"{counted(bid.price, 'Debt')} to {'banish' if bid.by_attacker else 'save'} {target}"
    paying, declining = (percent(ranked[step].score) for step in (BID, DECLINE))
    about = "" if ranked[BID].exact else "about "
    return Line(
        f"{'Take' if pay else 'Do not take'} {deal}. "
        f"{debt_cost(state, bidding.to_act(state), bid.price)} "
        f"Your chances are {about}{paying} if you bid and {declining} if you do not.",
        bidding.rule,
    )


def _steer(state: State, fighter: int, face: int, other: int) -> Line:
    name, place = state.setup.name(fighter), wandering.destination(state, fighter, face)
    if wandering.destination(state, fighter, other) == ETHER:
        return Line(f"Take the {face}: the {other} leads {name} off the board.", "g28-wander-off")
    deed = "goes to the Ether" if place == ETHER else f"ends on {place}"
    why = for_square(state.apply(TakeRoll(face)), fighter)
    return _saying(f"Take the {face}, so that {name} {deed}.", why)


def _activation(states: list[State], plan: list[Action]) -> Line:
    """Describe the steps of `plan`, which lead through `states`."""
    start, end = states[0], states[-1]
    fighter = next(s.phase.fighter for s in states if isinstance(s.phase, Acting | Returning))
    deeds, reasons = [], []
    for step, state in zip(plan, states, strict=False):
        if isinstance(step, Return):
            deeds.append(f"return on {step.square}")
            reasons.append(_for_return(state, fighter))
        elif isinstance(step, Move):
            deeds.append(f"move to {step.square}")
        elif step is OFF:
            deeds.append("step off the board")
    if isinstance(attack := end.phase, Attacking):
        deeds.append(f"attack {end.setup.name(attack.target)} on {end.places[attack.target]}")
        reasons.append(for_attack(end, attack))
    elif not reasons:
        reasons.append(for_ending(start, end, fighter))
    name, doing = start.setup.name(fighter), ", then ".join(deeds) or "stay where it is"
    if isinstance(start.phase, Choosing):
        return _saying(f"Activate {name}: {doing}.", *reasons)
    return _saying(f"{name} should {doing}.", *reasons)


def _for_return(state: State, fighter: int) -> Line:
    score, debts = state.setup.score_of[fighter], return_debt(state)
    price = f"{counted(debts, 'Debt')}. {debt_cost(state, state.active, debts)}"
    text = f"It scores {score} on the board, and the return takes {price if debts else 'no Debt.'}"
    return Line(text, state.prompt().rule)
