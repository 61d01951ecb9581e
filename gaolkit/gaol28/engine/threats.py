"""Every way in which the enemy's coming activation can attack a fighter, found by playing it."""

from collections.abc import Iterator
from typing import NamedTuple

from gaolkit.gaol28.engine.activation import CHOOSING, FRESH, Acting, Choosing, Returning
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.collection import Collecting
from gaolkit.gaol28.engine.position import Position
from gaolkit.gaol28.engine.profiles import DOING
from gaolkit.gaol28.engine.steps import Attack, Return, Step
from gaolkit.gaol28.engine.wandering import Steering, Wandering
from gaolkit.kit.warbands import Activate, Move


class Approach(NamedTuple):
    steps: tuple[Step, ...]
    attack: Attacking
    state: Position
    """With the attack declared, or with its bids still to settle."""

    def __str__(self) -> str:
        setup, attack = self.state.setup, self.attack
        verbs = {Move: "moves to", Return: "returns on"}
        there = self.state.places[attack.attacker]
        moves = [f"{verbs[type(s)]} {there} and" for s in self.steps if type(s) in verbs]
        stance = [f"({DOING[setup.stance_of[attack.attacker]]})"] * attack.stance
        attacks = "attacks" if moves else f"attacks from {there}"
        return " ".join([setup.name(attack.attacker), *moves, attacks, *stance])


def approaches(state: Position, fighter: int) -> Iterator[Approach]:
    """From the enemy's activation that is under way, or else its next, on the board as it is."""
    if state.is_over or isinstance(state.phase, Collecting):
        return
    if state.active is state.setup.side_of[fighter]:
        state = state._next_turn(CHOOSING)
    elif isinstance(state.phase, Wandering | Steering):
        state = state._next_turn(CHOOSING)._next_turn(CHOOSING)
    if state.turn < 2 * state.options.turns:
        yield from _onward(state, fighter, ())


def _onward(state: Position, target: int, played: tuple[Step, ...]) -> Iterator[Approach]:
    match state.phase:
        case (Attacking() as attack) | Bidding(attack) if attack.target == target:
            yield Approach(played, attack, state)
        case Choosing() | Returning() | Acting() as phase:
            may_move = isinstance(phase, Acting) and phase.stage is FRESH
            for step in state.actions():
                if (
                    isinstance(step, Activate | Return)
                    or (isinstance(step, Move) and may_move)
                    or (isinstance(step, Attack) and step.square == state.places[target])
                ):
                    yield from _onward(state.apply(step), target, (*played, step))
