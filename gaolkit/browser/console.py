"""Runs a reader's own cell of Python in the page, in a worker that holds nothing else."""

import ast
import io
import json
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import htpy as h
from markupsafe import Markup

from gaolkit.panels.display.standalone import DisplayContext, within
from gaolkit.panels.display.styles import unstyled
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.panel import Panel
from gaolkit.panels.registry import board
from gaolkit.panels.text.statements import ROOT
from gaolkit.systems.registry import SYSTEMS

_CELL = "<cell>"
_LONGEST_OUTPUT = 20_000
_LAB_ONLY = {"numpy", "ipywidgets", "anywidget", "IPython", "pandas", "matplotlib"}
_LAB_ONLY |= {"gaolkit.notebook", "gaolkit.balance"}
_names: dict[str, Any] = {"__name__": "__main__"}


class _Printed(io.StringIO):
    """Passes text on as it is printed, since a loop that is stopped never returns."""

    def __init__(self, tell: Callable[[str], object] | None) -> None:
        super().__init__()
        self._tell = tell

    def write(self, text: str) -> int:
        if kept := text[: max(_LONGEST_OUTPUT + 1 - self.tell(), 0)]:
            super().write(kept)
            if self._tell:
                self._tell(kept)
        return len(text)


def run(code: str, tell: Callable[[str], object] | None = None) -> str:
    """JSON with the `html` of what the cell printed and of its last expression."""
    printed = _Printed(tell)
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            shown = _shown(_evaluate(code))
    except BaseException as error:  # whatever the reader raises is theirs to see
        shown = h.pre(".error")[_explained(error)]
    return json.dumps({"html": str(h.fragment[_text(printed.getvalue()), shown])})


def _evaluate(code: str) -> Any:
    cell = ast.parse(code, _CELL)
    last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, _CELL, "exec"), _names)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), _CELL, "eval"), _names)
    return None


def _shown(value: Any) -> h.Node:
    if isinstance(value, Panel):
        return Markup(Frame(value, value).element())
    if callable(getattr(type(value), "chances", None)):  # a position; a hint's is a field
        value = board(value).diagram()
    if hasattr(type(value), "_repr_html_") and type(value).__module__.startswith("gaolkit."):
        with within(DisplayContext(site=ROOT, has_styles=True)):
            return Markup(unstyled(value._repr_html_()))
    return None if value is None else _text(repr(value))


def _text(text: str) -> h.Node:
    return text and h.pre[text[:_LONGEST_OUTPUT], len(text) > _LONGEST_OUTPUT and "…"]


def _explained(error: BaseException) -> str:
    if isinstance(error, ImportError):
        # "from a import b" reports the module a, and keeps b apart.
        for name in error.name, f"{error.name}.{getattr(error, 'name_from', '')}":
            if name in _LAB_ONLY or name in {f"gaolkit.{game}.batch" for game in SYSTEMS.declared}:
                return f"{name} needs JupyterLab. Run `gaolkit notebook` to use it there."
    frames = traceback.extract_tb(error.__traceback__)
    where = [f"Line {frame.lineno}: " for frame in frames if frame.filename == _CELL][-1:]
    return "".join([*where, *traceback.format_exception_only(error)]).strip()
