"""How values meet a notebook. Whatever draws them is imported only when one is shown."""

from collections.abc import Callable, Iterable
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

PROVIDERS: dict[str, str] = {}
"""Where to find what the lower layers need from the panels. The package's root fills it in."""


def as_html(value: object) -> str:
    """A class's `_repr_html_`, if the book has a way to draw it."""
    html: str = resolve_name(PROVIDERS["drawing"])(value)._repr_html_()
    return html


def only(names: Iterable[str]) -> Callable[[], list[str]]:
    """A module's `__dir__`, so that Tab offers its public names and not all that it imports."""
    return lambda: sorted(names)


def pandas() -> Any:
    return _optional("pandas", "to_pandas()")


def axes(given: Any) -> Any:
    """The matplotlib axes that were given, or those of a new figure."""
    return _optional("matplotlib.pyplot", "plot()").subplots()[1] if given is None else given


def _optional(module: str, user: str) -> Any:
    library = module.partition(".")[0]
    try:
        return import_module(module)
    except ModuleNotFoundError as missing:
        if (missing.name or "").partition(".")[0] != library:
            raise
        cure = f"{user} needs {library}: pip install {library}"
        raise ModuleNotFoundError(cure, name=library) from None
