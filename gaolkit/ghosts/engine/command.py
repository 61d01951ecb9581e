"""The turn, and how a battle ends: gh-command, gh-twice, gh-victory."""

from __future__ import annotations

from dataclasses import dataclass

from gaolkit.ghosts.engine import orders
from gaolkit.ghosts.engine.dice_pools import best_of
from gaolkit.ghosts.engine.phase import Phase
from gaolkit.ghosts.engine.position import P, Position
from gaolkit.ghosts.engine.setup import times
from gaolkit.ghosts.engine.stacks import rested, used
from gaolkit.ghosts.engine.steps import END, Action, Activate, Best, Step
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.kit.rules import SIDES, Die, Distribution, IllegalStep, Side, ahead


@dataclass(frozen=True, slots=True)
class Commanding(Phase):
    rule = "gh-command"
    is_chance = True

    def dice(self, state: Position) -> tuple[Die, ...]:
        return (Die(DIE, state.active, "Command"),) * self._count(state)

    def chances(self, state: Position) -> Distribution[Best]:
        return best_of(self._count(state)).map(Best)

    def _count(self, state: Position) -> int:
        return state.setup.command_dice(state.active, state.figures(state.active))

    def read(self, state: Position, faces: tuple[int, ...]) -> Best:
        return Best(max(faces))

    def apply(self, state: P, step: Step) -> P:
        if not isinstance(step, Best) or type(step.face) is not int or not 1 <= step.face <= DIE:
            raise self.out_of_turn(state)
        return state._replace(actions_left=step.face, phase=CHOOSING)


@dataclass(frozen=True, slots=True)
class Choosing(Phase):
    rule = "gh-command"

    def actions(self, state: Position) -> list[Action]:
        side, ready = state.active, state.setup.ready
        return [
            *(Activate(square) for square, stack in state.placed[side] if ready(side, stack)),
            END,
        ]

    def apply(self, state: P, step: Step) -> P:
        if step is END:
            return finish_turn(state)
        if not isinstance(step, Activate):
            raise self.out_of_turn(state)
        if not (stack := state.stack(state.active, step.square)):
            raise IllegalStep(self.rule, f"{state.active} has no figures on {step.square}.")
        if not state.setup.ready(state.active, stack):
            often = times(min(map(used, stack)))
            reason = f"Every figure on {step.square} has been activated {often} this turn."
            raise IllegalStep("gh-twice", reason)
        left = state.actions_left - 1
        return state._replace(actions_left=left, phase=orders.Ordering(step.square))


@dataclass(frozen=True, slots=True)
class Over(Phase):
    rule = "gh-victory"
    is_over = True

    def apply(self, state: P, step: Step) -> P:
        raise IllegalStep(self.rule, "The battle is over.")


COMMANDING, CHOOSING, OVER = Commanding(), Choosing(), Over()


def both_led(state: Position) -> bool:
    return all(map(state.leaders, SIDES))


def finish_action(state: P) -> P:
    if state.actions_left and both_led(state):
        return state._entering(CHOOSING)
    return finish_turn(state)


def finish_turn(state: P) -> P:
    stacks = {square: rested(stack) for square, stack in state.placed[state.active]}
    state = state._with_stacks(state.active, stacks)._replace(actions_left=0)
    if state.turn + 1 == 2 * state.options.turns or not both_led(state):
        return state._entering(OVER)
    return state._replace(turn=state.turn + 1, phase=COMMANDING)


def victor(state: Position) -> Side | None:
    """Who would win if the battle ended now."""
    return ahead(*map(state.score if both_led(state) else state.leaders, SIDES))
