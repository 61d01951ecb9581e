"""Who acts next: g72-speed-steps, g72-tied-speed, and the rounds of g72-end."""

from dataclasses import dataclass

from gaolkit.gaol72.engine.activation import FRESH, Acting, acting
from gaolkit.gaol72.engine.attack import Attacking, Fleeing, Saving
from gaolkit.gaol72.engine.objectives import Over
from gaolkit.gaol72.engine.options import WARBAND_SIZES
from gaolkit.gaol72.engine.phase import Phase, RollingOff
from gaolkit.gaol72.engine.position import P, Position
from gaolkit.gaol72.engine.steps import Activate, Step
from gaolkit.kit.rules import OTHER, IllegalStep, Side, roll_off_winner

_ACTIVATES = [Activate(n + 1) for n in range(WARBAND_SIZES[-1])]


@dataclass(frozen=True, slots=True)
class Choosing(Phase):
    side: Side
    rule = "g72-speed-steps"

    def to_act(self, state: Position) -> Side:
        return self.side

    def actions(self, state: Position) -> list[Activate]:
        members = state.setup.members[self.side]
        return [_ACTIVATES[m - members.start] for m in ready(state) if m in members]

    def apply(self, state: P, step: Step) -> P:
        if not isinstance(step, Activate):
            raise IllegalStep(self.rule, f"{self.side} must pick a mini to activate.")
        mini = state.setup.numbered(self.side, step.number)
        if mini not in ready(state):
            raise not_its_turn(state, mini)
        return state._activating(mini, acting(mini, FRESH))


CHOOSING = tuple(Choosing(side) for side in Side)


def not_its_turn(state: Position, mini: int) -> IllegalStep:
    """Why a mini cannot be activated now."""
    name, own = state.setup.name(mini), state.setup.minis[mini].speed
    if state.places[mini] not in state.setup.board.xy:
        reason = f"{name} is out of the game."
    elif mini in state.acted:
        reason = f"{name} has already acted this round."
    elif own == speed(state):
        return IllegalStep("g72-tied-speed", f"{name} must wait: {state.to_act} goes now.")
    else:
        reason = f"{name} has Speed {own}, and Speed {speed(state)} has still to finish."
    return IllegalStep("g72-speed-steps", reason)


@dataclass(frozen=True, slots=True)
class RollingForStep(RollingOff):
    rule = "g72-tied-speed"

    def apply(self, state: P, step: Step) -> P:
        return state._entering(CHOOSING[roll_off_winner(step, self.rule)])


def ready(state: Position) -> list[int]:
    """The fastest minis, of either side, that have still to act this round."""
    places, acted, squares = state.places, state.acted, state.setup.board.xy
    for minis in state.setup.speed_steps:
        for mini in minis:  # most steps are empty, and looking is cheaper than listing
            if mini not in acted and places[mini] in squares:
                return [m for m in minis if m not in acted and places[m] in squares]
    return []


def actor(state: Position) -> int | None:
    match state.phase:
        case Acting(mini) | Attacking(mini):
            return mini
        case Saving(attack) | Fleeing(attack):
            return attack.attacker
    return None


def speed(state: Position) -> int | None:
    between = isinstance(state.phase, Choosing | RollingForStep)
    mini = ready(state)[0] if between else actor(state)
    return None if mini is None else state.setup.minis[mini].speed


def begin_step(state: P) -> P:
    """Go on to the next Speed at which anyone is waiting, in this round or the next."""
    while not (waiting := ready(state)):
        if state.round == state.setup.options.rounds:
            return state._replace(acted=frozenset(), phase=Over())
        state = state._replace(round=state.round + 1, acted=frozenset())
    first, last = state.setup.side_of[waiting[0]], state.setup.side_of[waiting[-1]]
    return state._entering(CHOOSING[first] if first is last else RollingForStep())


def finish(state: P, mini: int) -> P:
    """End a mini's activation. Within a step, the other side goes next if it can."""
    setup, waiting = state.setup, ready(state)
    if not waiting or setup.minis[waiting[0]].speed != setup.minis[mini].speed:
        return begin_step(state)
    side: Side = OTHER[setup.side_of[mini]]
    if side is not setup.side_of[waiting[0]] and side is not setup.side_of[waiting[-1]]:
        side = OTHER[side]
    return state._entering(CHOOSING[side])
