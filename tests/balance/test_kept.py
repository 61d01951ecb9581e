"""A book's build plays a game again only when its engine or its bots have changed."""

import os
import shutil

import pytest

from gaolkit import balance
from gaolkit.balance import kept
from gaolkit.core.data import PACKAGE


def figures():
    census = balance.census("greedy", "greedy", games=20, seed=1)
    return census.to_dict(), balance.simulate("gaol72", "random", "random", games=4).to_dict()


def test_kept_games_give_the_same_figures_without_being_played(tmp_path, monkeypatch):
    played = figures()
    monkeypatch.setenv(kept.KEPT_GAMES, str(tmp_path))
    assert figures() == played
    files = {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/*")}
    assert {path.parent.name for path in files} == {"gaol28", "gaol72"}
    assert figures() == played
    assert {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/*")} == files
    other = balance.census("greedy", "greedy", games=20, seed=2)
    assert other.to_dict()["debts"] != played[0]["debts"]


@pytest.mark.parametrize(
    ("file", "is_replayed"),
    [("engine/options.py", True), ("bots/__init__.py", True), ("text/rules.py", False)],
)
def test_an_edit_replays_them_if_it_could_matter(tmp_path, monkeypatch, file, is_replayed):
    shutil.copytree(PACKAGE / "gaol72", tmp_path / "copied")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(kept.SYSTEMS.declared, "copied", "copied.system:SYSTEM")
    monkeypatch.setenv(kept.KEPT_GAMES, str(tmp_path / "kept"))
    before = kept.kept("copied", os.urandom, 16)
    with (tmp_path / "copied" / file).open("a") as source:
        source.write("EDITED = True\n")
    kept._code_digest.cache_clear()
    assert (kept.kept("copied", os.urandom, 16) != before) == is_replayed
    assert len(list(tmp_path.glob("kept/copied/*"))) == 1
    kept._code_digest.cache_clear()
