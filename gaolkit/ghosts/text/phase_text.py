"""The `Now:` line of a position: the phase, which must fit what is on the board."""

from gaolkit.ghosts.engine import command
from gaolkit.ghosts.engine.command import Choosing, Commanding, both_led
from gaolkit.ghosts.engine.deployment import Deploying, RollingOff
from gaolkit.ghosts.engine.melees import (
    FallingBack,
    Fighting,
    Pairing,
    PickingMelee,
    lineup_at,
    retreats,
)
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.pairing import Lineup
from gaolkit.ghosts.engine.phase import Phase
from gaolkit.ghosts.engine.position import P, Position
from gaolkit.ghosts.engine.shooting import Removing, Saving, Shooting
from gaolkit.ghosts.engine.stacks import holds, minus, parse_stack, rested, stack_text
from gaolkit.ghosts.engine.steps import parse_fight
from gaolkit.ghosts.engine.tables import HIGHEST_VALUE, MOST_FIGURES
from gaolkit.kit.checks import MalformedInput, shown, whole
from gaolkit.kit.rules import Square, side_named
from gaolkit.kit.text import no_words

_SIMPLE = {
    "roll-off": RollingOff(),
    "command": command.COMMANDING,
    "choosing": command.CHOOSING,
    "melees": PickingMelee(),
    "over": command.OVER,
}


def phase_text(phase: object) -> str:
    words: list[object]
    match phase:
        case Deploying(side, held):
            words = ["deploying", side, stack_text(held)]
        case Ordering(square, held, moved):
            words = ["moving" if moved else "ordering", square, stack_text(held)]
        case Shooting(source, square):
            words = ["shooting", source, square]
        case Saving(square, hits):
            words = ["saving", square, hits]
        case Removing(square, kills):
            words = ["removing", square, kills]
        case Pairing(square, lineup):
            words = ["pairing", square, *lineup.fights]
        case Fighting(square, lineup, winners):
            words = ["fighting", square, *lineup.fights, "won", *winners]
        case FallingBack(square, side):
            words = ["retreating", square, side]
        case _ if phase in _SIMPLE.values():
            words = [word for word, simple in _SIMPLE.items() if simple == phase]
        case _:
            raise no_words(phase)
    return " ".join(map(str, words)).strip()


def parse_phase(text: str, state: P) -> P:
    phase = _read(text.lower().split(), state)
    if phase is None:
        raise MalformedInput(f"{shown(text)} is not a part of the turn, such as 'command'.")
    state = state._entering(phase)
    if not (_fits(state) and _counts_fit(state)):
        raise MalformedInput(f"The position does not fit 'Now:' {shown(text)}.")
    return state


def _read(words: list[str], state: Position) -> Phase | None:
    at, most = state.setup.board.square, MOST_FIGURES * HIGHEST_VALUE
    match words:
        case [word]:
            return _SIMPLE.get(word)
        case ["deploying", side, *held]:
            return Deploying(side_named(side), parse_stack(" ".join(held)))
        case ["ordering" | "moving" as word, square, *held]:
            return Ordering(at(square), parse_stack(" ".join(held)), word == "moving")
        case ["shooting", source, square]:
            return Shooting(at(source), at(square))
        case ["saving", square, hits]:
            return Saving(at(square), whole(hits, "Hits", 1, most))
        case ["removing", square, kills]:
            return Removing(at(square), whole(kills, "Kills", 1, most))
        case ["pairing", square, *fights]:
            return Pairing(at(square), _lineup(state, at(square), fights))
        case ["fighting", square, *rest] if "won" in rest:
            cut = rest.index("won")
            winners = tuple(map(side_named, rest[cut + 1 :]))
            return Fighting(at(square), _lineup(state, at(square), rest[:cut]), winners)
        case ["retreating", square, side]:
            return FallingBack(at(square), side_named(side))
    return None


def _lineup(state: Position, square: Square, words: list[str]) -> Lineup:
    fights, fresh = tuple(map(parse_fight, words)), lineup_at(state, square)
    paired, sizes = [f for fight in fights for f in fight.group], [len(f.group) for f in fights]
    if (
        not fights
        or sorted(fight.lone for fight in fights) != [fight.lone for fight in fresh.fights]
        or not holds(fresh.spare, paired)
        or max(sizes) - min(sizes) > 1
    ):
        raise MalformedInput(f"Those fights are no even pairing of the figures on {square}.")
    return Lineup(fresh.side, fights, minus(fresh.spare, paired))


def _fits(state: Position) -> bool:
    phase, enemy = state.phase, state.stacks(state.active.other)
    match phase:
        case RollingOff() | Deploying():
            return _fits_deployment(state)
        case Commanding():
            return both_led(state)
        case Choosing():
            return state.actions_left > 0
        case Ordering(_, held):
            return bool(phase.waiting(state)) and holds(phase.waiting(state), held)
        case Shooting(source, square):
            return square in Ordering(source).targets(state)
        case Saving(square):
            return square in enemy and bool(phase.cover(state))
        case Removing(square, kills):
            return kills < len(enemy.get(square, ()))
        case PickingMelee():
            return bool(state.unfought)
        case Pairing(_, lineup):
            return bool(lineup.spare)
        case Fighting(_, lineup, winners):
            return not lineup.spare and len(winners) < len(lineup.fights)
        case FallingBack(square, side):
            return square in state.contested() and bool(retreats(state, side, square))
        case command.Over():
            return state.turn + 1 == 2 * state.options.turns or not both_led(state)
    raise no_words(phase)


def _fits_deployment(state: Position) -> bool:
    phase, first = state.phase, state.first
    if state.turn or not (state.setup.white.leaders and state.setup.black.leaders):
        return False
    if not isinstance(phase, Deploying):
        return state.placed == ((), ())
    side = phase.side
    others = () if side is first else state.setup.muster(first)
    return (
        all(
            square in state.options.homes[who]
            for who in (first, first.other)
            for square in state.stacks(who)
        )
        and state.figures(side) == rested(state.figures(side))
        and state.figures(side.other) == others
        and bool(phase.waiting(state))
        and holds(phase.waiting(state), phase.held)
    )


def _counts_fit(state: Position) -> bool:
    """Activations, actions and waiting melees exist only where the turn could have left them."""
    phase = state.phase
    between_turns = phase.is_over or isinstance(phase, RollingOff | Deploying | Commanding)
    resting = [state.active.other, *[state.active] * between_turns]
    waiting = set(state.contested()) if isinstance(phase, PickingMelee) else set()
    if isinstance(phase, Pairing | Fighting | FallingBack):
        waiting = set(state.contested()) - {phase.square}
    return (
        all(state.figures(side) == rested(state.figures(side)) for side in resting)
        and not (between_turns and state.actions_left)
        and waiting.issuperset(state.unfought)
    )
