"""How values meet a notebook. Whatever draws them is imported only when one is shown."""

from collections.abc import Callable, Iterable
from importlib import import_module
from pkgutil import resolve_name
from typing import Any


def drawn_by(drawer: str, *arguments: object) -> str:
    """The HTML of the `Sheet` that the function at "module:name" makes."""
    html: str = resolve_name(drawer)(*arguments)._repr_html_()
    return html


def only(names: Iterable[str]) -> Callable[[], list[str]]:
    """A module's `__dir__`, so that Tab offers its public names and not all that it imports."""
    return lambda: sorted(names)


def pandas() -> Any:
    return import_module("pandas")


def axes(given: Any) -> Any:
    """The matplotlib axes that were given, or those of a new figure."""
    return import_module("matplotlib.pyplot").subplots()[1] if given is None else given
