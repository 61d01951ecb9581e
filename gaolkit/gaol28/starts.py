"""Where play begins: a new game, or a position set out by hand."""

from collections.abc import Iterable, Sequence

from gaolkit.gaol28.engine.activation import CHOOSING
from gaolkit.gaol28.engine.deployment import RollingToDeploy
from gaolkit.gaol28.engine.factions import Faction
from gaolkit.gaol28.engine.options import PRINTED, Options
from gaolkit.gaol28.engine.phase import ETHER, RESERVE
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.tables import MOST_DEBTS
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS, Fighter, Warband
from gaolkit.gaol28.state import State
from gaolkit.kit.checks import MalformedInput, instance, shown, whole
from gaolkit.kit.rules import WHITE, BrokenRule, Side, check_on_board, side_named, turns_finished

_Listed = str | Iterable[str | tuple[Fighter | str, str]]


def new_game(
    white: Warband | None = None,
    black: Warband | None = None,
    *,
    options: Options = PRINTED,
) -> State:
    """A game that is waiting for its first roll-off.

    A side that is left out gets a sample warband of the size that the options ask for.
    """
    setup = Setup.full((white, black), SAMPLE_WARBANDS, options)
    return State(setup, (RESERVE,) * len(setup.fighters), (0, 0), 0, WHITE, RollingToDeploy())


def arrange(
    white: _Listed,
    black: _Listed,
    *,
    white_faction: Faction | str | None = None,
    black_faction: Faction | str | None = None,
    debts: tuple[int, int] = (0, 0),
    turn: int = 1,
    to_play: Side | str = WHITE,
    first: Side | str = WHITE,
    options: Options = PRINTED,
) -> State:
    """The start of `to_play`'s turn number `turn`, with each side written as a list.

    For example `arrange("hero brawler d4, hunter ether", "skirmisher e6")`. A side can also be a
    list of such entries, or of pairs of a `Fighter` and its place.
    """
    (whites, white_places), (blacks, black_places) = _listed(white), _listed(black)
    instance(options, Options)
    setup = Setup(
        Warband(white_faction, whites, options=options),
        Warband(black_faction, blacks, options=options),
        options,
    )
    return set_position(
        setup, white_places + black_places, debts, turn, side_named(to_play), side_named(first)
    )


def set_position(
    setup: Setup,
    places: Sequence[str],
    debts: Sequence[int | str],
    turn: int | str,
    to_play: Side,
    first: Side,
) -> State:
    """The start of a turn, checked. A place is a square or "ether"."""
    spots = tuple(ETHER if place == ETHER else setup.board.square(place) for place in places)
    if len(spots) != len(setup.fighters):
        raise MalformedInput("Each fighter needs one place: a square, or the Ether.")
    for spot in spots:
        if spot != ETHER and spots.count(spot) > 1:
            raise BrokenRule("g28-board", f"Two fighters are on {spot}, but a square holds one.")
    if not isinstance(debts, Sequence) or len(debts) != 2:
        raise MalformedInput(f"Debts are a pair, White's and Black's, not {shown(debts)}.")
    white, black = (whole(owed, "Debts", 0, MOST_DEBTS) for owed in debts)
    finished = turns_finished(turn, to_play, first, setup.options.turns)
    return State(setup, spots, (white, black), finished, first, CHOOSING)


def _listed(side: _Listed) -> tuple[list[Fighter | str], list[str]]:
    if not isinstance(side, Iterable):
        raise MalformedInput(f"List a side as 'hero brawler d4, hunter a1', not {shown(side)}.")
    fighters: list[Fighter | str] = []
    places = []
    for entry in [e for e in side.split(",") if e.strip()] if isinstance(side, str) else side:
        match entry:
            case str() if words := entry.lower().split():
                fighters.append(" ".join(words[:-1]))
                places.append(words[-1])
            case (Fighter() | str() as fighter, str(place)):
                fighters.append(fighter)
                places.append(place.strip().lower())
            case _:
                raise MalformedInput(f"{shown(entry)} is not a fighter and its place.")
    return fighters, places


def under_options(state: State, options: Options) -> State:
    """A starting position under other options. A game under way keeps the turns it has left."""
    white, black = state.setup.white, state.setup.black
    if isinstance(state.phase, RollingToDeploy) and not state.on_board(WHITE):
        return new_game(white.fitted(options), black.fitted(options), options=options)
    setup = Setup(white, black, options)
    check_on_board(state.places, state.setup.board, setup.board, "g28-board")
    left = 2 * state.options.turns - state.turn
    turn = max(2 * options.turns - left, state.turn % 2) if state.turn else 0
    return state._replace(setup=setup, turn=turn)
