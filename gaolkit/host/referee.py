"""Lets a player use a game's own board, and keeps only the steps that were theirs to choose.

The board has no seed that matters: each roll is made from a new one, which is then forgotten.
"""

import secrets
from dataclasses import replace
from typing import Any, NamedTuple

import htpy as h
from markupsafe import escape

from gaolkit.core import Game, MalformedInput, Side
from gaolkit.core.fields import LARGEST, hints
from gaolkit.files.records import check_length
from gaolkit.panels.play.new_game import NewGame
from gaolkit.panels.play.table import Table

_NOT_HERE = "That cannot be done at a live table."


class Moved(NamedTuple):
    board: Table[Any]
    ran_on: bool
    """Whether the event went on to choose for the other side, as a random deployment does."""


def started(lobby: NewGame) -> Table[Any]:
    return seated(lobby.on_start(str(secrets.randbelow(LARGEST))))


def seated(board: Table[Any]) -> Table[Any]:
    """A board as play begins on it. The steps that it came with cannot be taken back."""
    return _rolled(replace(with_coach(board, False), undo_limit=len(board.game.steps)))


def with_coach(board: Table[Any], on: bool) -> Table[Any]:
    return replace(board.showing(board.game), coach=on, advised=False)


def moved(board: Table[Any], side: Side, event: str) -> Moved:
    if board.state.to_act is not side:
        over = board.state.is_over
        raise MalformedInput("The game is over." if over else f"It is {side.other}'s move.")
    _check_is_a_move(board, event)
    after = _with_new_seed(board).handle(event)
    if not isinstance(after, Table) or after.game.start != board.game.start:
        raise MalformedInput(_NOT_HERE)
    game, kept = after.game, _steps_shared(board.game, after.game)
    # A board may put back the figure that was just picked up, and nothing of anyone else's.
    if kept < (board.undo_limit or 0) or _first_not_of(side, board.game, kept) is not None:
        raise MalformedInput("Ask to take a move back.")
    after, ran_on = replace(after, undo_limit=board.undo_limit), False
    if (end := _first_not_of(side, game, kept)) is not None:
        rest = game.states[end:-1]
        ran_on = any(state.to_act is side.other and len(state.actions()) > 1 for state in rest)
        after = after.showing(game.rewound(end))
    after = _rolled(after)
    check_length(len(after.game.steps))
    return Moved(after, ran_on)


def offers(board: Table[Any], event: str) -> bool:
    """Whether one of the buttons at the prompt sends an event."""
    return f'data-event="{escape(event)}"' in str(h.fragment[board.choices()])


def taken_back(board: Table[Any], side: Side) -> Table[Any] | None:
    """The board before a side's last choice, unless dice have been rolled since."""
    while board.game.steps and not board.state.is_over and board.may_undo():
        board = board.on_undo("")
        if board.state.to_act is side and len(board.state.actions()) > 1:
            return board
    return None


def _check_is_a_move(board: Table[Any], event: str) -> None:
    """A game's own events are moves. Of those that every board has, only a step is."""
    verb, _, argument = event.partition(":")
    if verb == "set":
        name = argument.partition("=")[0]
        view = str(h.fragment[board.picture(), board.choosers_controls(), board.notes()])
        if name in hints(Table).keys() - {"advised"} or f'data-event="set:{name}=' not in view:
            raise MalformedInput(_NOT_HERE)
    elif verb != "step" and hasattr(Table, f"on_{verb}"):
        raise MalformedInput(_NOT_HERE)


def _steps_shared(one: Game[Any], other: Game[Any]) -> int:
    length = min(len(one.steps), len(other.steps))
    while one.steps[:length] != other.steps[:length]:
        length -= 1
    return length


def _first_not_of(side: Side, game: Game[Any], start: int) -> int | None:
    """The number of the first step from `start` on that is a roll or the other side's."""
    numbers = range(start, len(game.steps))
    return next((n for n in numbers if game.states[n].to_act is not side), None)


def _with_new_seed(board: Table[Any]) -> Table[Any]:
    return replace(board, seed=secrets.randbelow(LARGEST))


def _rolled(board: Table[Any]) -> Table[Any]:
    return replace(_with_new_seed(board).settled(), seed=0)
