"""A mini's activation: g72-activate, g72-move, g72-range."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from gaolkit.core import IllegalStep, Side
from gaolkit.core.checks import shown
from gaolkit.core.grid import Grid, Square
from gaolkit.core.sides import OTHER
from gaolkit.core.words import counted
from gaolkit.gaol72 import attack, speed_steps
from gaolkit.gaol72.options import WARBAND_SIZES
from gaolkit.gaol72.phase import Phase
from gaolkit.gaol72.steps import STOP, Action, Activate, Attack, Move, Step

if TYPE_CHECKING:
    from gaolkit.gaol72.state import State

_ACTIVATES = [Activate(n + 1) for n in range(WARBAND_SIZES[-1])]


class Stage(StrEnum):
    """How far an activation has got."""

    FRESH = "fresh"
    MOVED = "moved"
    ATTACKED = "attacked"


FRESH, MOVED, ATTACKED = Stage


@dataclass(frozen=True, slots=True)
class Choosing(Phase):
    side: Side
    rule = "g72-speed-steps"

    def to_act(self, state: State) -> Side:
        return self.side

    def actions(self, state: State) -> list[Activate]:
        members = state.setup.members[self.side]
        return [_ACTIVATES[m - members.start] for m in speed_steps.ready(state) if m in members]

    def apply(self, state: State, step: Step) -> State:
        if not isinstance(step, Activate):
            raise IllegalStep(self.rule, f"{self.side} must pick a mini to activate.")
        mini = mini_numbered(state, self.side, step.number)
        if mini not in speed_steps.ready(state):
            raise not_its_turn(state, mini)
        return state._activating(mini, acting(mini, FRESH))


CHOOSING = tuple(Choosing(side) for side in Side)


def not_its_turn(state: State, mini: int) -> IllegalStep:
    """Why a mini cannot be activated now."""
    name, speed = state.setup.name(mini), state.setup.minis[mini].speed
    if state.places[mini] not in state.setup.board.xy:
        reason = f"{name} is out of the game."
    elif mini in state.acted:
        reason = f"{name} has already acted this round."
    elif speed == state.speed:
        return IllegalStep("g72-tied-speed", f"{name} must wait: {state.to_act} goes now.")
    else:
        reason = f"{name} has Speed {speed}, and Speed {state.speed} has still to finish."
    return IllegalStep("g72-speed-steps", reason)


@dataclass(frozen=True, slots=True)
class Acting(Phase):
    mini: int
    stage: Stage
    rule = "g72-activate"

    def to_act(self, state: State) -> Side:
        return state.setup.side_of[self.mini]

    def actions(self, state: State) -> list[Action]:
        places = state.places
        blocked = state.terrain.obstructions.union(places)
        moves = _moves(state.setup.board)[places[self.mini]]
        steps: list[Action] = [s for s in moves if s.square not in blocked]
        if self.stage is not ATTACKED:
            for target in targets(state, self.mini):
                steps.append(_attack(places[target]))
        steps.append(STOP)
        return steps

    def apply(self, state: State, step: Step) -> State:
        if isinstance(step, Move):
            return self._move(state, step.square)
        if isinstance(step, Attack):
            if self.stage is ATTACKED:
                raise IllegalStep(self.rule, "A mini attacks only once in an activation.")
            target = _target_on(state, self.mini, step.square)
            return state._entering(attack.Attacking(self.mini, target, self.stage is FRESH))
        if step is STOP:
            return speed_steps.finish(state, self.mini)
        raise IllegalStep(self.rule, f"{state.setup.name(self.mini)} has not finished.")

    def _move(self, state: State, square: Square) -> State:
        if square not in state.setup.board.around[state.places[self.mini]]:
            raise IllegalStep("g72-move", "A move is one step, to a square next to the mini.")
        check_empty(state, square, "g72-move")
        if square in state.terrain.obstructions:
            raise IllegalStep("g72-move", f"Nobody can move into the obstruction on {square}.")
        moved = state._moving(self.mini, square)
        if self.stage is FRESH:
            return moved._entering(acting(self.mini, MOVED))
        return speed_steps.finish(moved, self.mini)


acting = cache(Acting)
_attack = cache(Attack)


@cache
def _moves(board: Grid) -> dict[Square, list[Move]]:
    return {square: list(map(Move, around)) for square, around in board.neighbours.items()}


@cache
def within(board: Grid, square: Square, attack: int) -> frozenset[Square]:
    """The squares that an Attack reaches from a square."""
    return frozenset(s for s, away in board.distance[square].items() if 0 < away <= attack)


def targets(state: State, mini: int) -> list[int]:
    """The enemies within a mini's range."""
    setup, places = state.setup, state.places
    in_range = within(setup.board, places[mini], setup.minis[mini].attack)
    return [e for e in setup.members[OTHER[setup.side_of[mini]]] if places[e] in in_range]


def _target_on(state: State, mini: int, square: Square) -> int:
    setup = state.setup
    if square not in state.setup.board.xy or square not in state.places:
        raise IllegalStep("g72-range", "There is nobody on that square to attack.")
    target = state.places.index(square)
    if setup.side_of[target] is setup.side_of[mini]:
        raise IllegalStep("g72-range", f"{setup.name(target)} is not an enemy.")
    distance, reach = (
        state.setup.board.distance[state.places[mini]][square],
        setup.minis[mini].attack,
    )
    if distance > reach:
        raise IllegalStep(
            "g72-range",
            f"{setup.name(target)} is {distance} squares away, "
            f"and Attack {reach} reaches {counted(reach, 'square')}.",
        )
    return target


def mini_numbered(state: State, side: Side, number: int) -> int:
    return state.setup.numbered(side, number, "mini", "g72-stats")


def check_empty(state: State, square: Square, rule: str) -> None:
    if square not in state.setup.board.xy:
        raise IllegalStep(rule, f"The board has no square {shown(square)}.")
    if square in state.places:
        name = state.setup.name(state.places.index(square))
        raise IllegalStep(rule, f"{name} is on {square}, and a square holds one mini.")
