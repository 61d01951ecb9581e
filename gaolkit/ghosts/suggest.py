"""Sensible ways through the chores of a battle: deploying, pairing and choosing the dead."""

from collections import Counter

from gaolkit.ghosts.engine.army import LEADER, TROOPER
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.melees import Pairing
from gaolkit.ghosts.engine.shooting import Removing
from gaolkit.ghosts.engine.stacks import Figure, Stack
from gaolkit.ghosts.engine.steps import Action, Go, Lose, Take
from gaolkit.ghosts.state import State
from gaolkit.kit.rules import Side

__all__ = ["step", "steps"]

_FIGURES_TO_A_STACK = 10
_MOST_STACKS = 5


def step(state: State) -> Action | None:
    """The next step of a deployment, a pairing or a choice of dead. Anywhere else, None."""
    match phase := state.phase:
        case Deploying():
            return _deployment(state, phase)
        case Pairing(_, lineup):
            return lineup.suggestion(state.setup)[0]
        case Removing(square, kills):
            side = phase.to_act(state)
            stack = state.stack(side, square)
            cheapest = min(stack, key=lambda figure: worth(state, side, figure))
            return Lose(cheapest, min(kills, stack.count(cheapest)))
    return None


def steps(state: State) -> list[Action]:
    """The steps that finish the chore in hand."""
    chore, found = (type(state.phase), state.to_act), []
    while (type(state.phase), state.to_act) == chore and (action := step(state)):
        found.append(action)
        state = state.apply(action)
    return found


def worth(state: State, side: Side, figure: Figure) -> tuple[bool, int, int]:
    """A key that sorts figures in the order in which they are given up."""
    troop = state.setup.troop(side, figure)
    return (
        troop.role is LEADER,
        troop.role is not TROOPER,
        troop.fire_power + troop.kill_rate + troop.melee_bonus,
    )


def _deployment(state: State, phase: Deploying) -> Action:
    """A line of like stacks in the middle of the front rank, with the leaders dealt among them."""
    side, army = phase.side, state.setup.muster(phase.side)
    wanted = min(max(len(army) // _FIGURES_TO_A_STACK, 2), _MOST_STACKS, len(army))
    home, size = state.options.homes[side], state.options.board_size
    front = home[:size] if side is Side.BLACK else home[: -size - 1 : -1]
    line = front[(size - wanted) // 2 :][:wanted]
    empty = [square for square in line if not state.stack(side, square)]
    if len(empty) < 2:
        return Go(empty[0] if empty else min(line, key=lambda s: len(state.stack(side, s))))
    waiting = sorted(phase.waiting(state), key=lambda f: (worth(state, side, f), f), reverse=True)
    share: Stack = tuple(waiting[:: len(empty)])
    for figure, count in (Counter(share) - Counter(phase.held)).items():
        return Take(figure, count)
    return Go(empty[0])
