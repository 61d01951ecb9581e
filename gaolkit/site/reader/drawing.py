"""Runs the book's own chapters for the reader's copy. It starts no kernels, and so is quick."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from loky import ProcessPoolExecutor

from gaolkit.panels.display.standalone import DisplayContext, within
from gaolkit.site.chapters import read_notebook
from gaolkit.site.errors import SiteError
from gaolkit.site.shell import execute

_SIMULATES = re.compile(r"gaolkit\.balance|import .*\bbalance\b")
_MOST_WORKERS = 4


def drawn_chapters(paths: Sequence[Path]) -> Iterator[Any]:
    """Each notebook with its outputs. Workers keep the chapters' doings out of this process."""
    if paths:
        with ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS, len(paths))) as pool:
            yield from pool.map(_drawn, paths)


def _drawn(path: Path) -> Any:
    """The stored text stands in a chapter that fails, and from the first cell that simulates."""
    notebook = read_notebook(path)
    code = (cell for cell in notebook.cells if cell.cell_type == "code")
    cells = (cell for cell in code if "needs-lab" not in cell.metadata.get("tags", ()))
    with within(DisplayContext(has_styles=True, is_live=False)), suppress(SiteError):
        execute(list(takewhile(lambda cell: not _SIMULATES.search(cell.source), cells)), path)
    return notebook
