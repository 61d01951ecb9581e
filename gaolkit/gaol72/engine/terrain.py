"""The battlefield, and the rolls that lay it out: g72-terrain."""

from dataclasses import dataclass
from functools import cache

from gaolkit.gaol72.engine.deployment import RollingToDeploy
from gaolkit.gaol72.engine.phase import DicePhase
from gaolkit.gaol72.engine.position import P, Position
from gaolkit.gaol72.engine.position import Terrain as Terrain
from gaolkit.gaol72.engine.steps import Step
from gaolkit.kit.rules import (
    Die,
    Distribution,
    Grid,
    IllegalStep,
    Roll,
    Square,
    faces_of,
    rerolling,
    uniform,
)


def roll_for(board: Grid, square: Square) -> Roll:
    """The roll that picks a square: its file, then its rank."""
    x, y = board.xy[square]
    return Roll((x + 1, y + 1))


def square_at(board: Grid, faces: tuple[int, ...]) -> Square:
    file, rank = faces
    return board.rows[-rank][file - 1]


@cache
def _any_square(board: Grid) -> Distribution[Roll]:
    return uniform(roll_for(board, square) for square in board.squares)


@dataclass(frozen=True, slots=True)
class RollingTerrain(DicePhase):
    rule = "g72-terrain"

    def dice(self, state: Position) -> tuple[Die, ...]:
        size = state.options.terrain_die
        return Die(size, None, "File"), Die(size, None, "Rank")

    def chances(self, state: Position) -> Distribution[Roll]:
        # A taken square is rolled again, so leaving it out gives the same odds in one step.
        board, taken = state.setup.board, state.terrain.objectives | state.terrain.obstructions
        return rerolling(_any_square(board), [roll_for(board, square) for square in taken])

    def apply(self, state: P, step: Step) -> P:
        board = state.setup.board
        faces = faces_of(step, (state.options.terrain_die,) * 2, self.rule)
        if max(faces) > board.size:
            raise IllegalStep(self.rule, f"A {max(faces)} is off the board: roll both dice again.")
        square = square_at(board, faces)
        objectives, obstructions = state.terrain
        if there := state.terrain.on(square):
            raise IllegalStep(self.rule, f"There is an {there} on {square}: roll both dice again.")
        if next_piece(state) == "objective":
            laid = state._replace(terrain=Terrain(objectives | {square}, obstructions))
        else:
            laid = state._replace(terrain=Terrain(objectives, obstructions | {square}))
        return laid if next_piece(laid) else laid._entering(RollingToDeploy())


def next_piece(state: Position) -> str:
    """What is still to be rolled for: "objective", then "obstruction", then nothing."""
    if len(state.terrain.objectives) < state.options.objectives:
        return "objective"
    return "obstruction" if len(state.terrain.obstructions) < state.options.obstructions else ""
