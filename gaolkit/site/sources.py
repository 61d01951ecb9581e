"""The files that a site is made from, and digests that change when they do."""

import os
import sys
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from gaolkit.cache import digest, files_under, source_of
from gaolkit.core.data import PACKAGE, data_path
from gaolkit.files.editions import BUILT_IN
from gaolkit.site.book import PAGES, Book, current_book
from gaolkit.systems.registry import SYSTEMS, package_of


def game_sources() -> dict[str, Path]:
    return {game: source_of(package_of(at)) for game, at in SYSTEMS.declared.items()}


def _game_files() -> list[Path]:
    return [path for source in game_sources().values() for path in files_under(source)]


def _framework_files() -> list[Path]:
    return files_under(PACKAGE, without=[PACKAGE / "_data", *game_sources().values()])


def code_in(paths: Iterable[Path]) -> list[Path]:
    """Style sheets are left out, as only what reads one depends on it."""
    return [path for path in paths if path.suffix != ".css"]


def framework_digest() -> str:
    """What every chapter depends on: Python and its libraries, the framework and the edition."""
    libraries = sorted(path.name for each in sys.path for path in Path(each).glob("*.dist-info"))
    games, edition = SYSTEMS.declared, os.environ.get(BUILT_IN, "")
    return digest(sys.version, libraries, games, edition, *code_in(_framework_files()))


def games_digest() -> str:
    """Of the framework and of every game."""
    return digest(framework_digest(), *_game_files())


def assets_of(book: Book) -> list[Path]:
    """A book's files that are neither pages nor settings, such as pictures and data."""
    return [
        path
        for path in files_under(book.folder)
        if path.suffix not in PAGES and path.name not in ("_toc.yml", "_config.yml")
    ]


def program_files() -> list[Path]:
    """Every source outside the book's own folder."""
    front_end = files_under(data_path("widgets"))
    return [*_framework_files(), *_game_files(), *front_end, data_path("_config.yml")]


def release() -> str:
    """Changes whenever the current book does, or anything that draws it."""
    return _release(current_book().folder, os.environ.get(BUILT_IN, ""))


@cache
def _release(book: Path, edition: str) -> str:
    paths = *program_files(), *files_under(book)
    return digest(edition, *(sha256(path.read_bytes()).digest() for path in paths))
