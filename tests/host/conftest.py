"""A table that is played through the views that its visitors get, with no sockets."""

import asyncio
from contextlib import closing

import pytest

from gaolkit.host.database import Database
from gaolkit.host.limits import Limits
from gaolkit.host.room import Room
from gaolkit.host.visitor import Visitor
from tests.host.hosting import invitation_in, lobby, new_key


class Guest:
    def __init__(self, room, run, *keys, panel=None):
        self.room, self.run, self.keys = room, run, list(keys)
        run(room.enter(self.hear, Visitor(self.keys, "http://book.test/"), panel))

    def hear(self, view):
        self.view, self.html = view, view["html"]

    def tap(self, event, seen=None):
        """Gives whether the table changed."""
        before = self.room.table
        seen = self.view["revision"] if seen is None else seen
        self.run(self.room.handle(self.hear, event, seen))
        return self.room.table is not before

    def join(self, *keys):
        return Guest(self.room, self.run, *keys)

    @property
    def board(self):
        return self.room.table.board


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "tables.sqlite", Limits())) as opened:
        yield opened


@pytest.fixture
def opener(database):
    """Gives the visitor who opens a table, or with no panel comes back to one."""
    with asyncio.Runner() as runner:

        def make(panel, table_id="a" * 24, key=None):
            panel = lobby(panel) if isinstance(panel, str) else panel
            room = Room(table_id, database, Limits())
            return Guest(room, runner.run, key or new_key(), panel=panel)

        yield make


@pytest.fixture
def players(opener):
    def seat(panel):
        white = opener(panel)
        black = white.join(invitation_in(white.html))
        assert black.tap(f"sit:Black {new_key()}")
        return white, black

    return seat
