"""A reader's things as plain files, one for each key. See docs/formats.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote

from filelock import FileLock

from gaolkit.files.writing import write_atomically
from gaolkit.panels.display.standalone import LEDGER
from gaolkit.storage.things import SECRET, new_secret

_PATIENCE = 10  # seconds to wait for another kernel


@dataclass(frozen=True)
class Folder:
    """Anyone may read at any time. A change reads and writes inside `locked`."""

    path: Path

    def read(self, key: str) -> str:
        """No text if nothing is stored."""
        try:
            return self._file(key).read_bytes().decode(errors="backslashreplace")
        except (FileNotFoundError, NotADirectoryError):
            return ""

    def write(self, key: str, text: str) -> None:
        """No text removes the key."""
        if text:
            write_atomically(self._file(key), text)
        else:
            self._file(key).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        with FileLock(self.path / ".lock", timeout=_PATIENCE):
            yield

    def things(self) -> dict[str, str]:
        names = (file.stem for file in self.path.glob("*.txt"))
        keys = (unquote(name.replace("=", ":").replace("+", "/")) for name in names)
        return {key: self.read(key) for key in keys}

    def secret(self) -> str:
        """The secret behind this device's dice, which is made when it is first needed."""
        if not self.read(SECRET):
            with self.locked():
                self.write(SECRET, self.read(SECRET) or new_secret())
        return self.read(SECRET)

    def _file(self, key: str) -> Path:
        """Keys also come from backups, so no key can name a file outside the folder."""
        name = quote(key, safe="#:/").replace(":", "=").replace("/", "+")
        return self.path / f"{name}.txt"


def saves_of(folder: Path) -> Path:
    """Where a chapter in this folder saves: at the top of the reader's copy, or else beside it."""
    copies = (each for each in (folder, *folder.parents) if (each / LEDGER).exists())
    return next(copies, folder) / "saves"
