"""The buttons for whatever is not a tap on the board."""

from collections.abc import Callable

import htpy as h

from gaolkit.gaol28 import Fighter, State, odds
from gaolkit.gaol28.engine.activation import Acting, Choosing
from gaolkit.gaol28.engine.attack import Bidding
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.profiles import STILL, WITHDRAW
from gaolkit.gaol28.engine.steps import BID, DECLINE, OFF, STOP
from gaolkit.gaol28.engine.wandering import Steering, destination
from gaolkit.gaol28.panels.marks import attacks
from gaolkit.kit.controls import button, cite
from gaolkit.kit.play import StandingAnswer
from gaolkit.kit.rules import Side, Square, Step
from gaolkit.kit.text import counted, percent

# The wording for an attack without its stance bonus, and with it.
_STANCE_CHOICES = {
    STILL: ("Shoot, and keep the move", "Aim, and stay put"),
    WITHDRAW: ("Attack, free to stay", "Strike, then withdraw"),
}


def _defending(label: str, is_saved: Callable[[Fighter], bool]) -> StandingAnswer:
    def step(state: State) -> Step | None:
        if not isinstance(phase := state.phase, Bidding) or phase.bid.by_attacker:
            return None
        return BID if is_saved(state.setup.fighters[phase.attack.target]) else DECLINE

    return StandingAnswer(label, step)


STANDING_BIDS = {
    "hero": _defending("Bid to save my hero", lambda fighter: fighter.hero),
    "always": _defending("Always bid", lambda _: True),
    "never": _defending("Never bid", lambda _: False),
}


def choices(state: State, aimed: Square | None) -> h.Node:
    match state.phase:
        case Deploying():
            return button("Place the rest at random", "scatter")
        case Choosing():
            return button("Pass", "step:pass")
        case Acting(fighter) if len(ways := attacks(state).get(aimed or "", [])) > 1:
            words = _STANCE_CHOICES[state.setup.stance_of[fighter]]
            chances = {way: percent(odds.chance(odds.attack(state, way))) for way in reversed(ways)}
            # Neither is the primary button: the likelier attack is not always the better.
            return [
                button(f"{words[way.claim]}: {chance} to banish", f"step:{way}")
                for way, chance in chances.items()
            ]
        case Acting():
            names = {STOP: "End activation", OFF: "Step off the board"}
            return [button(names[s], f"step:{s}") for s in names if s in state.actions()]
        case Bidding(bid=bid):
            pay = f"Take {counted(bid.price, 'Debt')}"
            return [
                button(pay, "step:bid", "primary"),
                button("Let it stand", "step:decline"),
                _cost(state, state.phase.to_act(state), bid.price),
            ]
        case Steering(queue, faces):
            return [
                button(f"{face}: {_going(state, queue[0], face)}", f"step:take{face}")
                for face in faces
            ]
    return None


def _cost(state: State, side: Side, debts: int) -> h.Element:
    cost = odds.next_debt(odds.standing(state, side), debts)
    points = f"{cost} of a point on average" if cost else "nothing"
    words = f"As things stand, this would cost {side} {points} when Debts are collected. "
    return h.p(".small.in-question")[words, cite("g28-collect")]


def _going(state: State, fighter: int, face: int) -> str:
    place = destination(state, fighter, face)
    if place == state.places[fighter]:
        return "stay put"
    return "into the Ether" if place == ETHER else f"to {place}"
