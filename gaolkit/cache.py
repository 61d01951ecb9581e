"""Keeps work on disk, under a digest of the files that it was made from."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from gaolkit.files.writing import write_atomically

T = TypeVar("T")


def is_own(name: str) -> bool:
    return not name.startswith(".") and name not in ("__pycache__", "_build")


def files_under(folder: Path, without: Iterable[Path] = ()) -> list[Path]:
    """A folder's own files: no caches, checkpoints or builds. A file gives itself."""
    found, skipped = [folder], set(without)
    for parent, folders, files in os.walk(folder):
        folders[:] = [n for n in folders if is_own(n) and Path(parent, n) not in skipped]
        found += [Path(parent, name) for name in files if is_own(name)]
    return sorted(path for path in found if path.is_file())


def files_by_name(folder: Path) -> dict[str, Path]:
    """The same files, by their paths within the folder."""
    return {path.relative_to(folder).as_posix(): path for path in files_under(folder)}


def source_of(package: str) -> Path:
    """An installed package's folder, or its one file."""
    spec = find_spec(package)
    assert spec is not None
    return Path(next(iter(spec.submodule_search_locations or [str(spec.origin)])))


def digest(*parts: object) -> str:
    """Of plain values, and of each file's path and bytes. A missing file has a digest too."""
    found = hashlib.sha256()
    for part in parts:
        found.update(repr(part).encode())
        if isinstance(part, Path) and part.is_file():
            found.update(hashlib.sha256(part.read_bytes()).digest())
    return found.hexdigest()[:16]


class Cache(NamedTuple):
    """One value under each name, with the key that it is for."""

    folder: Path

    def get(self, name: str, key: str) -> Any:
        """None if it is missing, damaged or for another key."""
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            stored_key, _, value = (self.folder / name).read_bytes().partition(b"\n")
            return pickle.loads(value) if stored_key == key.encode() else None
        return None

    def put(self, name: str, key: str, value: object) -> None:
        write_atomically(self.folder / name, f"{key}\n".encode() + pickle.dumps(value))

    def made(self, name: str, key: str, make: Callable[[], T]) -> T:
        value: T = self.get(name, key)
        if value is None:
            self.put(name, key, value := make())
        return value

    def forget_since(self, moment: float) -> None:
        for path in files_under(self.folder):
            if path.stat().st_mtime >= moment:
                path.unlink()
