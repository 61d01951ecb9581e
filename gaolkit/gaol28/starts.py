"""Where play begins: a new game, or a position set out by hand."""

from collections.abc import Sequence

from gaolkit.core import BrokenRule, MalformedInput, Side
from gaolkit.core.checks import shown, whole
from gaolkit.core.sides import WHITE, side_named
from gaolkit.gaol28.activation import CHOOSING
from gaolkit.gaol28.deployment import RollingToDeploy
from gaolkit.gaol28.factions import Faction
from gaolkit.gaol28.options import PRINTED, Options
from gaolkit.gaol28.phase import ETHER, RESERVE
from gaolkit.gaol28.setup import Setup
from gaolkit.gaol28.state import State
from gaolkit.gaol28.tables import BOARD, MOST_DEBTS
from gaolkit.gaol28.warband import SAMPLE_WARBANDS, Warband


def new_game(
    white: Warband = SAMPLE_WARBANDS[0],
    black: Warband = SAMPLE_WARBANDS[1],
    *,
    options: Options = PRINTED,
) -> State:
    """A game that is waiting for its first roll-off."""
    setup = Setup(white, black, options)
    white.check_full()
    black.check_full()
    return State(setup, (RESERVE,) * len(setup.fighters), (0, 0), 0, WHITE, RollingToDeploy())


def arrange(
    white: str,
    black: str,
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

    For example `arrange("hero brawler d4, hunter ether", "skirmisher e6")`.
    """
    (whites, white_places), (blacks, black_places) = _listed(white), _listed(black)
    setup = Setup(Warband(white_faction, whites), Warband(black_faction, blacks), options)
    return set_position(
        setup, white_places + black_places, debts, turn, side_named(to_play), side_named(first)
    )


def set_position(
    setup: Setup, places: Sequence[str], debts: Sequence[int], turn: int, to_play: Side, first: Side
) -> State:
    """The start of a turn, checked. A place is a square or "ether"."""
    spots = tuple(ETHER if place == ETHER else BOARD.square(place) for place in places)
    if len(spots) != len(setup.fighters):
        raise MalformedInput("Each fighter needs one place: a square, or the Ether.")
    for spot in spots:
        if spot != ETHER and spots.count(spot) > 1:
            raise BrokenRule("g28-board", f"Two fighters are on {spot}, but a square holds one.")
    if not isinstance(debts, Sequence) or len(debts) != 2:
        raise MalformedInput(f"Debts are a pair, White's and Black's, not {shown(debts)}.")
    white, black = (whole(owed, "Debts", 0, MOST_DEBTS) for owed in debts)
    finished = 2 * (whole(turn, "The turn", 1, setup.options.turns) - 1) + (to_play is not first)
    return State(setup, spots, (white, black), finished, first, CHOOSING)


def _listed(text: str) -> tuple[list[str], list[str]]:
    if not isinstance(text, str):
        raise MalformedInput(f"List a side as 'hero brawler d4, hunter a1', not {shown(text)}.")
    entries = [entry.lower().split() for entry in text.split(",") if entry.strip()]
    return [" ".join(entry[:-1]) for entry in entries], [entry[-1] for entry in entries]


def under_options(state: State, options: Options) -> State:
    """A starting position under other options. A game under way keeps the turns it has left."""
    setup = Setup(state.setup.white, state.setup.black, options)
    left = 2 * state.options.turns - state.turn
    turn = max(2 * options.turns - left, state.turn % 2) if state.turn else 0
    return state._replace(setup=setup, turn=turn)
