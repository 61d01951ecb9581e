"""Keeps played games on disk for a book's build, until their engine or their bots change."""

import hashlib
import os
import pickle
import shutil
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from gaolkit.core.data import PACKAGE
from gaolkit.systems.registry import SYSTEMS, package_of

T = TypeVar("T")

KEPT_GAMES = "GAOLKIT_KEPT_GAMES"
"""The environment variable that names the folder. Without it nothing is kept."""
_SHARED = ("balance", "bots", "core", "kit")
_ONLY_SHOWN = {"panels", "puzzles", "text"}
"""A game's folders that have no part in how it is played."""


def kept(system: str, play: Callable[..., T], *arguments: object) -> T:
    """What `play` gives for these arguments, which must be all that it depends on."""
    if not (root := os.environ.get(KEPT_GAMES)):
        return play(*arguments)
    path = _folder(root, system) / hashlib.sha256(pickle.dumps((play, arguments))).hexdigest()
    if not path.exists():
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(play(*arguments)))
        draft.replace(path)
    result: T = pickle.loads(path.read_bytes())
    return result


@cache
def _folder(root: str, system: str) -> Path:
    """Named for the code that plays the game. Those of earlier code are removed."""
    spec = find_spec(package_of(SYSTEMS.declared[system]))
    assert spec is not None
    game = Path(str(spec.origin)).parent
    found = hashlib.sha256(f"{sys.version} {version('numpy')}".encode())
    for source in game, *(PACKAGE / name for name in _SHARED):
        for path in sorted([*source.rglob("*.py"), *source.rglob("*.json")]):
            if _ONLY_SHOWN.isdisjoint(path.relative_to(source).parts):
                found.update(path.read_bytes())
    folder = Path(root, system, found.hexdigest()[:16])
    for old in set(folder.parent.glob("*")) - {folder}:
        shutil.rmtree(old, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    return folder
