"""Builds the static site, working on a copy so that nothing is written beside the sources."""

import shutil
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable, Sequence
from copy import deepcopy
from fnmatch import fnmatch
from pathlib import Path

import yaml

from gaolkit.site.book import PAGES, Book, current_book, initial_icon, opened_book
from gaolkit.site.errors import SiteError, uncoloured
from gaolkit.site.notebooks import chapters, run_all
from gaolkit.site.output import check_replaceable, replace_site
from gaolkit.site.print.chromium import find_chromium
from gaolkit.site.print.pdf import write_pdf
from gaolkit.site.runtime.front_end import files_under, release
from gaolkit.site.runtime.packages import (
    FONTS,
    LICENCE_TEXTS,
    PYODIDE,
    QR_CODES,
    archive_of,
    cache_folder,
)
from gaolkit.systems.registry import SYSTEMS

Report = Callable[[str, int, int], None]
"""Is told what is being done, and how many of how many steps are finished."""

_STAMP = ".gaolkit-release"
_ALWAYS_WRITTEN = (
    "index.html",
    "licences.txt",
    "manifest.webmanifest",
    "objects.inv",
    "offline.js",
    "search.html",
)


def has_runtime() -> bool:
    """Fetch Pyodide and the fonts if need be. False if there is no npm to do it with."""
    return all(map(archive_of, (PYODIDE, LICENCE_TEXTS, QR_CODES, *FONTS)))


def cached_site() -> Path:
    """Where `gaolkit book` keeps the current book."""
    book = current_book()
    mark = zlib.crc32(bytes(book.folder))
    return cache_folder() / ("site" if book.is_ours else f"site-{book.slug}-{mark:08x}")


def refresh_cached_site(report: Report) -> None:
    stamp = cached_site() / _STAMP
    if not stamp.exists() or stamp.read_text() != _stamp():
        shutil.rmtree(cached_site(), ignore_errors=True)
        build(cached_site(), report)


def build(out: Path, report: Report, only: Sequence[str] = (), pdf: bool = False) -> None:
    """Write the current book to `out`. With `only`, just the chapters that match are run."""
    chromium = find_chromium() if pdf else None
    with opened_book(None) as book, tempfile.TemporaryDirectory(prefix="gaolkit-") as folder:
        check_before_building(out, pdf)
        staged = _stage(book, Path(folder) / "book", only, pdf)
        notebooks = chapters(staged)
        steps = len(notebooks) * 3 // 2 + 1  # writing pages takes half as long as running them
        report("Running the chapters", 0, steps)
        for done, _ in enumerate(run_all(notebooks), 1):
            report("Running the chapters", done, steps)
        report("Writing the pages", len(notebooks), steps)
        site = _jupyter_book(staged, strict=not only)
        if chromium:
            report("Printing the PDF", steps - 1, steps)
            write_pdf(site, chromium)
        (site / _STAMP).write_text("preview" if only else _stamp())
        replace_site(out, site)
        report("Built", steps, steps)


def check_before_building(out: Path, pdf: bool) -> None:
    """Refuse now what would otherwise be found only after minutes of work."""
    book = current_book()
    if out.resolve().is_relative_to(book.folder) and "_build" not in out.resolve().parts:
        raise SiteError(f"{out} is inside the book. Give another folder with --out.")
    for fault in (fault for system in SYSTEMS.values() for fault in system.faults()):
        raise SiteError(fault)
    sources = [path.relative_to(book.folder) for path in files_under(book.folder)]
    pages = [each.with_suffix(".html") if each.suffix in PAGES else each for each in sources]
    names = [page.as_posix() for page in pages if page.suffix != ".yml"]
    check_replaceable(out, [*names, *_ALWAYS_WRITTEN, *[book.pdf_name] * pdf])


def _stamp() -> str:
    return f"{release()} {'local' if has_runtime() else 'cdn'}"


def _stage(book: Book, staged: Path, only: Sequence[str], pdf: bool) -> Path:
    for path in files_under(book.folder):
        name = path.relative_to(book.folder)
        (staged / name).parent.mkdir(parents=True, exist_ok=True)
        page = name.with_suffix("").as_posix()
        if only and name.suffix == ".ipynb" and not any(fnmatch(page, glob) for glob in only):
            (staged / name).with_suffix(".md").write_text(f"# {name.stem.title()}\n")
        else:
            shutil.copyfile(path, staged / name)
    if not (icon := staged / "_static/icon.svg").exists():
        icon.parent.mkdir(exist_ok=True)
        icon.write_text(initial_icon(book.title), encoding="utf-8")
    config = deepcopy(book.config)
    config["execute"]["execute_notebooks"] = "off"  # they are run here, side by side
    config["sphinx"]["config"]["html_context"] = {"pdf": pdf and book.pdf_name}
    (staged / "_config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    return staged


def _jupyter_book(book: Path, strict: bool) -> Path:
    command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build"]
    command += [str(book), "--all", "--quiet"]
    command += ["--warningiserror", "--keep-going"] * strict
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        complaints = uncoloured(done.stderr).partition("Traceback")[0] or done.stderr
        raise SiteError(f"Jupyter Book failed:\n{complaints.strip()[:4000]}")
    return book / "_build" / "html"
