"""The tables' file: its frozen sample, its version, and what it refuses."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gaolkit.core import GaolkitError
from gaolkit.host.database import Database, table_in
from gaolkit.host.limits import Limits

SAMPLE = Path(__file__).with_name("format-1.sql")
"""Never edit this. Each table's opener has the key 1…1, and its guest 2…2."""


def written(path, script):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)
    return path


@pytest.fixture
def database(tmp_path):
    path = written(tmp_path / "tables.sqlite", SAMPLE.read_text("utf-8"))
    with closing(Database(path, Limits(tables=4))) as opened:
        yield opened


def test_the_first_format_opens_and_plays_on(opener):
    waiting = opener(None, f"{0:024}", "1" * 32)
    assert "Mags" in waiting.html
    assert waiting.join("d4a727be122e09de9db80eda2d7ac631").tap(f"sit:Black {'2' * 32}")
    for number, steps in [(1, 40), (2, 43), (3, 47)]:
        white = opener(None, f"{number:024}", "1" * 32)
        assert len(white.board.game.steps) == steps
        assert "Ann (White) asks to take a move back." in (black := white.join("2" * 32)).html
        assert black.tap("answer:yes")
        assert len(white.board.game.steps) < steps


def test_a_full_host_removes_only_a_table_that_was_left_long_ago(database):
    for number in range(1, 4):
        database.write(f"{number:024}", table := table_in(database.read(f"{number:024}")))
    database.make_room()
    assert database.read(f"{0:024}") is None
    database.write("new", table)
    with pytest.raises(GaolkitError, match="full"):
        database.make_room()


@pytest.mark.parametrize(
    ("script", "refusal"),
    [
        (f"{SAMPLE.read_text('utf-8')}PRAGMA user_version = 2;", "newer gaolkit"),
        ("CREATE TABLE accounts (name);", "another program's"),
        (None, "cannot hold tables: file is not a database"),
    ],
    ids=["newer", "another", "text"],
)
def test_any_other_file_is_refused_and_left_alone(tmp_path, script, refusal):
    path = tmp_path / "other"
    written(path, script) if script else path.write_text("Dear diary," * 100)
    before = path.read_bytes()
    with pytest.raises(GaolkitError, match=refusal):
        Database(path, Limits())
    assert path.read_bytes() == before
