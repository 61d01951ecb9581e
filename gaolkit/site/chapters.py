"""A book's chapters as they have been run. One runs again only if its code or needs change."""

import json
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from functools import cached_property
from pathlib import Path
from typing import Any

import nbformat

from gaolkit.core.data import data_path
from gaolkit.site.book import current_book
from gaolkit.site.cache import Cache
from gaolkit.site.errors import SiteError
from gaolkit.site.running import Needs, Run, run_chapter
from gaolkit.site.sources import (
    assets_of,
    code_in,
    digest,
    files_under,
    framework_digest,
    game_files,
)
from gaolkit.systems.registry import SYSTEMS

KERNEL = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_MOST_WORKERS = 8


def fresh_processes() -> ProcessPoolExecutor:
    """A pool that gives each task a new process, in which the framework is already imported."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload([run_chapter.__module__, "anywidget"])
    workers = min(os.cpu_count() or 1, _MOST_WORKERS)
    return ProcessPoolExecutor(workers, context, max_tasks_per_child=1)


def read_notebook(path: Path) -> Any:
    try:
        return nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise SiteError(f"{path} is not a notebook: {error.__cause__ or error}") from None


class Chapters:
    """The notebooks in `folder`, which is the current book or a copy, by their pages' names."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.cache = folder, Cache()
        self.framework = framework_digest()
        self.games = {game: digest(*code_in(game_files(game))) for game in SYSTEMS.declared}
        self.keys: dict[str, str] = {}
        """For each chapter that is up to date, a digest of all that its run depends on."""
        self.files_read: set[Path] = set()

    def run(self, pages: Iterable[str], report: Callable[[int, int], None]) -> None:
        """Bring these up to date."""
        due = [page for page in pages if not self._is_fresh(page)]
        if not due:
            return
        due.sort(key=lambda page: -self._path(page).stat().st_size)  # the longest start first
        report(0, len(due))
        with fresh_processes() as pool:
            try:
                tasks = {
                    pool.submit(run_chapter, read_notebook(path).cells, path, self.folder): page
                    for page in due
                    for path in [self._path(page)]
                }
                for count, task in enumerate(as_completed(tasks), 1):
                    self._keep(tasks[task], *task.result())
                    report(count, len(due))
            except BrokenExecutor:
                first = next(page for page in due if page not in self.keys)
                place = f"{self._path(first)}, or in a chapter that ran beside it"
                raise SiteError(f"Python died in {place}.") from None
            finally:
                pool.shutdown(cancel_futures=True)

    def result(self, page: str) -> Run:
        run: Run = self.cache.get(f"runs/{page}.outputs", self.keys[page])
        return run

    def answers(self, page: str) -> bytes:
        """Empty if the page has no panel."""
        return self.cache.get(f"runs/{page}.answers", self.keys[page]) if page in self.keys else b""

    def notebook(self, page: str) -> Any:
        """With today's words, and the outputs of its last run."""
        notebook = read_notebook(self._path(page))
        code = (cell for cell in notebook.cells if cell.cell_type == "code")
        for cell, outputs in zip(code, self.result(page).outputs, strict=True):
            cell.outputs = outputs
        notebook.metadata = nbformat.from_dict(KERNEL)  # type: ignore[no-untyped-call]
        return notebook

    def _path(self, page: str) -> Path:
        return self.folder / f"{page}.ipynb"

    @cached_property
    def _shared(self) -> str:
        """A chapter that lists a folder depends on the names in it."""
        listed = [*assets_of(current_book()), *files_under(data_path("widgets/css"))]
        return digest(self.framework, *map(str, listed))

    def _code_key(self, page: str) -> str:
        try:
            cells = json.loads(self._path(page).read_bytes())["cells"]
            code = [(c["source"], c["metadata"]) for c in cells if c["cell_type"] == "code"]
        except (ValueError, LookupError, TypeError):
            return ""  # `read_notebook` will say what is wrong
        return digest(self._shared, code)

    def _key(self, code_key: str, needs: Needs) -> str:
        self.files_read.update(needs.files)
        return digest(code_key, *(self.games[game] for game in needs.games), *needs.files)

    def _is_fresh(self, page: str) -> bool:
        code_key = self._code_key(page)
        needs = code_key and self.cache.get(f"runs/{page}.needs", code_key)
        if needs and needs.is_repeatable:
            key = self._key(code_key, needs)
            if all(self.cache.holds(f"runs/{page}.{part}", key) for part in ("outputs", "answers")):
                self.keys[page] = key
        return page in self.keys

    def _keep(self, page: str, run: Run, answers: bytes, needs: Needs) -> None:
        code_key = self._code_key(page)
        self.keys[page] = key = self._key(code_key, needs)
        self.cache.put(f"runs/{page}.outputs", key, run)
        self.cache.put(f"runs/{page}.answers", key, answers)
        self.cache.put(f"runs/{page}.needs", code_key, needs)
