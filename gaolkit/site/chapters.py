"""A book's chapters as they have been run. One runs again only if its code or needs change."""

import json
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from pathlib import Path
from typing import Any

import nbformat

from gaolkit.cache import digest, files_under
from gaolkit.core.data import data_path
from gaolkit.site.book import current_book
from gaolkit.site.cache import build_cache
from gaolkit.site.errors import SiteError
from gaolkit.site.running import Run, run_chapter
from gaolkit.site.shell import read_notebook
from gaolkit.site.sources import assets_of, code_in, framework_digest, game_sources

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


class Chapters:
    """The notebooks in `folder`, which is the current book or a copy, by their pages' names."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.cache = folder, build_cache()
        self.framework = framework_digest()
        self.games = {game: digest(*code_in(files_under(x))) for game, x in game_sources().items()}
        self.runs: dict[str, Run] = {}
        """Those of the chapters that are up to date."""
        # A chapter that lists a folder depends on the names in it.
        listed = [*assets_of(current_book()), *files_under(data_path("widgets/css"))]
        self._shared = digest(self.framework, *map(str, listed))

    def run(self, pages: Iterable[str], report: Callable[[int, int], None]) -> None:
        """Bring these up to date."""
        due = []
        for page in pages:
            key, run = self.cache.get(f"runs/{page}.run", self._code_key(page)) or ("", None)
            if run and run.is_repeatable and key == self.key(page, run):
                self.runs[page] = run
            else:
                due.append(page)
        if due:
            self._run_afresh(sorted(due, key=lambda page: -self._path(page).stat().st_size), report)

    def _run_afresh(self, due: list[str], report: Callable[[int, int], None]) -> None:
        report(0, len(due))
        with fresh_processes() as pool:
            try:
                tasks = {pool.submit(run_chapter, self._path(x), self.folder): x for x in due}
                for count, task in enumerate(as_completed(tasks), 1):
                    page = tasks[task]
                    run = self.runs[page] = task.result()
                    kept = self.key(page, run), run
                    self.cache.put(f"runs/{page}.run", self._code_key(page), kept)
                    report(count, len(due))
            except BrokenExecutor:
                first = next(page for page in due if page not in self.runs)
                place = f"{self._path(first)}, or in a chapter that ran beside it"
                raise SiteError(f"Python died in {place}.") from None
            finally:
                pool.shutdown(cancel_futures=True)

    def key(self, page: str, run: Run) -> str:
        """A digest of all that a run depends on."""
        return digest(self._code_key(page), *(self.games[game] for game in run.games), *run.files)

    def notebook(self, page: str) -> Any:
        """With today's words, and the outputs of its last run."""
        notebook = read_notebook(self._path(page))
        code = (cell for cell in notebook.cells if cell.cell_type == "code")
        for cell, outputs in zip(code, self.runs[page].outputs, strict=True):
            cell.outputs = outputs
        notebook.metadata = nbformat.from_dict(KERNEL)
        return notebook

    def _path(self, page: str) -> Path:
        return self.folder / f"{page}.ipynb"

    def _code_key(self, page: str) -> str:
        try:
            cells = json.loads(self._path(page).read_bytes())["cells"]
            code = [(c["source"], c["metadata"]) for c in cells if c["cell_type"] == "code"]
        except (ValueError, LookupError, TypeError):
            return ""  # `read_notebook` will say what is wrong
        return digest(self._shared, code)
