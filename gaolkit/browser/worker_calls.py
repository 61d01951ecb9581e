"""Runs the worker's calls in Pyodide, and says when one needs an archive that is still to come."""

import json
import sys
from importlib import import_module
from typing import Any


class _NotFetched(BaseException):
    """Not an `ImportError`, which a library might catch and then do without the module for good."""


class _Finder:
    def __init__(self) -> None:
        self.late: dict[str, str] = {}

    def find_spec(self, name: str, *_: object) -> None:
        if name in self.late:
            raise _NotFetched(self.late[name])


_finder = _Finder()


def expect(late: str) -> None:
    """Take JSON that gives the archive of each module that is not here yet."""
    _finder.late = json.loads(late)
    sys.meta_path.append(_finder)


def arrived(archive: str) -> None:
    _finder.late = {name: at for name, at in _finder.late.items() if at != archive}
    # `importlib.invalidate_caches` would itself import a large part of the standard library.
    finders: list[Any] = list(sys.path_importer_cache.values())
    for finder in filter(None, finders):
        finder.invalidate_caches()


def call(name: str, *arguments: Any) -> str:
    """Call "module:function". The reply is "value:", "error:" or "needs:", and then the text."""
    module, _, function = name.partition(":")
    try:
        return f"value:{getattr(import_module(module), function)(*arguments)}"
    except _NotFetched as archive:
        return f"needs:{archive}"
    except Exception as error:
        return f"error:{type(error).__name__}: {error}"
