"""What an activated square does: gh-move, gh-fire."""

from __future__ import annotations

from dataclasses import dataclass, replace

from gaolkit.ghosts.engine import melees, shooting
from gaolkit.ghosts.engine.phase import Phase, taken, takes
from gaolkit.ghosts.engine.position import P, Position
from gaolkit.ghosts.engine.stacks import Stack
from gaolkit.ghosts.engine.steps import STAY, Action, Fire, Go, Step, Take
from gaolkit.kit.rules import IllegalStep, Square


@dataclass(frozen=True, slots=True)
class Ordering(Phase):
    """A split move is any number of `Take` steps and a `Go`, over again, and perhaps a `STAY`."""

    square: Square
    held: Stack = ()
    moved: bool = False
    rule = "gh-move"

    def waiting(self, state: Position) -> Stack:
        """The activated figures that have not moved, with any that are held."""
        return state.setup.ready(state.active, state.stack(state.active, self.square))

    def targets(self, state: Position) -> list[Square]:
        if self._cannot_fire(state):
            return []
        ours = state.stacks(state.active)
        return [square for square, _ in state.placed[state.active.other] if square not in ours]

    def actions(self, state: Position) -> list[Action]:
        return [
            *map(Go, state.setup.board.neighbours[self.square]),
            *map(Fire, self.targets(state)),
            *takes(self.waiting(state), self.held),
            STAY,
        ]

    def apply(self, state: P, step: Step) -> P:
        waiting = self.waiting(state)
        match step:
            case Take():
                held = taken(waiting, self.held, step, self.rule)
                return state._entering(replace(self, held=held))
            case Go(square):
                if square not in state.setup.board.neighbours[self.square]:
                    raise IllegalStep(self.rule, f"{square} is not next to {self.square}.")
                state = state._activating(self.square, self.held or waiting, square)
                if self.held and self.held != waiting:
                    return state._entering(Ordering(self.square, moved=True))
                return melees.begin(state)
            case Fire(square):
                if reason := self._cannot_fire(state) or self._cannot_hit(state, square):
                    raise IllegalStep("gh-fire", reason)
                return state._entering(shooting.Shooting(self.square, square))
        if step is STAY:
            return melees.begin(state._activating(self.square, waiting, self.square))
        raise self.out_of_turn(state)

    def _cannot_fire(self, state: Position) -> str:
        if self.moved or self.held:
            return "A square's figures all fire together, and only in place of a move."
        if state.stack(state.active.other, self.square):
            return "Nobody can fire out of a contested square."
        if not any(state.setup.troop(state.active, f).fire_power for f in self.waiting(state)):
            return "These figures have no Fire Power."
        return ""

    def _cannot_hit(self, state: Position, square: Square) -> str:
        if not state.stack(state.active.other, square):
            return f"There is no enemy on {square}."
        return "Nobody can fire into a contested square." * bool(state.stack(state.active, square))
