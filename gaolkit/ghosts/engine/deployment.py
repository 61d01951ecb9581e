"""The roll-off and the placing of both armies: gh-army."""

from __future__ import annotations

from dataclasses import dataclass, replace

from gaolkit.ghosts.engine import command
from gaolkit.ghosts.engine.phase import Phase, taken, takes
from gaolkit.ghosts.engine.position import P, Position
from gaolkit.ghosts.engine.stacks import Stack, minus
from gaolkit.ghosts.engine.steps import Action, Go, Step, Take
from gaolkit.kit import rules
from gaolkit.kit.rules import IllegalStep, Side, roll_off_winner
from gaolkit.kit.text import listed


@dataclass(frozen=True, slots=True)
class RollingOff(rules.RollingOff[Position, Step], Phase):
    rule = "gh-army"

    def apply(self, state: P, step: Step) -> P:
        winner = roll_off_winner(step, self.rule)
        return state._replace(first=winner, phase=Deploying(winner))


@dataclass(frozen=True, slots=True)
class Deploying(Phase):
    side: Side
    held: Stack = ()
    rule = "gh-army"

    def to_act(self, state: Position) -> Side:
        return self.side

    def waiting(self, state: Position) -> Stack:
        """The figures that are not yet on the board, with any that are held."""
        return minus(state.setup.muster(self.side), state.figures(self.side))

    def actions(self, state: Position) -> list[Action]:
        return [*map(Go, state.options.homes[self.side]), *takes(self.waiting(state), self.held)]

    def apply(self, state: P, step: Step) -> P:
        side, waiting = self.side, self.waiting(state)
        if isinstance(step, Take):
            return state._entering(replace(self, held=taken(waiting, self.held, step, self.rule)))
        if not isinstance(step, Go):
            raise self.out_of_turn(state)
        if step.square not in (home := state.options.homes[side]):
            ranks = sorted({square[1:] for square in home})
            reason = f"{side} deploys in rank{'s' * (len(ranks) > 1)} {listed(ranks)}."
            raise IllegalStep(self.rule, reason)
        state = state._adding(side, step.square, self.held or waiting)
        if self.held and self.held != waiting:
            return state._entering(Deploying(side))
        return state._entering(Deploying(side.other) if side is state.first else command.COMMANDING)
