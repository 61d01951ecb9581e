"""A live table as it is stored: its game or its set-up, its seats, and any open request."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from gaolkit.core import Game, MalformedInput, Side
from gaolkit.core.sides import SIDES
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.new_game import NewGame
from gaolkit.panels.play.table import Table
from gaolkit.panels.registry import board
from gaolkit.panels.saving.codec import decode
from gaolkit.panels.saving.vetting import vetted
from gaolkit.systems.registry import system_of

_KEY = re.compile(r"[0-9a-f]{32}")


def hashed(key: str) -> str:
    """A key is 128 random bits, so a plain hash is enough to hide it."""
    if not _KEY.fullmatch(key):
        raise MalformedInput("This link is cut off or altered. Ask for it again.")
    return sha256(key.encode()).hexdigest()


def invitation_of(openers_key: str) -> str:
    """The key in a friend's link. It can be shown again to the opener, and is never stored."""
    return sha256(f"invitation {openers_key}".encode()).hexdigest()[:32]


class Seat(NamedTuple):
    key_hash: str = ""
    """Empty while the seat is free."""
    name: str = ""
    repeats: str = ""
    """An event to send again at each turn while the board offers it."""


class Request(NamedTuple):
    side: Side
    wish: Literal["undo", "hints"]


class Role(NamedTuple):
    """What a visitor's key lets them do. A watcher has none."""

    key: str = ""
    side: Side | None = None
    is_opener: bool = False

    @property
    def is_invited(self) -> bool:
        return bool(self.key) and self.side is None and not self.is_opener


@dataclass(frozen=True)
class LiveTable:
    panel: Panel
    """Play's set-up until both have sat down, unless it was opened from a position."""
    opener_hash: str
    invitation_hash: str
    seats: tuple[Seat, Seat] = (Seat(), Seat())
    request: Request | None = None
    revision: int = 0

    @classmethod
    def opened(cls, stored_panel: Any, key: str) -> LiveTable:
        """A new table for what a page shows. Its opener sits where they would against a bot."""
        panel = vetted(lambda: _for_two(decode(Panel, stored_panel)))
        side = panel.opponent_side.other if isinstance(panel, NewGame) else Side.WHITE
        table = cls(panel, hashed(key), hashed(invitation_of(key)))
        return table.with_seat(side, key_hash=table.opener_hash)

    @property
    def free_sides(self) -> list[Side]:
        return [side for side in SIDES if not self.seats[side].key_hash]

    @property
    def board(self) -> Table[Any]:
        if self.free_sides or not isinstance(self.panel, Table):
            raise MalformedInput("The game starts when both players have sat down.")
        return self.panel

    def role_of(self, keys: Iterable[str]) -> Role:
        """That of the first key that opens anything here."""
        for key in keys:
            found = hashed(key)
            side = next((side for side in SIDES if self.seats[side].key_hash == found), None)
            is_invited = found == self.invitation_hash and bool(self.free_sides)
            if side or is_invited or found == self.opener_hash:
                return Role(key, side, found == self.opener_hash)
        return Role()

    def sides_prepared_by(self, role: Role) -> list[Side]:
        """The sides whose force and name a visitor may change before the game."""
        return [role.side] if role.side else self.free_sides if role.key else []

    def with_seat(self, side: Side, **changes: str) -> LiveTable:
        seats = side.pair(self.seats[side]._replace(**changes), self.seats[side.other])
        return replace(self, seats=seats)

    def player(self, side: Side) -> str:
        name = self.seats[side].name
        return f"{name} ({side})" if name else str(side)


def _for_two(panel: Panel) -> Panel:
    """Only the forces, the rules and the game come from the page. Its settings do not."""
    if isinstance(panel, NewGame):
        panel.first_position()
        return replace(panel, opponent="")
    position = panel.shown_position()
    if position is None or position.is_over or system_of(position).new_game is None:
        raise MalformedInput("There is no game to play on from here.")
    return replace(board(panel.shown_game() or Game(position)), edition=panel.edition_named())
