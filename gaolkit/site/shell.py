"""Runs a notebook's code in this process, as a kernel would. Starting a kernel takes seconds."""

import io
import os
import sys
from base64 import b64encode
from collections.abc import Sequence
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

import nbformat
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets import Type
from traitlets.config import Config

from gaolkit.site.errors import SiteError, described, places_of

_outputs: list[dict[str, Any]] = []
"""Those of the cell that is running."""
_named: dict[str | None, list[dict[str, Any]]] = {}
"""Outputs that can be updated, by their display ids."""
_errors: list[BaseException] = []


def _show(kind: str, data: dict[str, Any], metadata: Any, **more: Any) -> None:
    data = {key: b64encode(v).decode() if isinstance(v, bytes) else v for key, v in data.items()}
    data = {key: str(v) if isinstance(v, str) else v for key, v in data.items()}  # not Markup
    _outputs.append({"output_type": kind, "data": data, "metadata": metadata or {}, **more})


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, name: str) -> None:
        self.name = name

    def write(self, text: str) -> int:
        if _outputs and _outputs[-1].get("name") == self.name:
            _outputs[-1]["text"] += text
        elif text:
            _outputs.append({"output_type": "stream", "name": self.name, "text": text})
        return len(text)


class _Results(DisplayHook):
    def write_output_prompt(self) -> None:
        """A notebook draws its own."""

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        _show("execute_result", format_dict, md_dict, execution_count=None)


class _Displays(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_: Any, **more: Any) -> None:
        name = (more.get("transient") or {}).get("display_id")
        _show("display_data", data, metadata)
        if more.get("update"):
            new = _outputs.pop()
            for output in _named.get(name, ()):
                output.update(new)
        else:
            _named.setdefault(name, []).append(_outputs[-1])

    def clear_output(self, wait: bool = False) -> None:
        _outputs.clear()


class _Shell(InteractiveShell):
    displayhook_class = Type(_Results)
    display_pub_class = Type(_Displays)

    def enable_gui(self, gui: object = None) -> None:
        """`%matplotlib inline` calls this, and needs no event loop."""

    def showtraceback(self, exc_tuple: Any = None, *_: Any, **__: Any) -> None:
        """This also hears of a value that cannot draw itself, which does not stop its cell."""
        _errors.append(exc_tuple[1] if exc_tuple else sys.exception())  # type: ignore[arg-type]

    def showsyntaxerror(self, *_: Any, **__: Any) -> None:
        self.showtraceback()

    showindentationerror = show_usage_error = showsyntaxerror


def read_notebook(path: Path) -> Any:
    try:
        return nbformat.read(path, 4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise SiteError(f"{path} is not a notebook: {error.__cause__ or error}") from None


def tags_of(cell: Any) -> set[str]:
    return set(cell.metadata.get("tags", ()))


def execute(cells: Sequence[Any], path: Path) -> None:
    """Give a notebook's cells their outputs, in a fresh namespace and in the notebook's folder."""
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    shell = _Shell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.user_ns.clear()
    shell.init_user_ns()  # type: ignore[no-untyped-call]
    sys.path.insert(0, str(path.resolve().parent))
    shown = []
    for number, cell in enumerate(cells, 1):
        if cell.cell_type != "code" or "skip-execution" in tags_of(cell):
            continue
        _outputs.clear()
        _errors.clear()
        out, err = _Stream("stdout"), _Stream("stderr")
        with chdir(path.parent), redirect_stdout(out), redirect_stderr(err):
            shell.run_cell(cell.source, store_history=True)  # type: ignore[no-untyped-call]
        for error in _errors:
            if "raises-exception" not in tags_of(cell):
                own = (f", line {n}" for file, n in places_of(error) if file.startswith("<ipython"))
                raise SiteError(f"{path}, cell {number}{next(own, '')}: {described(error)}")
            kind, words = type(error).__name__, str(error)
            lines = [f"{kind}: {words}"]
            _outputs.append(
                {"output_type": "error", "ename": kind, "evalue": words, "traceback": lines}
            )
        shown.append((cell, list(_outputs)))
    for count, (cell, outputs) in enumerate(shown, 1):  # last, as a later cell may update them
        counted = [
            each | {"execution_count": count} if "execution_count" in each else each
            for each in outputs
        ]
        cell.execution_count, cell.outputs = count, nbformat.from_dict(counted)
