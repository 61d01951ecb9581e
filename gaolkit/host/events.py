"""What a visitor may do to a live table, before the game and during it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from gaolkit.core import MalformedInput, Side
from gaolkit.core.checks import one_of, plain_name
from gaolkit.core.sides import SIDES, side_named
from gaolkit.host import referee
from gaolkit.host.live_table import LiveTable, Request, Role, Seat, hashed
from gaolkit.panels.frame.events import KeepEvents, with_file
from gaolkit.panels.play.loaded import Loaded
from gaolkit.panels.play.new_game import NewGame
from gaolkit.panels.play.table import Table
from gaolkit.panels.saving.saves import read_save
from gaolkit.panels.saving.vetting import vetted

_WISHES: dict[str, Literal["undo", "hints"]] = {"undo": "undo", "hints": "hints"}


class Outcome(NamedTuple):
    table: LiveTable
    news: str = ""
    """For everyone else at the table."""
    loaded: Loaded | None = None


def handle(table: LiveTable, role: Role, event: str, seen: int) -> Outcome:
    """The table after an event that was made on the view of its revision `seen`."""
    verb, _, argument = event.partition(":")
    if table.free_sides and verb != "sit":
        outcome = _prepared(table, role, event)
    elif seen != table.revision and verb != "ask":
        raise MalformedInput("The table changed just before that tap, so it did nothing.")
    elif verb == "sit":
        outcome = Outcome(_sat(table, role, argument))
    elif role.side is None:
        raise MalformedInput("You are watching this game.")
    elif verb == "ask":
        outcome = Outcome(_asked(table, Request(role.side, one_of(argument, "a wish", _WISHES))))
    elif verb == "answer":
        outcome = _answered(table, role.side, argument == "yes")
    elif event == "hints_off":
        board = referee.with_coach(table.board, False)
        outcome = Outcome(replace(table, panel=board), "Hints are off.")
    else:
        outcome = Outcome(_moved(table, role.side, event))
    return outcome._replace(table=replace(outcome.table, revision=table.revision + 1))


# Before the game.


def _sat(table: LiveTable, role: Role, argument: str) -> LiveTable:
    """A side, and for a guest a space and the key that their browser has made for it."""
    name, _, key = argument.partition(" ")
    if not table.free_sides or not (role.is_invited or role.is_opener):
        raise MalformedInput("There is no seat free for you at this table.")
    players_name = table.seats[role.side].name if role.side else ""
    if role.side:
        table = table.with_seat(role.side, **Seat()._asdict())
    if role.is_opener and name == "none":
        return table
    side, key_hash = side_named(name), hashed(role.key if role.is_opener else key)
    if side not in table.free_sides:
        raise MalformedInput(f"{side}'s seat is taken.")
    taken = table.opener_hash, table.invitation_hash, table.seats[side.other].key_hash
    if role.is_invited and key_hash in taken:
        raise MalformedInput("A seat needs a key of its own.")
    table = table.with_seat(side, key_hash=key_hash, name=players_name or table.seats[side].name)
    if table.free_sides:
        return table
    start = table.panel
    board = referee.started(start) if isinstance(start, NewGame) else referee.seated(table.board)
    return replace(table, panel=board)


def _prepared(table: LiveTable, role: Role, event: str) -> Outcome:
    verb, _, argument = event.partition(":")
    lobby, sides = table.panel, table.sides_prepared_by(role)
    if verb in ("name", "bring", "edit"):
        name, _, text = argument.partition(" ")
        if (side := side_named(name)) not in sides:
            raise MalformedInput(f"That is for {side}'s player to choose.")
        if verb == "name":
            return Outcome(table.with_seat(side, name=plain_name(text.strip())))
    if not (isinstance(lobby, NewGame) and sides and verb in ("bring", "edit", "keep")):
        raise MalformedInput("The game starts when both players have sat down.")
    loaded = None
    if verb == "keep":
        after, loaded = _with_roster(lobby, event)
    else:
        after = _with_own_force(lobby, side, text) if verb == "bring" else lobby.on_edit(argument)
    if any(force != lobby.chosen[s] for s, force in after.chosen.items() if s not in sides):
        raise MalformedInput("You can change only your own force.")
    vetted(lambda: after.table(after.first_position()))
    return Outcome(replace(table, panel=after), loaded=loaded)


def _with_roster(lobby: NewGame, event: str) -> tuple[Any, Loaded | None]:
    if event.startswith("keep:file:"):
        event = with_file(event.removeprefix("keep:file:"))
    if not event.startswith(("keep:roster:", "keep:roster_file:")):
        raise MalformedInput("Only a roster can be loaded here.")
    frame = KeepEvents(lobby, lobby).keep(event.removeprefix("keep:"))
    return frame.now, frame.loaded


def _with_own_force(lobby: NewGame, side: Side, save: str) -> NewGame:
    """The set-up with the force that a visitor built on their own Play page, for either side."""
    saved = vetted(lambda: read_save(save).panel) if save else None
    theirs = saved.lobby() if isinstance(saved, Table) else saved
    if isinstance(theirs, NewGame) and theirs.kind == lobby.kind:
        usual = type(theirs)(options=theirs.options).chosen
        for each in side, side.other:
            if (force := theirs.chosen.get(each)) != usual.get(each):
                return lobby.with_force(side.name.lower(), lobby.fitted(force, lobby.options))
    raise MalformedInput("Your Play page holds no force of your own. Build one here instead.")


# During the game.


def _moved(table: LiveTable, side: Side, event: str) -> LiveTable:
    before = table.board
    while True:
        board, ran_on = referee.moved(table.board, side, event)
        table = replace(table, panel=board).with_seat(side, repeats=event if ran_on else "")
        if board.state.to_act is None or board.game == before.game:
            break
        side, event = board.state.to_act, table.seats[board.state.to_act].repeats
        if not (event and referee.offers(board, event)):
            table = table.with_seat(side, repeats="")
            break
    is_spent = table.request and table.request.wish == "undo" and board.game != before.game
    if board.state.is_over:
        return replace(table, panel=referee.with_coach(board, False), request=None)
    return replace(table, request=None) if is_spent else table


def _granted(table: LiveTable, request: Request) -> LiveTable:
    if request.wish == "hints":
        if table.board.state.is_over:
            raise MalformedInput("There are no hints to give.")
        return replace(table, panel=referee.with_coach(table.board, True))
    if (board := referee.taken_back(table.board, request.side)) is None:
        raise MalformedInput("You have no move to take back since the last roll.")
    for side in SIDES:
        table = table.with_seat(side, repeats="")
    return replace(table, panel=board)


def _asked(table: LiveTable, request: Request) -> LiveTable:
    if table.request and table.request.side is not request.side:
        raise MalformedInput(f"Answer {table.request.side}'s request first.")
    _granted(table, request)  # refuses what could not be granted
    return replace(table, request=request)


def _answered(table: LiveTable, side: Side, agrees: bool) -> Outcome:
    """Whoever asked can only withdraw."""
    request, answered = table.request, replace(table, request=None)
    if request is None or (agrees and request.side is side):
        raise MalformedInput("Nobody is asking you anything.")
    if request.side is side:
        return Outcome(answered)
    if not agrees:
        return Outcome(answered, f"{table.player(side)} said no.")
    return Outcome(_granted(answered, request), f"{table.player(side)} agreed.")
