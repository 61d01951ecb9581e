"""Runs the book's own chapters for the reader's copy. It starts no kernels, and so is quick."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from loky import ProcessPoolExecutor

from gaolkit.panels.display.standalone import DisplayContext, within
from gaolkit.site.errors import SiteError
from gaolkit.site.running import KEEP_GAMES
from gaolkit.site.shell import execute, read_notebook, tags_of

_MOST_WORKERS = 4


def drawn_chapters(paths: Sequence[Path]) -> Iterator[Any]:
    """Each notebook with its outputs. Workers keep the chapters' doings out of this process."""
    if paths:
        with ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS, len(paths))) as pool:
            yield from pool.map(_drawn, paths)


def _drawn(path: Path) -> Any:
    """The stored text stands in a chapter that fails, and from the first cell that simulates."""
    notebook = read_notebook(path)
    cells = takewhile(lambda cell: KEEP_GAMES not in tags_of(cell), notebook.cells)
    with within(DisplayContext(has_styles=True, is_live=False)), suppress(SiteError):
        execute([cell for cell in cells if "needs-lab" not in tags_of(cell)], path)
    return notebook
