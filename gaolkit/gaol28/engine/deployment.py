"""The two roll-offs and the placing of fighters: g28-deploy, g28-first-turn."""

from dataclasses import dataclass
from functools import cache

from gaolkit.gaol28.engine.activation import CHOOSING, check_empty
from gaolkit.gaol28.engine.options import WARBAND_SIZES
from gaolkit.gaol28.engine.phase import RESERVE, Phase
from gaolkit.gaol28.engine.position import P, Position
from gaolkit.gaol28.engine.steps import Action, Deploy, Step
from gaolkit.kit.rules import OTHER, Grid, Side, Square, roll_off_winner
from gaolkit.kit.rules import RollingOff as RollingOff


@cache
def _placements(board: Grid) -> tuple[dict[Square, int], list[list[Deploy]]]:
    """Each square's index, and for each fighter's number its steps in that order."""
    steps = [[Deploy(n + 1, square) for square in board.squares] for n in range(WARBAND_SIZES[-1])]
    return {square: index for index, square in enumerate(board.squares)}, steps


@dataclass(frozen=True, slots=True)
class RollingToDeploy(RollingOff[Position, Action]):
    rule = "g28-deploy"

    def apply(self, state: P, step: Step) -> P:
        return _next_placement(state, roll_off_winner(step, self.rule))


@dataclass(frozen=True, slots=True)
class Deploying(Phase):
    side: Side
    rule = "g28-deploy"

    def to_act(self, state: Position) -> Side:
        return self.side

    def actions(self, state: Position) -> list[Deploy]:
        places = state.places
        indexes, placements = _placements(state.setup.board)
        taken = sorted([indexes[p] for p in places if p in indexes], reverse=True)
        steps: list[Deploy] = []
        for deploys, fighter in zip(placements, state.setup.members[self.side], strict=False):
            if places[fighter] == RESERVE:
                start = len(steps)
                steps += deploys
                for index in taken:
                    del steps[start + index]
        return steps

    def apply(self, state: P, step: Step) -> P:
        fighter, square = state._deployed_by(step, self.side, self.rule)
        check_empty(state, square, "g28-board")
        return _next_placement(state._placing(fighter, square), OTHER[self.side])


@dataclass(frozen=True, slots=True)
class RollingToStart(RollingOff[Position, Action]):
    rule = "g28-first-turn"

    def apply(self, state: P, step: Step) -> P:
        return state._replace(first=roll_off_winner(step, self.rule), phase=CHOOSING)


_DEPLOYING = [Deploying(side) for side in Side]


def _next_placement(state: P, side: Side) -> P:
    placer = state._next_to_deploy(side)
    return state._entering(RollingToStart() if placer is None else _DEPLOYING[placer])
