"""The folder in which a book's last build waits for the next."""

import shutil
import zlib
from contextlib import suppress
from pathlib import Path

from gaolkit.cache import Cache
from gaolkit.core.data import PACKAGE
from gaolkit.site.book import current_book
from gaolkit.site.runtime.packages import cache_folder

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


def build_cache() -> Cache:
    return Cache(work_folder() / "cache")
