"""Gaol28's greedy bot: the most score from this activation, with no thought of the reply.

An activation earns the target's score times the chance to banish it, plus the change in what the
activated fighter is itself worth, less the price of any return.
"""

from collections import Counter
from itertools import chain
from operator import neg

from gaolkit.gaol28 import State, odds
from gaolkit.gaol28.bots.greedy_weights import FRIEND, LATER_WANDERS, LOOSE, debt_price, risks
from gaolkit.gaol28.engine import turns, wandering
from gaolkit.gaol28.engine.activation import FRESH, Acting, Returning, return_debt
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.steps import BID, DECLINE, OFF, PASS, Action, Attack, Move
from gaolkit.kit.rules import Side, Square


def weigh(state: State) -> dict[Action, float]:
    match phase := state.phase:
        case Deploying(side):
            merit = deployment_merits(state, side)
            return {step: merit[step.square] for step in phase.actions(state)}
        case Bidding(attack, bid=bid):
            price = _price(state, phase.to_act(state), bid.price)
            return {DECLINE: 0, BID: state.setup.score_of[attack.target] - price}
        case wandering.Steering(queue):
            later = risks(LATER_WANDERS, state.setup.factions[state.active], state.options)
            return {
                step: -later.get(wandering.destination(state, queue[0], step.face), 1)
                for step in phase.actions(state)
            }
    activation = _Activation(state)
    return {step: activation.gain(state, step) for step in state.actions()}


def deployment_merits(state: State, side: Side) -> dict[Square, float]:
    """For each empty square."""
    later = risks(LATER_WANDERS, state.setup.factions[side], state.options)
    merits = dict(zip(later, map(neg, later.values()), strict=True))
    beside = [state.setup.board.neighbours[state.places[f]] for f in state.on_board(side)]
    for square, friends in Counter(chain(*beside)).items():
        merits[square] += FRIEND * friends
    for place in state.places:
        merits.pop(place, None)
    return merits


def _price(state: State, side: Side, more: int) -> float:
    faction = state.setup.factions[side]
    return debt_price(state.debts[side], more, faction, state.options, turns.is_last(state))


class _Activation:
    def __init__(self, state: State) -> None:
        faction = state.setup.factions[state.active]
        self._now = risks(1, faction, state.options)
        more_turns = turns.turn_number(state) < state.options.turns
        self._later = risks(LATER_WANDERS if more_turns else 0, faction, state.options)

    def gain(self, state: State, step: Action) -> float:
        phase = state.phase
        if step is PASS or step is OFF:
            return 0
        if isinstance(phase, Returning):
            return self._best(state.apply(step)) - _price(state, state.active, return_debt(state))
        if not isinstance(phase, Acting):
            return self._activating(state, state.apply(step))
        if isinstance(step, Attack):
            return self._attacking(state.apply(step))
        if not isinstance(step, Move):
            return self._worth(state, phase.fighter, state.places[phase.fighter])
        if phase.stage is FRESH:
            return self._best(state.apply(step))
        return self._worth(state, phase.fighter, step.square)

    def _best(self, state: State) -> float:
        return max([self.gain(state, step) for step in state.actions()])

    def _activating(self, state: State, activated: State) -> float:
        assert isinstance(activated.phase, Acting | Returning)
        fighter = activated.phase.fighter
        place = state.places[fighter]
        if place == ETHER:
            return self._best(activated)
        risk = self._now[place] if fighter in wandering.wanderers(state, None) else 0
        return self._best(activated) - self._worth(state, fighter, place) * (1 - risk)

    def _attacking(self, state: State) -> float:
        attack = state.phase
        assert isinstance(attack, Attacking)
        prize = float(odds.chance(attack.matchup(state))) * state.setup.score_of[attack.target]
        if attack.then:
            return prize + self._best(attack.settle(state, banished=False))
        return prize + self._worth(state, attack.attacker, state.places[attack.attacker])

    def _worth(self, state: State, fighter: int, square: str) -> float:
        return state.setup.score_of[fighter] * (1 - LOOSE * self._later[square])
