"""Builds the static site, working on a copy so that nothing is written beside the sources."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from fnmatch import fnmatch
from pathlib import Path

import yaml

from gaolkit.core.data import data_path
from gaolkit.site.chromium import find_chromium
from gaolkit.site.errors import SiteError, uncoloured
from gaolkit.site.notebooks import chapters, run_all
from gaolkit.site.packages import FONTS, LICENCE_TEXTS, PYODIDE, archive_of, cache_folder
from gaolkit.site.pdf import PDF_NAME, write_pdf
from gaolkit.site.runtime import files_under, release

Report = Callable[[str, int, int], None]
"""Is told what is being done, and how many of how many steps are finished."""

_STAMP = ".gaolkit-release"


def has_runtime() -> bool:
    """Fetch Pyodide and the fonts if need be. False if there is no npm to do it with."""
    return all(map(archive_of, (PYODIDE, LICENCE_TEXTS, *FONTS)))


def cached_site() -> Path:
    return cache_folder() / "site"


def refresh_cached_site(report: Report) -> None:
    stamp = cached_site() / _STAMP
    if not stamp.exists() or stamp.read_text() != _stamp():
        build(cached_site(), report)


def build(out: Path, report: Report, only: Sequence[str] = (), pdf: bool = False) -> None:
    """Write the site to `out`. With `only`, just the chapters that match are run: a preview."""
    chromium = find_chromium() if pdf else None
    _check_replaceable(out)
    with tempfile.TemporaryDirectory(prefix="gaolkit-") as folder:
        book = _stage(Path(folder), only, pdf)
        notebooks = chapters(book)
        steps = len(notebooks) * 3 // 2 + 1  # writing pages takes half as long as running them
        report("Running the chapters", 0, steps)
        for done, _ in enumerate(run_all(notebooks), 1):
            report("Running the chapters", done, steps)
        report("Writing the pages", len(notebooks), steps)
        site = _jupyter_book(book, strict=not only)
        if chromium:
            report("Printing the PDF", steps - 1, steps)
            write_pdf(site, chromium)
        (site / _STAMP).write_text("preview" if only else _stamp())
        _replace(out, site)
        report("Built", steps, steps)


def _stamp() -> str:
    return f"{release()} {'local' if has_runtime() else 'cdn'}"


def _check_replaceable(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise SiteError(f"{out} is a file. Give a folder to build into.")
    out.mkdir(parents=True, exist_ok=True)


def _replace(out: Path, site: Path) -> None:
    """Take away the last build's files, and no others, then copy the new ones in."""
    listing = out / ".gaolkit-files"
    for name in listing.read_text(encoding="utf-8").splitlines() if listing.exists() else ():
        if (old := out / name).resolve().is_relative_to(out.resolve()):
            old.unlink(missing_ok=True)
    shutil.rmtree(out / "_live", ignore_errors=True)
    shutil.copytree(site, out, dirs_exist_ok=True)
    names = (path.relative_to(site).as_posix() for path in files_under(site))
    listing.write_text("\n".join(names), encoding="utf-8")


def _stage(folder: Path, only: Sequence[str], pdf: bool) -> Path:
    source, book = data_path("book"), folder / "book"
    for path in files_under(source):
        name = path.relative_to(source)
        (book / name).parent.mkdir(parents=True, exist_ok=True)
        page = name.with_suffix("").as_posix()
        if only and name.suffix == ".ipynb" and not any(fnmatch(page, glob) for glob in only):
            (book / name).with_suffix(".md").write_text(f"# {name.stem.title()}\n")
        else:
            shutil.copyfile(path, book / name)
    config = yaml.safe_load(data_path("_config.yml").read_text(encoding="utf-8"))
    config["execute"]["execute_notebooks"] = "off"  # they are run here, side by side
    config["sphinx"]["config"]["html_context"] = {"pdf": pdf and PDF_NAME}
    (book / "_config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    return book


def _jupyter_book(book: Path, strict: bool) -> Path:
    command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build"]
    command += [str(book), "--all", "--quiet"]
    command += ["--warningiserror", "--keep-going"] * strict
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        complaints = uncoloured(done.stderr).partition("Traceback")[0] or done.stderr
        raise SiteError(f"Jupyter Book failed:\n{complaints.strip()[:4000]}")
    return book / "_build" / "html"
