"""Runs the book's own chapters for the reader's copy. It starts no kernels, and so is quick."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any

import nbformat
from loky import ProcessPoolExecutor

from gaolkit.panels.display.standalone import Surroundings, within

_SIMULATES = re.compile(r"gaolkit\.balance|import .*\bbalance\b")
_MOST_WORKERS = 4
_STYLED = Surroundings(has_styles=True)


def drawn_chapters(paths: Sequence[Path]) -> Iterator[Any]:
    """Each notebook with its outputs. Workers keep the chapters' doings out of this process."""
    if paths:
        with ProcessPoolExecutor(min(os.cpu_count() or 1, _MOST_WORKERS, len(paths))) as pool:
            yield from pool.map(_drawn, paths)


def _drawn(path: Path) -> Any:
    """From a cell that fails, or simulates as that takes long, the stored text stands."""
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.display import display
    from IPython.utils.capture import capture_output
    from traitlets.config import Config

    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.display_trap.hook = lambda value: value is None or display(value)  # type: ignore[no-untyped-call]
    shell.user_ns.clear()
    shell.init_user_ns()  # type: ignore[no-untyped-call]
    notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        if _SIMULATES.search(cell.source):
            break
        with chdir(path.parent), within(_STYLED), capture_output() as captured:
            if not shell.run_cell(cell.source).success:  # type: ignore[no-untyped-call]
                break
        printed = [{"output_type": "stream", "name": "stdout", "text": captured.stdout}]
        shown = [{"output_type": "display_data", "data": each.data} for each in captured.outputs]
        outputs = printed * bool(captured.stdout) + shown
        cell.outputs = nbformat.from_dict(outputs)  # type: ignore[no-untyped-call]
    return notebook
