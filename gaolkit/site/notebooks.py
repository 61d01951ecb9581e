"""`python -m gaolkit.site.notebooks [FILE...]` runs chapters and stores their text outputs."""

import sys
from pathlib import Path

import nbformat

from gaolkit.cache import files_under
from gaolkit.core.data import data_path
from gaolkit.site.chapters import KERNEL, fresh_processes
from gaolkit.site.errors import SiteError
from gaolkit.site.shell import execute, read_notebook, tags_of

_STORED_TYPES = ("text/plain", "text/markdown")


def refresh(path: Path) -> Path:
    """HTML and widgets are not stored, as they are large and differ on every run."""
    notebook = read_notebook(path)
    execute(notebook.cells, path)
    for cell in notebook.cells:
        if "nbval-ignore-output" in tags_of(cell):
            cell.outputs = []
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.data = {kind: v for kind, v in output.data.items() if kind in _STORED_TYPES}
                output.metadata = {}
    notebook.metadata = KERNEL
    nbformat.write(notebook, path)
    return path


if __name__ == "__main__":
    ours = [path for path in files_under(data_path("book")) if path.suffix == ".ipynb"]
    with fresh_processes() as pool:
        try:
            print(*pool.map(refresh, [Path(name) for name in sys.argv[1:]] or ours), sep="\n")
        except SiteError as error:
            sys.exit(str(error))
