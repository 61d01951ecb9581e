"""Ways to get a first position."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from gaolkit.ghosts.engine import melees
from gaolkit.ghosts.engine.army import Army, Role, Troop
from gaolkit.ghosts.engine.command import CHOOSING, COMMANDING, OVER, both_led
from gaolkit.ghosts.engine.deployment import RollingOff
from gaolkit.ghosts.engine.forces import BASHI_BAZOUKS, PARATROOPS, SAMPLE_COVER, sample_cover
from gaolkit.ghosts.engine.options import PRINTED, Options
from gaolkit.ghosts.engine.setup import Setup, ground
from gaolkit.ghosts.engine.stacks import MOST_TICKS, TICK
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.state import State
from gaolkit.kit.checks import MalformedInput, instance, one_of, shown, whole
from gaolkit.kit.rules import (
    SIDES,
    WHITE,
    Grid,
    Side,
    Square,
    check_on_board,
    moved_onto,
    side_named,
    turns_finished,
)

Entry: TypeAlias = tuple[Square, Troop, str]
"""Figures on a square, and a tick for each time that they have been activated."""

MELEE_SQUARE = "d4"
_PLAIN = {role.value: Troop(role=role) for role in Role}
_ENTRY = re.compile(
    rf"(?:([0-9]+) +)?(.+?)(?: +([+-][0-9]+))?(?: +with +([a-z +]+))?({TICK}{{0,{MOST_TICKS}}})"
)


def new_game(
    white: Army = PARATROOPS,
    black: Army = BASHI_BAZOUKS,
    *,
    options: Options = PRINTED,
    cover: Mapping[Square, str] | None = SAMPLE_COVER,
) -> State:
    """A battle, before its roll-off. `cover` is such as `{"d4": "soft"}`, or None.

    The sample cover is laid out for the board that the options ask for.
    """
    instance(options, Options)
    cover = sample_cover(options) if cover is SAMPLE_COVER else cover
    setup = Setup(white, black, options, ground(cover, options.board))
    for side in SIDES:
        setup.army(side).check_full(options)
    return State(setup, ((), ()), 0, WHITE, 0, (), RollingOff())


def arrange(
    white: str,
    black: str,
    *,
    actions: int | None = None,
    to_play: Side | str = WHITE,
    first: Side | str = WHITE,
    turn: int = 1,
    troops: Iterable[Troop] = (),
    cover: Mapping[Square, str] | None = None,
    options: Options = PRINTED,
) -> State:
    """Set a position out by hand: `arrange("d4: leader, 4 troopers +1; a1: banner", ...)`.

    A figure is a role, with Fire Power 1, Kill Rate 1 and any Melee Bonus written after it, or the
    name of one of `troops`. Kit comes next, as in "4 troopers with bayonets + boots". A tick at
    the end marks an activation. With no `actions`, the command roll comes next. A side with no
    leader loses as soon as the position is judged.
    """
    known = _PLAIN | {troop.name.lower(): troop for troop in troops}
    entries = [_entries(text, known, instance(options, Options).board) for text in (white, black)]
    setup = Setup(army_of(entries[0]), army_of(entries[1]), options, ground(cover, options.board))
    return set_position(setup, entries, actions, side_named(to_play), side_named(first), turn)


def set_position(
    setup: Setup,
    entries: Sequence[Iterable[Entry]],
    actions: int | None,
    mover: Side,
    first: Side,
    turn: int,
) -> State:
    """A position between actions, checked. `entries` are White's and Black's."""
    played = turns_finished(turn, mover, first, setup.options.turns)
    state = State(setup, ((), ()), played, first, 0, (), COMMANDING)
    for side in SIDES:
        letters = {troop.times(1): letter for letter, troop in setup.army(side).letters.items()}
        for square, troop, ticks in entries[side]:
            if ticks and (side is not mover or actions is None):
                raise MalformedInput("Only a side with actions can have activated figures.")
            state = state._adding(side, square, (letters[troop.times(1)] + ticks,) * troop.count)
    setup.check_activations(mover, state.figures(mover))
    if actions is None:
        return state if both_led(state) else state._entering(OVER)
    return state._replace(actions_left=whole(actions, "Actions", 1, DIE), phase=CHOOSING)


def melee(
    white: Army | str, black: Army | str, *, mover: Side | str = WHITE, options: Options = PRINTED
) -> State:
    """Two groups in one square, about to pair off: `melee("leader, 4 troopers", "3 troopers")`."""
    setup = Setup(group(white), group(black), options)
    state = State(setup, ((), ()), 0, side_named(mover), 0, (), CHOOSING)
    for side in SIDES:
        if not setup.army(side).troops:
            raise MalformedInput(f"A melee needs at least one figure of {side}'s.")
        state = state._adding(side, MELEE_SQUARE, setup.muster(side))
    return melees.begin(state)


def group(figures: Army | str) -> Army:
    """An army as it is, or one written as in `arrange`, with no square."""
    if isinstance(figures, Army):
        return figures
    if not isinstance(figures, str) or re.search(f"[:;{TICK}]", figures):
        raise MalformedInput(f"{shown(figures)} is not a group, such as 'leader, 4 troopers +1'.")
    return army_of(_entries(f"{MELEE_SQUARE}: {figures}", _PLAIN, PRINTED.board))


def under_options(state: State, options: Options) -> State:
    """The same position under other options, with as many turns left as they allow."""
    setup = state.setup
    check_on_board(_occupied(state), setup.board, options.board, "gh-board")
    is_sample = dict(setup.cover) == sample_cover(state.options)
    cover = sample_cover(options) if is_sample else dict(setup.cover)
    check_on_board(cover, setup.board, options.board, "gh-board")
    to_go = state.options.turns - state.turn_number if state.turn > 1 else options.turns
    turn = 2 * max(options.turns - 1 - to_go, 0) + state.turn % 2
    white, black = (
        army if options.kit_points else army.without_kit() for army in (setup.white, setup.black)
    )
    setup = Setup(white, black, options, ground(cover, options.board))
    setup.check_activations(state.active, state.figures(state.active))
    return state._replace(setup=setup, turn=turn)


def drawn_in(state: State, board: Grid) -> State:
    """A position between actions, with any stacks that lie beyond a smaller board moved in."""
    squares = _occupied(state)
    to = dict(zip(squares, moved_onto(squares, state.setup.board, board), strict=True))
    for side in SIDES:
        state = state._with_stacks(side, {to[square]: s for square, s in state.placed[side]})
    return state


def _occupied(state: State) -> list[Square]:
    return sorted({square for stacks in state.placed for square, _ in stacks})


def _entries(text: str, known: Mapping[str, Troop], board: Grid) -> list[Entry]:
    if not isinstance(text, str):
        raise MalformedInput(f"Write a side as 'd4: leader, 4 troopers', not {shown(text)}.")
    entries = []
    for place in filter(str.strip, text.split(";")):
        square, colon, figures = place.partition(":")
        if not colon:
            raise MalformedInput(f"{shown(place.strip())} needs its square first, as in 'd4: ...'.")
        for words in figures.lower().split(","):
            if found := _ENTRY.fullmatch(" ".join(words.split())):
                name = found[2] if found[2] in known else found[2].removesuffix("s")
                troop = one_of(name, "a kind of figure", known)
                count, bonus = found[1] or 1, found[3] or troop.melee_bonus
                values = troop.role, troop.fire_power, troop.kill_rate, bonus, found[4] or troop.kit
                entries.append((board.square(square), Troop(troop.name, count, *values), found[5]))
    return entries


def army_of(entries: Iterable[Entry], name: str = "") -> Army:
    """The army of some figures, with those that are alike as one troop."""
    counts: Counter[Troop] = Counter()
    for _, troop, _ in entries:
        counts[troop.times(1)] += troop.count
    return Army(name, [troop.times(count) for troop, count in counts.items()])
