"""A fighter's activation: g28-activate, g28-move, g28-exit, the stances, and the return."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from gaolkit.gaol28.engine import attack, targets, turns, wandering
from gaolkit.gaol28.engine.options import WARBAND_SIZES
from gaolkit.gaol28.engine.phase import ETHER, Phase
from gaolkit.gaol28.engine.position import P, Position
from gaolkit.gaol28.engine.profiles import CHARGE, NO_STANCE, STANCE_RULES, STILL, WITHDRAW
from gaolkit.gaol28.engine.steps import OFF, PASS, STOP, Action, Attack, Return, Step
from gaolkit.kit.rules import Grid, IllegalStep, Square
from gaolkit.kit.text import with_article
from gaolkit.kit.warbands import Activate, Move, moves_on

_CHOICES: list[tuple[Action, ...]] = [
    (*(Activate(n + 1) for n in range(size)), PASS) for size in range(WARBAND_SIZES[-1] + 1)
]


class Stage(StrEnum):
    """How far an activation has got."""

    FRESH = "fresh"
    MOVED = "moved"
    RETURNED = "returned"
    ATTACKED = "attacked"
    WITHDRAWING = "withdrawing"
    """It took the bonus for withdrawing, and now owes the move."""


FRESH, MOVED, RETURNED, ATTACKED, WITHDRAWING = Stage


@dataclass(frozen=True, slots=True)
class Choosing(Phase):
    rule = "g28-activate"

    def actions(self, state: Position) -> tuple[Action, ...]:
        return _CHOICES[len(state.setup.members[state.active])]

    def apply(self, state: P, step: Step) -> P:
        if isinstance(step, Activate):
            fighter = state.setup.numbered(state.active, step.number)
            if state.places[fighter] == ETHER:
                return state._entering(Returning(fighter))
            return state._entering(_acting(fighter, FRESH))
        if step is PASS:
            return wandering.begin(state, None)
        raise IllegalStep(self.rule, f"{state.active} must pick a fighter to activate, or pass.")


CHOOSING = Choosing()


@dataclass(frozen=True, slots=True)
class Returning(Phase):
    fighter: int
    rule = "g28-return"

    def actions(self, state: Position) -> list[Return]:
        taken = set(state.places)
        return [step for step in _returns(state.setup.board) if step.square not in taken]

    def apply(self, state: P, step: Step) -> P:
        if not isinstance(step, Return) or step.square not in state.setup.board.on_edge:
            raise IllegalStep(self.rule, "A fighter comes back from the Ether on an edge square.")
        check_empty(state, step.square, self.rule)
        back = state._placing(self.fighter, step.square)._owing(state.active, return_debt(state))
        return back._entering(_acting(self.fighter, RETURNED))


def return_debt(state: Position) -> int:
    options = state.setup.options
    return options.last_return_debt if turns.is_last(state) else options.return_debt


@dataclass(frozen=True, slots=True)
class Acting(Phase):
    fighter: int
    stage: Stage
    rule = "g28-activate"

    def actions(self, state: Position) -> list[Action]:
        steps = self._moves(state)
        if self._may_attack(state):
            stance = state.setup.stance_of[self.fighter]
            may_claim = self.stage is FRESH and (
                stance is STILL or (stance is WITHDRAW and bool(steps))
            )
            for target in targets.targets(state, self.fighter):
                steps += _attacks(state.places[target], may_claim)
        if self.stage is not WITHDRAWING:
            steps.append(STOP)
        return steps

    def apply(self, state: P, step: Step) -> P:
        if isinstance(step, Move):
            return self._move(state, step.square)
        if isinstance(step, Attack):
            return self._attack(state, step)
        if step is OFF:
            if state.places[self.fighter] not in state.setup.board.on_edge:
                raise IllegalStep("g28-exit", "Only a fighter on an edge square can step off.")
            return wandering.begin(state._placing(self.fighter, ETHER), self.fighter)
        if self.stage is WITHDRAWING:
            raise IllegalStep(
                "g28-skirmisher", "It took the bonus for withdrawing, so it must move."
            )
        if step is STOP:
            return wandering.begin(state, self.fighter)
        name = state.setup.name(self.fighter)
        raise IllegalStep(self.rule, f"One fighter acts each turn, and {name} has not finished.")

    def _moves(self, state: Position) -> list[Action]:
        places, board = state.places, state.setup.board
        here = places[self.fighter]
        steps: list[Action] = [step for step in moves_on(board)[here] if step.square not in places]
        if here in board.on_edge:
            steps.append(OFF)
        return steps

    def _may_attack(self, state: Position) -> bool:
        if self.stage is RETURNED:
            return state.setup.options.return_attack
        return self.stage is FRESH or self.stage is MOVED

    def _move(self, state: P, square: Square) -> P:
        if square not in state.setup.board.around[state.places[self.fighter]]:
            raise IllegalStep("g28-move", "A move is one step, to a square next to the fighter.")
        check_empty(state, square, "g28-move")
        moved = state._placing(self.fighter, square)
        if self.stage is FRESH:
            return moved._entering(_acting(self.fighter, MOVED))
        return wandering.begin(moved, self.fighter)

    def _attack(self, state: P, step: Attack) -> P:
        if not self._may_attack(state):
            if self.stage is RETURNED:
                raise IllegalStep("g28-return", "In this game a returning fighter may not attack.")
            raise IllegalStep(self.rule, "A fighter attacks only once in an activation.")
        target = targets.target_on(state, self.fighter, step.square)
        stance = state.setup.stance_of[self.fighter]
        then: Acting | None = None
        if step.claim:
            self._check_claim(state)
            if stance is WITHDRAW:
                then = _acting(self.fighter, WITHDRAWING)
        elif self.stage is FRESH:
            then = _acting(self.fighter, ATTACKED)
        charged = stance is CHARGE and self.stage is not FRESH
        return state._entering(attack.Attacking(self.fighter, target, step.claim or charged, then))

    def _check_claim(self, state: Position) -> None:
        stance = state.setup.stance_of[self.fighter]
        if stance is NO_STANCE:
            reason = "{} has no stance, and so no bonus to claim."
        elif stance is CHARGE:
            reason = "{} claims nothing: its bonus comes with moving first."
        elif self.stage is not FRESH and stance is STILL:
            reason = "{} that has moved cannot aim."
        elif self.stage is not FRESH:
            reason = "{} that has moved has no move left to withdraw with."
        elif stance is WITHDRAW and not self._moves(state):
            reason = "{} that is boxed in cannot promise to withdraw."
        else:
            return
        kind = with_article(state.setup.fighters[self.fighter].type.capitalize(), "A")
        raise IllegalStep(STANCE_RULES[stance], reason.format(kind))


_acting = cache(Acting)


@cache
def _returns(board: Grid) -> list[Return]:
    return list(map(Return, board.edge))


@cache
def _attacks(square: Square, may_claim: bool) -> list[Attack]:
    return [Attack(square), Attack(square, True)] if may_claim else [Attack(square)]


def check_empty(state: Position, square: Square, rule: str) -> None:
    if square not in state.setup.board.xy:
        raise IllegalStep("g28-board", f"The board has no square {square!r}.")
    if square in state.places:
        name = state.setup.name(state.places.index(square))
        raise IllegalStep(rule, f"{name} is on {square}, and a square holds one figure.")
