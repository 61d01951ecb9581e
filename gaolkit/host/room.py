"""A table that somebody is connected to. It takes one event at a time: judged, stored, shown."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from typing import Any, TypeAlias

from gaolkit.core import GaolkitError, MalformedInput, TooLarge
from gaolkit.host import events
from gaolkit.host.database import Database, table_in
from gaolkit.host.limits import Limits
from gaolkit.host.live_table import LiveTable
from gaolkit.host.scene import Scene, scene_of
from gaolkit.host.view import View
from gaolkit.host.visitor import Visitor

Send: TypeAlias = Callable[[dict[str, Any]], None]

_SLOW_SECONDS = 0.05


class Room:
    table: LiveTable
    scene: Scene

    def __init__(self, table_id: str, database: Database, limits: Limits) -> None:
        self._id, self._database, self._limits = table_id, database, limits
        self._visitors: dict[Send, Visitor] = {}
        self._turn = asyncio.Lock()
        self._is_loaded = self._has_been_slow = False

    async def enter(self, send: Send, visitor: Visitor, panel: Any) -> None:
        """With a stored panel, this opens the table, unless an earlier try already has."""
        async with self._turn:
            if not self._is_loaded:
                await self._load(visitor, panel)
            role = visitor.role = self.table.role_of(visitor.keys)
            alike = sum(other.role.key == role.key for other in self._visitors.values())
            is_own = role.side or role.is_opener
            most = self._limits.connections_a_seat if is_own else self._limits.watchers
            if alike >= most:
                whose = "of your own tabs" if is_own else "watchers"
                raise TooLarge(f"This table has {most} {whose} already, which is its limit.")
            self._visitors[send] = visitor
            self._show(send, "", to_all=role.side is not None)

    async def _load(self, visitor: Visitor, panel: Any) -> None:
        data = self._database.read(self._id)
        if data is None and not (panel and visitor.keys):
            raise MalformedInput("This host has no such table. Check that the link is whole.")
        if data is None:
            self._database.make_room()

        def loaded() -> tuple[LiveTable, Scene]:
            table = table_in(data) if data else LiveTable.opened(panel, visitor.keys[0])
            return table, scene_of(table)

        self.table, self.scene = await asyncio.to_thread(loaded)
        if data is None:
            self._database.make_room()  # others may have opened tables meanwhile
            self._database.write(self._id, self.table)
        self._is_loaded = True

    def leave(self, send: Send) -> None:
        if (visitor := self._visitors.pop(send, None)) and visitor.role.side:
            self._show(None, "", to_all=True)

    async def handle(self, send: Send, event: str, seen: int) -> None:
        async with self._turn:
            if (visitor := self._visitors.get(send)) is None:
                return
            before, said = self.table, ""
            visitor.calm()
            try:
                if not visitor.takes(event):
                    said = await self._change(visitor, event, seen)
            except GaolkitError as error:
                visitor.refuse(error)
            self._show(send, said, to_all=self.table is not before)

    async def _change(self, visitor: Visitor, event: str, seen: int) -> str:
        before = self.table

        def judged() -> tuple[events.Outcome, Scene, str]:
            outcome = events.handle(before, visitor.role, event, seen)
            after = outcome.table
            said = "" if before.free_sides else after.panel.announce(before.panel)
            return outcome, scene_of(after), said

        # A roster, a coach or a vast melee can take seconds, which other tables must not wait for.
        is_slow = before.free_sides or before.request or before.board.coach
        if is_slow or self._has_been_slow:
            outcome, scene, said = await asyncio.to_thread(judged)
        else:
            began = time.thread_time()
            outcome, scene, said = judged()
            self._has_been_slow = time.thread_time() - began > _SLOW_SECONDS
        self._database.write(self._id, outcome.table)
        self.table, self.scene = outcome.table, scene
        if event.startswith("sit:") and visitor.role.is_invited:
            visitor.keys.insert(0, event.partition(" ")[2])
        for other in self._visitors.values():
            other.role = self.table.role_of(other.keys)
            if other is not visitor and not before.free_sides:
                other.calm()
                other.told = outcome.news
        visitor.loaded = outcome.loaded
        return said

    def _show(self, asker: Send | None, said: str, to_all: bool) -> None:
        present = {visitor.role.side for visitor in self._visitors.values()}
        for send, visitor in list(self._visitors.items()):
            if to_all or send == asker:
                view, role = View(self._id, self.table, self.scene, visitor, present), visitor.role
                reply = {
                    "html": view.html(),
                    "said": visitor.notice or f"{visitor.told} {said} {view.status()}".strip(),
                    "revision": self.table.revision,
                    "answers": send == asker,
                    "wanted": view.is_to_move or view.is_asked,
                    "key": "" if role.is_invited else role.key,
                }
                send(reply)
