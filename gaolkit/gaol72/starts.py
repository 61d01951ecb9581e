"""Where play begins: a new game, or a position set out by hand."""

from collections.abc import Iterable, Sequence
from itertools import chain

from gaolkit.gaol72.engine.deployment import RollingToDeploy, resumed
from gaolkit.gaol72.engine.options import PRINTED, Options
from gaolkit.gaol72.engine.phase import FLED, RESERVE, SLAIN
from gaolkit.gaol72.engine.setup import Setup
from gaolkit.gaol72.engine.terrain import RollingTerrain, Terrain, next_piece
from gaolkit.gaol72.engine.warband import RIPPERS, SEEKERS, Warband
from gaolkit.gaol72.state import State
from gaolkit.kit.checks import MalformedInput, shown, whole
from gaolkit.kit.rules import BrokenRule, Grid, Side, Square, check_on_board, side_named

_NO_CLAIMS: tuple[frozenset[Square], frozenset[Square]] = (frozenset(), frozenset())


def new_game(
    white: Warband | None = None, black: Warband | None = None, *, options: Options = PRINTED
) -> State:
    """A game that is waiting for its first terrain roll.

    A side that is left out gets one of the author's warbands, at the size that the options ask for.
    """
    setup = Setup.full((white, black), (SEEKERS, RIPPERS), options)
    places = (RESERVE,) * len(setup.minis)
    return State(setup, places, Terrain(), _NO_CLAIMS, 1, frozenset(), RollingTerrain())


def arrange(
    white: str,
    black: str,
    *,
    objectives: str | Iterable[Square] = (),
    obstructions: str | Iterable[Square] = (),
    round: int = 1,
    acted: str | Iterable[str] = (),
    to_play: Side | str | None = None,
    options: Options = PRINTED,
) -> State:
    """A position between activations, with each side written as a list.

    For example `arrange("Greta e2, Bob 2/6 a1", "1/4 d4, Bones slain", objectives="f1 a6")`.
    The author's minis need no stats. A place is a square, "slain", "fled" or "reserve"; while
    anyone is in reserve, deployment goes on. `acted` lists by name or tag ("Greta, B1") those who
    have had their turn this round. `to_play` says who goes next where a roll-off would decide it.
    """
    (whites, white_places), (blacks, black_places) = _listed(white), _listed(black)
    setup = Setup(Warband("", whites), Warband("", blacks), options)
    done = [setup.find(word) for word in _words(acted, ",")]
    terrain = terrain_of(objectives, obstructions, setup.board)
    state = set_out(setup, terrain, white_places + black_places, round, done)
    return resumed(state, None if to_play is None else side_named(to_play))


def terrain_of(
    objectives: str | Iterable[Square], obstructions: str | Iterable[Square], board: Grid
) -> Terrain:
    goals, blocks = (frozenset(map(board.square, _words(s))) for s in (objectives, obstructions))
    for square in sorted(goals & blocks):
        raise BrokenRule("g72-terrain", f"Square {square} cannot hold two pieces of terrain.")
    return Terrain(goals, blocks)


def set_out(
    setup: Setup, terrain: Terrain, places: Sequence[str], round: int = 1, acted: Iterable[int] = ()
) -> State:
    """Put the minis in their places, checked. `resumed` then says what happens next."""
    spots = [p if p in (RESERVE, SLAIN, FLED) else setup.board.square(p) for p in places]
    if len(spots) != len(setup.minis):
        raise MalformedInput("Each mini needs one place: a square, slain, fled or reserve.")
    number = whole(round, "The round", 1, setup.options.rounds)
    state = State(
        setup, tuple(spots), terrain, _NO_CLAIMS, number, frozenset(acted), RollingToDeploy()
    )
    if RESERVE in spots and (number > 1 or state.acted or SLAIN in spots or FLED in spots):
        raise BrokenRule("g72-deploy", "Play starts only when every mini has been placed.")
    for mini, spot in enumerate(spots):
        if spot in setup.board.xy and spots.count(spot) > 1:
            raise BrokenRule("g72-move", f"Two minis are on {spot}, but a square holds one.")
        state = state._moving(mini, spot)
    return state


def under_options(state: State, options: Options) -> State:
    """A starting position under other options. A game under way keeps the rounds it has left."""
    if isinstance(state.phase, RollingTerrain) and state.terrain == Terrain():
        white, black = (band.fitted(options) for band in (state.setup.white, state.setup.black))
        return new_game(white, black, options=options)
    used = chain(state.places, *map(sorted, state.terrain))
    check_on_board(used, state.setup.board, options.board, "g72-terrain")
    left = state.options.rounds - state.round
    changed = state._replace(
        setup=Setup(state.setup.white, state.setup.black, options),
        round=max(options.rounds - left, 1) if state.round > 1 or not left else 1,
    )
    if RESERVE in state.places:
        changed = changed._replace(round=1)
    if isinstance(state.phase, RollingTerrain) and not next_piece(changed):
        return changed._entering(RollingToDeploy())
    return changed


def _words(value: str | Iterable[str], separator: str | None = None) -> list[str]:
    if isinstance(value, str):
        text = value if separator else value.replace(",", " ")
        return [word for word in text.split(separator) if word.strip()]
    if not isinstance(value, Iterable):
        raise MalformedInput(f"Expected text or a list, not {shown(value)}.")
    return list(value)


def _listed(text: str) -> tuple[list[str], list[str]]:
    if not isinstance(text, str):
        raise MalformedInput(f"List a side as 'Greta e2, 1/4 d4', not {shown(text)}.")
    entries = [entry.split() for entry in _words(text, ",")]
    return [" ".join(entry[:-1]) for entry in entries], [entry[-1].lower() for entry in entries]
