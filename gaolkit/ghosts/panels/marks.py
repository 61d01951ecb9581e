"""What a position offers, square by square, with the odds on each enemy."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from gaolkit.ghosts import State, odds
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.melees import FallingBack, Fighting, Pairing, PickingMelee
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import Removing, Saving, Shooting
from gaolkit.ghosts.engine.stacks import Stack
from gaolkit.ghosts.engine.steps import Action, Fire, Go, Take
from gaolkit.ghosts.odds import Ending
from gaolkit.kit.boards import Cell
from gaolkit.kit.checks import TooLarge
from gaolkit.kit.rules import Distribution, Game, Square
from gaolkit.kit.text import percent


def tenths(number: Fraction) -> str:
    return "<0.1" if 0 < number < Fraction(1, 20) else f"{float(number):.1f}"


@lru_cache(maxsize=8)
def open_squares(state: State) -> tuple[Square, ...]:
    """Where figures can deploy, move or fall back to."""
    return tuple(step.square for step in state.actions() if isinstance(step, Go))


def sending(phase: Deploying | Ordering, state: State, going: Stack, to: Square) -> list[Action]:
    """The steps that send some of the waiting figures to a square."""
    if going == phase.waiting(state) and not phase.held:
        return [Go(to)]
    more = Counter(going) - Counter(phase.held)
    return [*(Take(figure, count) for figure, count in more.items()), Go(to)]


@lru_cache(maxsize=256)
def melee_odds(state: State, square: Square) -> Distribution[Ending] | None:
    """None for a melee too large to count."""
    try:
        return odds.melee_at(state, square)
    except TooLarge:
        return None


def charge_odds(state: State, going: Stack, target: Square) -> Distribution[Ending] | None:
    """None if there is no such charge, or it is too large to count."""
    phase = state.phase
    if not (isinstance(phase, Ordering) and going and target in open_squares(state)):
        return None
    return melee_odds(state._activating(phase.square, going, target), target)


def win_chance(state: State, endings: Distribution[Ending]) -> Fraction:
    return endings.chance(lambda end: end.loser is state.active.other)


@lru_cache(maxsize=256)
def shots(state: State) -> dict[Square, Fraction | None]:
    """The kills to expect on each square that can be fired at. None is too many dice to count."""
    phase = state.phase
    if not isinstance(phase, Ordering):
        return {}
    try:
        return {to: odds.fire(state, phase.square, to).mean() for to in phase.targets(state)}
    except TooLarge:
        return dict.fromkeys(phase.targets(state))


def cells(state: State, going: Stack) -> dict[Square, Cell]:
    match phase := state.phase:
        case Deploying():
            return dict.fromkeys(open_squares(state), Cell("zone", label="deploy here"))
        case Ordering(square):
            return {**_orders(state, phase, going), square: Cell("selected", label="activated")}
        case PickingMelee():
            return dict.fromkeys(state.unfought, Cell("target", label="fight this melee next"))
        case FallingBack(square):
            ways = dict.fromkeys(open_squares(state), Cell("legal", label="fall back"))
            return {**ways, square: Cell("selected", label="must fall back")}
        case Shooting() | Saving() | Removing():
            return {phase.square: Cell("target", label="under fire")}
        case Pairing() | Fighting():
            return {phase.square: Cell("selected", label="in melee")}
    return {}


def trail(game: Game[State]) -> dict[Square, Cell]:
    """Where the latest order came from, and where it went."""
    squares: list[Square] = []
    for number in reversed(range(len(game.steps))):
        phase, step = game.states[number].phase, game.steps[number]
        if isinstance(phase, Ordering):
            squares += [phase.square, *([step.square] if isinstance(step, Go | Fire) else [])]
        elif squares:
            break
    return dict.fromkeys(squares, Cell("trail"))


def _orders(state: State, phase: Ordering, going: Stack) -> dict[Square, Cell]:
    marked = dict.fromkeys(open_squares(state), Cell("legal", label="move here"))
    if going == phase.waiting(state):
        for target, kills in shots(state).items():
            if kills is None:
                marked[target] = Cell("target", label="fire")
            elif kills:
                mean = tenths(kills)
                marked[target] = Cell("target shot", mean, f"fire: {mean} killed on average")
    for target in open_squares(state):
        if state.stack(state.active.other, target):
            endings = charge_odds(state, going, target)
            chance = percent(win_chance(state, endings)) if endings else ""
            firing = marked[target].label if marked[target].note else ""
            charging = f"charge: {chance} to win" if chance else "charge"
            marked[target] = Cell("target", chance, ", or ".join(filter(None, (charging, firing))))
    return marked
