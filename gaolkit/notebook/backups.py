"""The site's backup file, made and opened in a notebook."""

from datetime import datetime
from pathlib import Path
from typing import Any

import htpy as h
import ipywidgets as w

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.files.writing import write_atomically
from gaolkit.notebook.folder import Folder
from gaolkit.notebook.session import SESSION
from gaolkit.storage.backup import FILE_NAME, restore, write_backup


def backup() -> w.VBox:
    """Buttons that write all of the reader's saves to one file, and open such a file."""
    make, told = w.Button(description="Back up everything", layout={"width": "auto"}), w.HTML()
    choose = w.FileUpload(description="Open a backup", accept=".json", layout={"width": "auto"})

    def answer(act: Any, *arguments: Any) -> None:
        try:
            if not SESSION.folder:
                raise MalformedInput("Nothing is saved here. Call use_saves(FOLDER) first.")
            words = act(SESSION.folder, *arguments)
        except (GaolkitError, OSError) as error:
            words = str(error)
        told.value = str(h.p(role="status")[words])

    def picked(_change: object) -> None:
        if isinstance(choose.value, dict):  # ipywidgets 7, which Colab has
            files = list(choose.value.values())
        else:
            files, choose.value = choose.value, ()  # so that the same file can be picked again
        for file in files:
            answer(_restore, bytes(file["content"]))

    make.on_click(lambda _: answer(_back_up))
    choose.observe(picked, "value")
    return w.VBox([w.HBox([make, choose]), told])


def _back_up(folder: Folder) -> str:
    name = Path(FILE_NAME)
    file = folder.path.with_name(f"{name.stem}-{datetime.now():%Y-%m-%d-%H%M%S}{name.suffix}")
    with folder.locked():
        write_atomically(file, write_backup(folder.things()))
    return f"Wrote {file}."


def _restore(folder: Folder, data: bytes) -> str:
    secret = folder.secret()
    with folder.locked():
        changes, told = restore(folder.things(), data, secret)
        for key, text in changes.items():
            folder.write(key, text)
    return told
