"""The placing of minis: g72-deploy, g72-deploy-on-terrain."""

from dataclasses import dataclass
from functools import cache

from gaolkit.gaol72.engine import speed_steps
from gaolkit.gaol72.engine.activation import check_empty
from gaolkit.gaol72.engine.options import WARBAND_SIZES
from gaolkit.gaol72.engine.phase import RESERVE, Phase, RollingOff
from gaolkit.gaol72.engine.position import P, Position
from gaolkit.gaol72.engine.steps import Deploy, Step
from gaolkit.kit.rules import (
    OTHER,
    BrokenRule,
    Grid,
    IllegalStep,
    Line,
    Side,
    Square,
    roll_off_winner,
)


@cache
def _deploys(board: Grid) -> list[dict[Square, Deploy]]:
    return [{s: Deploy(n + 1, s) for s in board.squares} for n in range(WARBAND_SIZES[-1])]


@dataclass(frozen=True, slots=True)
class RollingToDeploy(RollingOff):
    rule = "g72-deploy"

    def apply(self, state: P, step: Step) -> P:
        return next_placement(state, roll_off_winner(step, self.rule))


@dataclass(frozen=True, slots=True)
class Deploying(Phase):
    side: Side
    rule = "g72-deploy"

    def to_act(self, state: Position) -> Side:
        return self.side

    def actions(self, state: Position) -> list[Deploy]:
        squares = open_squares(state, self.side)
        members = zip(_deploys(state.setup.board), state.setup.members[self.side], strict=False)
        waiting = [deploys for deploys, mini in members if state.places[mini] == RESERVE]
        return [deploys[square] for deploys in waiting for square in squares]

    def apply(self, state: P, step: Step) -> P:
        mini, square = state._deployed_by(step, self.side, self.rule)
        check_empty(state, square, self.rule)
        if ban := ban_on(state, self.side, square):
            raise IllegalStep(ban.rule, ban.text)
        return next_placement(state._moving(mini, square), OTHER[self.side])


def open_squares(state: Position, side: Side) -> list[Square]:
    """Where `side` may place a mini."""
    permitted = _permitted(state)
    near = _too_near(state, side)
    return [square for square in permitted if square not in near] or permitted


def is_crowded(state: Position, side: Side) -> bool:
    """Whether no square obeys both bans, which lifts them."""
    return _too_near(state, side).issuperset(_permitted(state))


def ban_on(state: Position, side: Side, square: Square) -> Line | None:
    """Why `side` may not place a mini on an empty square, if it may not."""
    if not state.options.start_on_terrain and (there := state.terrain.on(square)):
        return Line(f"In this game nobody may start on an {there}.", "g72-deploy-on-terrain")
    for near in state.setup.board.neighbours[square]:
        if near in state.terrain.objectives:
            what = f"the objective on {near}"
        elif near in state.places and state.places.index(near) not in state.setup.members[side]:
            what = f"an enemy, {state.setup.name(state.places.index(near))}"
        else:
            continue
        if not is_crowded(state, side):
            return Line(f"Square {square} is next to {what}.", "g72-deploy")
    return None


def _permitted(state: Position) -> list[Square]:
    taken = set(state.places)
    if not state.options.start_on_terrain:
        taken.update(*state.terrain)
    return [square for square in state.setup.board.squares if square not in taken]


def _too_near(state: Position, side: Side) -> set[Square]:
    enemies = [state.places[enemy] for enemy in state.on_board(OTHER[side])]
    return set().union(
        *map(state.setup.board.neighbours.__getitem__, (*state.terrain.objectives, *enemies))
    )


def next_placement(state: P, side: Side) -> P:
    placer = state._next_to_deploy(side)
    return speed_steps.begin_step(state) if placer is None else state._entering(Deploying(placer))


def resumed(state: P, to_play: Side | None = None) -> P:
    """Play goes on with `to_play`, or else with whoever the rules or a roll-off pick."""
    if RESERVE in state.places:
        state = state._entering(RollingToDeploy() if to_play is None else Deploying(to_play))
        if not state.is_chance and not state.actions():
            raise BrokenRule("g72-deploy", f"{to_play} has nobody to place, or nowhere to go.")
        return state
    state = speed_steps.begin_step(state)
    if to_play is None:
        return state
    if state.is_over or not speed_steps.CHOOSING[to_play].actions(state):
        reason = f"{to_play} has no mini among the fastest that have still to act."
        raise BrokenRule("g72-speed-steps", reason)
    return state._entering(speed_steps.CHOOSING[to_play])
