"""The battlefield, and the rolls that lay it out: g72-terrain."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from gaolkit.core import Die, Distribution, IllegalStep, Roll
from gaolkit.core.dice import faces_of
from gaolkit.core.distribution import rerolling, uniform
from gaolkit.core.grid import Square
from gaolkit.gaol72.deployment import RollingToDeploy
from gaolkit.gaol72.phase import DicePhase
from gaolkit.gaol72.steps import Step
from gaolkit.gaol72.tables import BOARD, DIE

if TYPE_CHECKING:
    from gaolkit.gaol72.state import State

ROLL_FOR = {square: Roll((x + 1, y + 1)) for square, (x, y) in BOARD.xy.items()}
SQUARE_AT = {roll.faces: square for square, roll in ROLL_FOR.items()}
_ANY_SQUARE = uniform(ROLL_FOR.values())
_DICE = (Die(DIE, None, "File"), Die(DIE, None, "Rank"))


class Terrain(NamedTuple):
    objectives: frozenset[Square] = frozenset()
    obstructions: frozenset[Square] = frozenset()

    def on(self, square: Square) -> str:
        """What lies on a square: "objective", "obstruction" or nothing."""
        if square in self.objectives:
            return "objective"
        return "obstruction" if square in self.obstructions else ""


@dataclass(frozen=True, slots=True)
class RollingTerrain(DicePhase):
    rule = "g72-terrain"

    def dice(self, state: State) -> tuple[Die, ...]:
        return _DICE

    def chances(self, state: State) -> Distribution[Roll]:
        # A taken square is rolled again, so leaving it out gives the same odds in one step.
        taken = state.terrain.objectives | state.terrain.obstructions
        return rerolling(_ANY_SQUARE, [ROLL_FOR[square] for square in taken])

    def apply(self, state: State, step: Step) -> State:
        square = SQUARE_AT[faces_of(step, (DIE, DIE), self.rule)]
        objectives, obstructions = state.terrain
        if there := state.terrain.on(square):
            raise IllegalStep(self.rule, f"There is an {there} on {square}: roll both dice again.")
        if next_piece(state) == "objective":
            laid = state._replace(terrain=Terrain(objectives | {square}, obstructions))
        else:
            laid = state._replace(terrain=Terrain(objectives, obstructions | {square}))
        return laid if next_piece(laid) else laid._entering(RollingToDeploy())


def next_piece(state: State) -> str:
    """What is still to be rolled for: "objective", then "obstruction", then nothing."""
    if len(state.terrain.objectives) < state.options.objectives:
        return "objective"
    return "obstruction" if len(state.terrain.obstructions) < state.options.obstructions else ""
