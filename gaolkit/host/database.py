"""The tables' SQLite file. Its format is in docs/tables.md."""

import json
import sqlite3
import time
from contextlib import ExitStack, closing
from pathlib import Path

from filelock import FileLock, Timeout

from gaolkit.core import MalformedInput, TooLarge
from gaolkit.host.limits import Limits
from gaolkit.host.live_table import LiveTable
from gaolkit.panels.saving.codec import decode, encode
from gaolkit.storage.formats import check_format
from gaolkit.storage.links import write_json

FORMAT = 1
_APPLICATION = int.from_bytes(b"gaol")
_DAY = 24 * 60 * 60
_CREATE = f"""
BEGIN;
CREATE TABLE tables (id TEXT PRIMARY KEY, touched INTEGER NOT NULL, data TEXT NOT NULL);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def table_in(data: str) -> LiveTable:
    table: LiveTable = decode(LiveTable, json.loads(data))
    return table


class Database:
    """Each write is a transaction, which is with the operating system when the call returns."""

    def __init__(self, path: Path, limits: Limits) -> None:
        self._limits = limits
        with ExitStack() as held:
            try:
                held.enter_context(FileLock(f"{path}.lock", timeout=0))
                self._file = held.enter_context(closing(sqlite3.connect(path)))
                self._prepare(path)
            except Timeout:
                raise MalformedInput(f"Another host is using {path}.") from None
            except sqlite3.Error as error:
                raise MalformedInput(f"{path} cannot hold tables: {error}.") from None
            self.close = held.pop_all().close

    def _prepare(self, path: Path) -> None:
        if not self._value("SELECT count(*) FROM sqlite_master"):
            self._file.executescript(_CREATE)
        if self._value("PRAGMA application_id") != _APPLICATION:
            raise MalformedInput(f"{path} is another program's database. It was left alone.")
        check_format("database", self._value("PRAGMA user_version"), FORMAT)
        self._file.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")

    def _value(self, query: str) -> int:
        return int(self._file.execute(query).fetchone()[0])

    def read(self, table_id: str) -> str | None:
        """The text for `table_in`, which replays the game and so may take a while."""
        row = self._file.execute("SELECT data FROM tables WHERE id = ?", [table_id]).fetchone()
        return str(row[0]) if row else None

    def write(self, table_id: str, table: LiveTable) -> None:
        row = table_id, int(time.time()), write_json(encode(table))
        with self._file:
            self._file.execute("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", row)

    def make_room(self) -> None:
        """Call this before writing a new table."""
        if self._value("SELECT count(*) FROM tables") < self._limits.tables:
            return
        oldest = "SELECT id FROM tables WHERE touched < ? ORDER BY touched LIMIT 1"
        idle_since = time.time() - self._limits.idle_days * _DAY
        with self._file:
            gone = self._file.execute(f"DELETE FROM tables WHERE id IN ({oldest})", [idle_since])
        if not gone.rowcount:
            raise TooLarge(f"This host is full: it keeps at most {self._limits.tables:,} tables.")
