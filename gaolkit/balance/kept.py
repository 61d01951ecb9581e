"""Keeps played games on disk for a book's build, until their engine or their bots change."""

import os
import pickle
import sys
from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from gaolkit.cache import Cache, digest, files_under, source_of
from gaolkit.core.data import PACKAGE
from gaolkit.systems.registry import SYSTEMS, package_of

T = TypeVar("T")

KEPT_GAMES = "GAOLKIT_KEPT_GAMES"
"""The environment variable that names the folder. Without it nothing is kept."""
_SHARED = ("balance", "bots", "core", "kit")
_ONLY_SHOWN = {"panels", "text"}
"""A game's folders that have no part in how it is played."""


def kept(system: str, play: Callable[..., T], *arguments: object) -> T:
    """What `play` gives for these arguments, which must be all that it depends on."""
    if not (root := os.environ.get(KEPT_GAMES)):
        return play(*arguments)
    name = f"{system}/{digest(pickle.dumps((play, arguments)))}"
    return Cache(Path(root)).made(name, _code_digest(system), partial(play, *arguments))


@cache
def _code_digest(system: str) -> str:
    game = source_of(package_of(SYSTEMS.declared[system]))
    own = files_under(game, without=(game / name for name in _ONLY_SHOWN))
    shared = (path for name in _SHARED for path in files_under(PACKAGE / name))
    return digest(sys.version, version("numpy"), *own, *shared)
