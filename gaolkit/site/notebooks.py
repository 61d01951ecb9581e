"""Runs the chapters. `python -m gaolkit.site.notebooks [FILE...]` refreshes their stored text."""

import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from gaolkit.core.data import data_path
from gaolkit.site.errors import SiteError, uncoloured
from gaolkit.site.runtime.front_end import files_under

_STORED_TYPES = ("text/plain", "text/markdown")
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def chapters(book: Path) -> list[Path]:
    return [path for path in files_under(book) if path.suffix == ".ipynb"]


def run_all(paths: Sequence[Path]) -> Iterator[Path]:
    """Run notebooks in place, side by side, giving each as it finishes."""
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        try:
            for done in as_completed([pool.submit(_run, path) for path in paths]):
                yield done.result()
        finally:
            pool.shutdown(cancel_futures=True)


def _run(path: Path) -> Path:
    notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    # With no folders to search, "python3" is this Python and not one that the user has registered.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        kernel,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        startup_timeout=300,
        shutdown_kernel="immediate",
        extra_arguments=["--log-level=ERROR"],
    )
    try:
        client.execute(cwd=str(path.parent), cleanup_kc=True)
    except CellExecutionError as error:
        raise SiteError(f"{path.name} failed: {uncoloured(str(error))}") from None
    notebook.metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    nbformat.write(notebook, path)  # type: ignore[no-untyped-call]
    return path


def keep_only_text(path: Path) -> None:
    """Drop a notebook's HTML and widgets, which are large and differ on every run."""
    notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.data = {kind: v for kind, v in output.data.items() if kind in _STORED_TYPES}
                output.metadata = {}
    nbformat.write(notebook, path)  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    for refreshed in run_all([Path(name) for name in sys.argv[1:]] or chapters(data_path("book"))):
        keep_only_text(refreshed)
        print(refreshed)
