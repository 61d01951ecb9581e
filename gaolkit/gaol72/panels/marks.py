"""What a position marks on its board: terrain, bans, legal squares and the odds on targets."""

from collections.abc import Mapping, Sequence
from functools import partial

from gaolkit.gaol72 import State, odds
from gaolkit.gaol72.engine import speed_steps
from gaolkit.gaol72.engine.activation import ATTACKED, Acting, within
from gaolkit.gaol72.engine.attack import Attacking, Fleeing, Saving
from gaolkit.gaol72.engine.deployment import Deploying, ban_on, open_squares
from gaolkit.gaol72.engine.objectives import held
from gaolkit.gaol72.engine.speed_steps import Choosing
from gaolkit.gaol72.engine.steps import Attack, Move
from gaolkit.gaol72.panels.figures import SCENERY
from gaolkit.kit.boards import Cell, Peril, overlaid
from gaolkit.kit.rules import SIDES, Distribution, Grid, Square
from gaolkit.kit.text import percent

# A short search, as a board asks for some twenty squares at once.
PERIL = Peril(
    partial(odds.danger, effort=8), "is slain or runs this round, if its side does no more"
)


def with_terrain(state: State, marks: Mapping[Square, Cell]) -> dict[Square, Cell]:
    holders = {square: side for side in SIDES for square in held(state, side)}

    def ground(square: Square) -> Cell:
        there, holder = state.terrain.on(square), holders.get(square)
        if holder is None:
            return Cell(label=there, art=SCENERY[there])
        style = f"held-{str(holder).lower()}"
        return Cell(style, label=f"{there} held by {holder}", art=SCENERY[there])

    terrain = sorted([*state.terrain.objectives, *state.terrain.obstructions])
    return overlaid({square: ground(square) for square in terrain}, marks)


def attacks(state: State) -> dict[int, Distribution[str]]:
    """Who would be slain, for each enemy that can be attacked now."""
    if not isinstance(state.phase, Acting):
        return {}
    enemies = [state.places.index(s.square) for s in state.actions() if isinstance(s, Attack)]
    return {
        enemy: odds.outcomes_in(state, state.phase.mini, enemy).map(lambda end: end.victim)
        for enemy in enemies
    }


def cells(state: State) -> dict[Square, Cell]:
    places = state.places
    match state.phase:
        case Deploying(side):
            allowed = open_squares(state, side)
            banned = (s for s in state.setup.board.squares if s not in allowed and s not in places)
            return {
                **dict.fromkeys(allowed, Cell("legal", label="can start here")),
                **{
                    s: Cell("banned", label=b.text) for s in banned if (b := ban_on(state, side, s))
                },
            }
        case Choosing(side):
            ready = (m for m in speed_steps.ready(state) if state.setup.side_of[m] is side)
            return {places[mini]: Cell("ready", label="can be activated") for mini in ready}
        case Acting(mini):
            moves = (step.square for step in state.actions() if isinstance(step, Move))
            chances = {places[e]: percent(s["defender"]) for e, s in attacks(state).items()}
            return {
                places[mini]: Cell("selected", label="activated"),
                **dict.fromkeys(moves, Cell("legal", label="can move here")),
                **{s: Cell("target", p, f"target, {p} to slay") for s, p in chances.items()},
            }
        case Attacking(attacker, target):
            return _blow(places[attacker], places[target])
        case Saving() as saving:
            return _blow(places[saving.foe], places[saving.mini])
        case Fleeing(queue=queue):
            return {places[queue[0]]: Cell("selected", label="may run")}
    return {}


def _blow(striker: Square, struck: Square) -> dict[Square, Cell]:
    return {striker: Cell("selected", label="striking"), struck: Cell("target", label="struck")}


def reach(board: Grid, square: Square, attack: int) -> dict[Square, Cell]:
    return dict.fromkeys(within(board, square, attack), Cell("zone", label="in range"))


def with_reach(state: State, marks: Mapping[Square, Cell]) -> dict[Square, Cell]:
    """Shade the squares that the acting mini could attack."""
    phase = state.phase
    if not isinstance(phase, Acting) or phase.stage is ATTACKED:
        return dict(marks)
    zone = reach(state.setup.board, state.places[phase.mini], state.setup.minis[phase.mini].attack)
    legal = {s: c._replace(style="legal zone") for s, c in marks.items() if c.style == "legal"}
    return {**zone, **marks, **legal}


def trail(states: Sequence[State]) -> dict[Square, Cell]:
    """Where each mini was in the first of some positions, or else where it met its end."""
    now, found = states[-1], {}
    for mini, place in enumerate(now.places):
        stood = [s.places[mini] for s in states if s.places[mini] in now.setup.board.xy]
        fate = "" if place in now.setup.board.xy else place
        if stood and (square := stood[-1 if fate else 0]) not in now.places:
            found[square] = Cell("trail", fate, f"{now.setup.name(mini)} {fate or 'was'} here")
    return found
