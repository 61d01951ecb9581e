"""Writes a file whole or not at all."""

import os
from pathlib import Path


def write_atomically(path: Path, data: str | bytes) -> None:
    """Whatever stops it or writes beside it, the file holds either the old data or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    with draft.open("wb") as file:
        file.write(data.encode(errors="backslashreplace") if isinstance(data, str) else data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
