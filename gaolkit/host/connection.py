"""One visitor's WebSocket: who may connect, how much they may send, and what a message is."""

from __future__ import annotations

import asyncio
import json
import logging
import sqlite3
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.host.database import Database
from gaolkit.host.limits import Allowance, Limits
from gaolkit.host.room import Room
from gaolkit.host.visitor import Visitor
from gaolkit.storage.links import read_json

_REFUSED, _TRY_LATER = 1008, 1013
_MOST_KEYS, _LONGEST_ROOT = 8, 500
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")
_logger = logging.getLogger("gaolkit")


@dataclass
class Tables:
    """What a host's connections share."""

    database: Database
    limits: Limits
    origins: frozenset[str] = frozenset()
    """Those of books elsewhere that may use this host."""
    address: str = ""
    """Where other devices reach the book, if they can."""
    connections: set[Connection] = field(default_factory=set)
    rooms: WeakValueDictionary[str, Room] = field(default_factory=WeakValueDictionary)
    """A room lasts while a connection or an unfinished event holds it."""


class Connection(WebSocketHandler):
    """The messages are described in docs/tables.md."""

    def initialize(self, tables: Tables) -> None:
        self._tables, self._limits = tables, tables.limits
        self._allowance = Allowance(tables.limits)
        self._room: Room | None = None
        self._unsent = 0

    def prepare(self) -> None:
        if "Origin" not in self.request.headers:  # which Tornado would let in
            self.send_error(403)

    def check_origin(self, origin: str) -> bool:
        return origin.lower() in self._tables.origins or self._is_ours(origin)

    def _is_ours(self, origin: str) -> bool:
        return urlsplit(origin).netloc.lower() == self.request.host.lower()

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        if len(self._tables.connections) >= self._limits.connections:
            self._turn_away("This host has too many visitors just now.", _TRY_LATER)
            return
        self._tables.connections.add(self)
        asyncio.get_running_loop().call_later(self._limits.greeting_seconds, self._expect_greeting)

    def _expect_greeting(self) -> None:
        if self._room is None:
            self.close(_TRY_LATER)

    def on_close(self) -> None:
        self._tables.connections.discard(self)
        if self._room:
            self._room.leave(self._send)
        self._room = None

    async def on_message(self, message: str | bytes) -> None:
        if self not in self._tables.connections:
            return
        if excess := self._allowance.spend():
            trouble = f"This host takes {self._limits.messages_a_second:g} taps a second at most."
            if excess > self._limits.burst:
                self._turn_away(trouble, _TRY_LATER)
            else:
                self._send({"trouble": f"{trouble} That one did nothing."})
            return
        try:
            await self._take(read_json(message) if isinstance(message, str) else None)
        except GaolkitError as error:
            self._turn_away(str(error), _REFUSED)
        except sqlite3.Error as error:
            _logger.error("A table could not be stored: %s", error)
            self._turn_away(f"The host could not store that ({error}).", _TRY_LATER)

    async def _take(self, message: Any) -> None:
        match message:
            case {"event": str(event), "seen": int(seen)} if self._room:
                await self._room.handle(self._send, event, seen)
            case {"ping": _} if self._room:
                self._send({})
            case {"keys": list(keys), "root": str(root)} if not self._room:
                keys = [str(key) for key in keys[:_MOST_KEYS]]
                visitor = Visitor(keys, self._reachable(root), bool(message.get("brief")))
                table_id, tables = self.path_args[0], self._tables
                room = Room(table_id, tables.database, self._limits)
                room = self._room = tables.rooms.setdefault(table_id, room)
                await room.enter(self._send, visitor, message.get("panel"))
                if self not in tables.connections:  # it closed while the table was loading
                    room.leave(self._send)
            case _:
                raise MalformedInput("The host did not understand this page. Reload it.")

    def _reachable(self, root: str) -> str:
        """A link to "localhost" would be no use to a friend."""
        origin = self.request.headers["Origin"]
        if not root.startswith(f"{origin}/") or len(root) > _LONGEST_ROOT:
            raise MalformedInput("This page is not where it says that it is.")
        is_local = self._is_ours(origin) and urlsplit(origin).hostname in _THIS_COMPUTER
        return (is_local and self._tables.address) or root

    def _send(self, message: dict[str, Any]) -> None:
        if self._unsent >= self._limits.unsent_views:
            self.close(_TRY_LATER)
            return
        try:
            self.write_message(json.dumps(message)).add_done_callback(self._count_sent)
            self._unsent += 1
        except WebSocketClosedError:
            pass  # `on_close` follows

    def _count_sent(self, write: asyncio.Future[None]) -> None:
        self._unsent -= 1
        _ = write.cancelled() or write.exception()  # a dropped line is no fault to log

    def _turn_away(self, trouble: str, code: int) -> None:
        self._send({"trouble": trouble})
        self.close(code)
        self.on_close()
