"""The reader's own copy of the chapters. What they have edited is never overwritten."""

import hashlib
import json
import posixpath
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat.sign import NotebookNotary

from gaolkit.files.writing import write_atomically
from gaolkit.panels.display.standalone import LEDGER
from gaolkit.site.book import current_book
from gaolkit.site.progress import Report
from gaolkit.site.reader.drawing import drawn_chapters
from gaolkit.site.reader.reading import Reading
from gaolkit.site.sources import release

_FIRST_RELEASE = Path(__file__).with_name("first_chapters.json")
"""The fingerprints of what was given before there was a ledger."""


class Copied(NamedTuple):
    added: list[str]
    renewed: list[str]
    beside: dict[str, str]
    """For each edited file, the fresh copy that was put beside it."""


def copy_chapters(folder: Path, report: Report = lambda *_: None) -> Copied:
    """Add the chapters that the folder lacks, and renew those that are old and unedited.

    An edited one may import what has since moved, so each release puts its own beside it, once.
    """
    book, ledger, done = current_book(), _read_ledger(folder), Copied([], [], {})
    reading, first = Reading(book, is_whole=True), json.loads(_FIRST_RELEASE.read_bytes())

    def is_unedited(file: str) -> bool:
        given = [ledger.get(file, [""])[0], first.get(file), fingerprint(book.folder / file)]
        return fingerprint(folder / file) in filter(None, given)

    def is_old(file: str) -> bool:
        return ledger.get(file, [""])[-1] != release()

    for file in (ledger.keys() | first.keys()) - {page.file for page in reading.pages}:
        is_dropped = book.is_ours and (folder / file).resolve().is_relative_to(folder.resolve())
        if is_dropped and is_old(file) and is_unedited(file):
            (folder / file).unlink()

    due = {}
    for page in reading.pages:
        file = page.file
        if not (folder / file).exists():
            done.added.append(file)
        elif not is_old(file):
            continue
        elif is_unedited(file):
            done.renewed.append(file)
        else:
            while (folder / file).exists() and not is_unedited(file):
                file = done.beside[page.file] = "-new".join(posixpath.splitext(file))
        due[page] = file

    drawn = drawn_chapters([book.folder / p.file for p in due if p.file.endswith(".ipynb")])
    notary = NotebookNotary()
    for count, (page, file) in enumerate(due.items()):
        report("Drawing the chapters", count, len(due))
        if page.file.endswith(".ipynb"):
            text = reading.notebook(page, next(drawn))
            # Jupyter draws only what it trusts, and all of this has just come from the package.
            notary.sign(nbformat.reads(text, 4))
        else:
            text = reading.text(page, (book.folder / page.file).read_text(encoding="utf-8"))
        write_atomically(folder / file, text)  # half a chapter would pass for an edited one
        ledger[page.file] = [ledger.get(page.file, [""])[0], release()]
        ledger[file] = [fingerprint(folder / file), release()]
        write_atomically(folder / LEDGER, json.dumps(ledger, indent=0))
    return done


def fingerprint(path: Path) -> str:
    """Changes with an edit, but not with running and saving. Empty for what cannot be read."""
    try:
        written = path.read_text(encoding="utf-8")
        if path.suffix == ".ipynb":
            sources = ("".join(cell["source"]) for cell in json.loads(written)["cells"])
            written = json.dumps([source for source in sources if source.strip()])
    except (OSError, ValueError, LookupError, TypeError):
        return ""
    return hashlib.sha256(written.encode()).hexdigest()[:16]


def _read_ledger(folder: Path) -> dict[str, list[str]]:
    """Each file's fingerprint as it was given, and the release. If damaged, all count as edited."""
    try:
        entries = json.loads((folder / LEDGER).read_bytes()).items()
        return {file: [given, by] for file, (given, by) in entries}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
