"""What a build keeps for the next: one value under each name, with the key that it is for."""

import os
import pickle
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from gaolkit.core.data import PACKAGE
from gaolkit.site.book import current_book
from gaolkit.site.runtime.packages import cache_folder

T = TypeVar("T")

_ORIGIN = "origin.txt"


def work_folder() -> Path:
    """The current book's own, apart for each installation of gaolkit."""
    origin = f"{current_book().folder}\n{PACKAGE}".encode()
    folder = cache_folder() / "builds" / f"{zlib.crc32(origin):08x}"
    if not (folder / _ORIGIN).exists():
        _remove_orphans(folder.parent)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _ORIGIN).write_bytes(origin)
    return folder


def _remove_orphans(builds: Path) -> None:
    for origin in list(builds.glob(f"*/{_ORIGIN}")):
        with suppress(OSError):  # another build may be removing it too
            if not all(Path(line).exists() for line in origin.read_text("utf-8").splitlines()):
                shutil.rmtree(origin.parent)


class Cache:
    """A missing or damaged entry reads as None."""

    def __init__(self) -> None:
        self.folder = work_folder() / "cache"

    def holds(self, name: str, key: str) -> bool:
        with suppress(OSError), (self.folder / name).open("rb") as file:
            return file.readline() == f"{key}\n".encode()
        return False

    def get(self, name: str, key: str) -> Any:
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            stored_key, _, value = (self.folder / name).read_bytes().partition(b"\n")
            return pickle.loads(value) if stored_key == key.encode() else None
        return None

    def put(self, name: str, key: str, value: object) -> None:
        draft = self.folder / f"{name}.{os.getpid()}"
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(f"{key}\n".encode() + pickle.dumps(value))
        draft.replace(self.folder / name)

    def made(self, name: str, key: str, make: Callable[[], T]) -> T:
        value: T = self.get(name, key)
        if value is None:
            self.put(name, key, value := make())
        return value

    def forget_since(self, moment: float) -> None:
        for path in self.folder.rglob("*"):
            if path.is_file() and path.stat().st_mtime >= moment:
                path.unlink()
