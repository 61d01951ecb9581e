"""Builds the static site. It works in the user's cache folder, where the last build waits."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import yaml
from filelock import FileLock

from gaolkit.cache import Cache, digest, files_by_name, files_under
from gaolkit.files.writing import write_atomically
from gaolkit.site.book import PAGES, Book, initial_icon, opened_book
from gaolkit.site.cache import build_cache, work_folder
from gaolkit.site.errors import BROKEN, SiteError, uncoloured
from gaolkit.site.output import check_replaceable, replace_site
from gaolkit.site.print.chromium import find_chromium
from gaolkit.site.progress import Report, relay
from gaolkit.site.runtime.packages import has_runtime
from gaolkit.site.sources import assets_of, framework_digest, program_files
from gaolkit.systems.system import report as warn_once

_ALWAYS_WRITTEN = (
    "index.html",
    "licences.txt",
    "manifest.webmanifest",
    "objects.inv",
    "offline.js",
    "search.html",
    "tables.json",
)
_NO_NPM = "npm was not found, so the site will use Pyodide's CDN and the reader's own fonts."
_JUPYTER_BOOK = """
import gc, sys
sys.modules["rfc3987_syntax"] = None  # jsonschema would spend a second on this unused grammar
gc.set_threshold(50_000)  # collecting as the modules load costs a fifth of a short build
from jupyter_book.cli.main import main
main()
"""
# myst-nb gives a cell's number and a line of it as one figure, and counts lines from 2.
_PLACE_IN_A_NOTEBOOK = re.compile(r"\.ipynb(?:\.rst)?:(\d+)(\d{4}):")


def build(
    out: Path, report: Report, only: Sequence[str] = (), pdf: bool = False, host: str = ""
) -> None:
    """Write the current book to `out`. With `only`, just the chapters that match are run.

    `host` is the address of the host of its live tables, if it has one.
    """
    with opened_book(None) as book, FileLock(work_folder() / "lock"):
        _check_destination(book, out, pdf)
        chromium = find_chromium() if pdf else None
        if not has_runtime():
            warn_once(_NO_NPM)
        name = "preview" if only else "whole"
        cache, staged, folder = build_cache(), work_folder() / "book", work_folder() / name
        site, started = folder / "_build/html", time.time()
        _stage(book, staged, only, pdf, host)
        sources = digest(framework_digest(), has_runtime(), *program_files(), *files_under(staged))

        def key() -> str:
            return digest(sources, *sorted(cache.get("files-read", "") or ()))

        if not (site.is_dir() and cache.get(f"{name}.built", key())):
            cache.put(f"{name}.built", "", None)
            _clear_if_outdated(book, folder, cache, pdf)
            (site / book.pdf_name).unlink(missing_ok=True)
            try:
                _jupyter_book(book, staged, folder, report, strict=not only)
            finally:
                # What was made while its code was being edited may be of either version.
                if edited := _was_edited_since(started):
                    cache.forget_since(started)
            if chromium:
                from gaolkit.site.print.pdf import write_pdf  # slow to import

                report("Printing the PDF", 0, 1)
                write_pdf(site, chromium)
            if not edited:
                cache.put(f"{name}.built", key(), True)
        replace_site(out, site)


def _check_destination(book: Book, out: Path, pdf: bool) -> None:
    """Refuse now what would otherwise be found only after a minute's work."""
    if out.resolve().is_relative_to(book.folder) and "_build" not in out.resolve().parts:
        raise SiteError(f"{out} is inside the book. Give another folder with --out.")
    pages = [Path(name) for name in files_by_name(book.folder) if not name.endswith(".yml")]
    names = [(x.with_suffix(".html") if x.suffix in PAGES else x).as_posix() for x in pages]
    names += [f"{page}.html" for page in book.moved] + ([book.pdf_name] if pdf else [])
    check_replaceable(out, [*names, *_ALWAYS_WRITTEN])


def _stage(book: Book, staged: Path, only: Sequence[str], pdf: bool, host: str) -> None:
    """Copy the book, so that nothing is written beside it. An unchanged file keeps its date."""
    files = {staged / "_static/icon.svg": initial_icon(book.title).encode()}
    files |= {staged / name: path.read_bytes() for name, path in files_by_name(book.folder).items()}
    config = deepcopy(book.config)
    config["execute"]["execute_notebooks"] = "off"
    config["sphinx"]["config"] |= {
        "gaolkit_only": list(only),
        "gaolkit_host": host,
        "html_context": {"pdf": pdf and book.pdf_name},
    }
    files[staged / "_config.yml"] = yaml.safe_dump(config).encode()
    for path in sorted(staged.rglob("*"), reverse=True):
        if path.is_file() and files.get(path) != path.read_bytes():
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    for path, data in files.items():
        if not path.exists():
            write_atomically(path, data)


def _clear_if_outdated(book: Book, folder: Path, cache: Cache, pdf: bool) -> None:
    """Sphinx starts afresh when the set of pages changes, or anything that they all rest on."""
    names = map(str, files_under(book.folder))
    settings = book.config, book.folder / "_toc.yml", pdf, has_runtime()
    key = digest(framework_digest(), *settings, *names, *assets_of(book))
    if not (cache.get(f"{folder.name}.layout", key) and (folder / "_build/html").is_dir()):
        shutil.rmtree(folder, ignore_errors=True)
        cache.put(f"{folder.name}.layout", key, True)


def _was_edited_since(moment: float) -> bool:
    return any(moment <= path.stat().st_mtime <= time.time() for path in program_files())


def _jupyter_book(book: Book, staged: Path, folder: Path, report: Report, strict: bool) -> None:
    command = [sys.executable, "-c", _JUPYTER_BOOK, "build"]
    command += [str(staged), "--path-output", str(folder), "--quiet"]
    command += ["--warningiserror", "--keep-going"] if strict else []
    # With sets in one order, the same sources give the same site.
    env = os.environ | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
    report("Reading the book", 0, 1)
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as log:
        with subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=log, encoding="utf-8", errors="replace"
        ) as process:
            relay(process.stdout or (), report)
        log.seek(0)
        said = uncoloured(log.read()).replace(str(staged), str(book.folder))
    if process.returncode:
        complaints = said.rpartition(f"{BROKEN}:")[2].partition("Traceback")[0].strip() or said
        raise SiteError(_PLACE_IN_A_NOTEBOOK.sub(_cell_and_line, complaints)[:4000])


def _cell_and_line(place: re.Match[str]) -> str:
    return f".ipynb, cell {place[1]}, line {max(int(place[2]) - 1, 1)}:"
