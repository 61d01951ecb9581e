"""A mini's activation: g72-activate, g72-move, g72-range."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from gaolkit.gaol72.engine import attack
from gaolkit.gaol72.engine.phase import Phase
from gaolkit.gaol72.engine.position import P, Position
from gaolkit.gaol72.engine.steps import STOP, Action, Attack, Move, Step
from gaolkit.kit.checks import shown
from gaolkit.kit.rules import OTHER, Grid, IllegalStep, Side, Square
from gaolkit.kit.text import counted
from gaolkit.kit.warbands import moves_on


class Stage(StrEnum):
    """How far an activation has got."""

    FRESH = "fresh"
    MOVED = "moved"
    ATTACKED = "attacked"


FRESH, MOVED, ATTACKED = Stage


@dataclass(frozen=True, slots=True)
class Acting(Phase):
    mini: int
    stage: Stage
    rule = "g72-activate"

    def to_act(self, state: Position) -> Side:
        return state.setup.side_of[self.mini]

    def actions(self, state: Position) -> list[Action]:
        places = state.places
        blocked = state.terrain.obstructions.union(places)
        moves = moves_on(state.setup.board)[places[self.mini]]
        steps: list[Action] = [s for s in moves if s.square not in blocked]
        if self.stage is not ATTACKED:
            for target in targets(state, self.mini):
                steps.append(_attack(places[target]))
        steps.append(STOP)
        return steps

    def apply(self, state: P, step: Step) -> P:
        if isinstance(step, Move):
            return self._move(state, step.square)
        if isinstance(step, Attack):
            if self.stage is ATTACKED:
                raise IllegalStep(self.rule, "A mini attacks only once in an activation.")
            target = _target_on(state, self.mini, step.square)
            return state._entering(attacking(self.mini, target, self.stage is FRESH))
        if step is STOP:
            return state._end_activation(self.mini)
        raise IllegalStep(self.rule, f"{state.setup.name(self.mini)} has not finished.")

    def _move(self, state: P, square: Square) -> P:
        if square not in state.setup.board.around[state.places[self.mini]]:
            raise IllegalStep("g72-move", "A move is one step, to a square next to the mini.")
        check_empty(state, square, "g72-move")
        if square in state.terrain.obstructions:
            raise IllegalStep("g72-move", f"Nobody can move into the obstruction on {square}.")
        moved = state._moving(self.mini, square)
        if self.stage is FRESH:
            return moved._entering(acting(self.mini, MOVED))
        return moved._end_activation(self.mini)


acting = cache(Acting)
_attack = cache(Attack)


def attacking(attacker: int, target: int, move_left: bool) -> attack.Attacking:
    return attack.Attacking(attacker, target, acting(attacker, ATTACKED) if move_left else None)


@cache
def within(board: Grid, square: Square, attack: int) -> frozenset[Square]:
    """The squares that an Attack reaches from a square."""
    return frozenset(s for s, away in board.distance[square].items() if 0 < away <= attack)


def targets(state: Position, mini: int) -> list[int]:
    """The enemies within a mini's range."""
    setup, places = state.setup, state.places
    in_range = within(setup.board, places[mini], setup.minis[mini].attack)
    return [e for e in setup.members[OTHER[setup.side_of[mini]]] if places[e] in in_range]


def _target_on(state: Position, mini: int, square: Square) -> int:
    setup = state.setup
    if square not in state.setup.board.xy or square not in state.places:
        raise IllegalStep("g72-range", "There is nobody on that square to attack.")
    target = state.places.index(square)
    if setup.side_of[target] is setup.side_of[mini]:
        raise IllegalStep("g72-range", f"{setup.name(target)} is not an enemy.")
    distance, reach = setup.board.distance[state.places[mini]][square], setup.minis[mini].attack
    if distance > reach:
        raise IllegalStep(
            "g72-range",
            f"{setup.name(target)} is {distance} squares away, "
            f"and Attack {reach} reaches {counted(reach, 'square')}.",
        )
    return target


def check_empty(state: Position, square: Square, rule: str) -> None:
    if square not in state.setup.board.xy:
        raise IllegalStep(rule, f"The board has no square {shown(square)}.")
    if square in state.places:
        name = state.setup.name(state.places.index(square))
        raise IllegalStep(rule, f"{name} is on {square}, and a square holds one mini.")
