"""The files that a site is made from, and digests that change when they do."""

import hashlib
import os
import sys
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from gaolkit.core.data import PACKAGE, data_path
from gaolkit.files.editions import BUILT_IN
from gaolkit.site.book import PAGES, Book, current_book
from gaolkit.systems.registry import SYSTEMS, package_of


def files_under(folder: Path, without: Iterable[Path] = ()) -> list[Path]:
    """A folder's own files: no caches, checkpoints or builds."""
    found, skipped = [], set(without)
    for parent, folders, files in os.walk(folder):
        folders[:] = [n for n in folders if is_own(n) and Path(parent, n) not in skipped]
        found += [Path(parent, name) for name in files if is_own(name)]
    return sorted(path for path in found if path.is_file())


def is_own(name: str) -> bool:
    return not name.startswith(".") and name not in ("__pycache__", "_build")


def digest(*parts: object) -> str:
    """Of plain values, and of each file's path and bytes. A missing file has a digest too."""
    found = hashlib.sha256()
    for part in parts:
        found.update(repr(part).encode())
        if isinstance(part, Path) and part.is_file():
            found.update(hashlib.sha256(part.read_bytes()).digest())
    return found.hexdigest()[:16]


def game_source(game: str) -> Path:
    """A game's package, or its one file."""
    spec = find_spec(package_of(SYSTEMS.declared[game]))
    assert spec is not None
    return Path(next(iter(spec.submodule_search_locations or [str(spec.origin)])))


def game_files(game: str) -> list[Path]:
    source = game_source(game)
    return files_under(source) if source.is_dir() else [source]


def framework_files() -> list[Path]:
    return files_under(PACKAGE, without=[PACKAGE / "_data", *map(game_source, SYSTEMS.declared)])


def code_in(paths: Iterable[Path]) -> list[Path]:
    """Style sheets are left out, as only what reads one depends on it."""
    return [path for path in paths if path.suffix != ".css"]


def framework_digest() -> str:
    """What every chapter depends on: Python and its libraries, the framework and the edition."""
    libraries = sorted(path.name for each in sys.path for path in Path(each).glob("*.dist-info"))
    games, edition = SYSTEMS.declared, os.environ.get(BUILT_IN, "")
    return digest(sys.version, libraries, games, edition, *code_in(framework_files()))


def games_digest() -> str:
    """Of the framework and of every game."""
    games = (path for game in SYSTEMS.declared for path in game_files(game))
    return digest(framework_digest(), *games)


def assets_of(book: Book) -> list[Path]:
    """A book's files that are neither pages nor settings, such as pictures and data."""
    return [
        path
        for path in files_under(book.folder)
        if path.suffix not in PAGES and path.name not in ("_toc.yml", "_config.yml")
    ]


def program_files() -> list[Path]:
    """Every source outside the book's own folder."""
    games = (path for game in SYSTEMS.declared for path in game_files(game))
    front_end = files_under(data_path("widgets"))
    return [*framework_files(), *games, *front_end, data_path("_config.yml")]


def release() -> str:
    """Changes whenever the current book does, or anything that draws it."""
    return _release(current_book().folder, os.environ.get(BUILT_IN, ""))


@cache
def _release(book: Path, edition: str) -> str:
    paths = *program_files(), *files_under(book)
    return digest(edition, *(hashlib.sha256(path.read_bytes()).digest() for path in paths))
