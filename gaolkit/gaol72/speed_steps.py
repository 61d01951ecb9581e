"""Who acts next: g72-speed-steps, g72-tied-speed, and the rounds of g72-end."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gaolkit.core import Side
from gaolkit.core.dice import roll_off_winner
from gaolkit.core.sides import OTHER
from gaolkit.gaol72 import activation
from gaolkit.gaol72.objectives import Over
from gaolkit.gaol72.phase import RollingOff
from gaolkit.gaol72.steps import Step

if TYPE_CHECKING:
    from gaolkit.gaol72.state import State


@dataclass(frozen=True, slots=True)
class RollingForStep(RollingOff):
    rule = "g72-tied-speed"

    def apply(self, state: State, step: Step) -> State:
        return state._entering(activation.CHOOSING[roll_off_winner(step, self.rule)])


def ready(state: State) -> list[int]:
    """The fastest minis, of either side, that have still to act this round."""
    places, acted, squares = state.places, state.acted, state.setup.board.xy
    for minis in state.setup.speed_steps:
        for mini in minis:  # most steps are empty, and looking is cheaper than listing
            if mini not in acted and places[mini] in squares:
                return [m for m in minis if m not in acted and places[m] in squares]
    return []


def begin_step(state: State) -> State:
    """Go on to the next Speed at which anyone is waiting, in this round or the next."""
    while not (waiting := ready(state)):
        if state.round == state.setup.options.rounds:
            return state._replace(acted=frozenset(), phase=Over())
        state = state._replace(round=state.round + 1, acted=frozenset())
    first, last = state.setup.side_of[waiting[0]], state.setup.side_of[waiting[-1]]
    return state._entering(activation.CHOOSING[first] if first is last else RollingForStep())


def finish(state: State, mini: int) -> State:
    """End a mini's activation. Within a step, the other side goes next if it can."""
    setup, waiting = state.setup, ready(state)
    if not waiting or setup.minis[waiting[0]].speed != setup.minis[mini].speed:
        return begin_step(state)
    side: Side = OTHER[setup.side_of[mini]]
    if side is not setup.side_of[waiting[0]] and side is not setup.side_of[waiting[-1]]:
        side = OTHER[side]
    return state._entering(activation.CHOOSING[side])
