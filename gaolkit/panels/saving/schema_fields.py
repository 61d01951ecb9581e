"""What the classes would store today, in the terms of a `schema.json`."""

from collections.abc import Iterator
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from fractions import Fraction
from typing import Annotated, Any, Literal, get_args, get_origin

from gaolkit.core import Game
from gaolkit.core.fields import bounds, hints, without_none
from gaolkit.core.rules.options import BaseOptions, written
from gaolkit.panels.panel import Panel
from gaolkit.panels.saving.codec import encode, is_position
from gaolkit.storage.schema import Data

_PLAIN = {bool: "flag", str: "text", int: "number", Fraction: "fraction", Game: "game"}


def options_of(options: type[BaseOptions]) -> Data:
    return {
        name: {"default": written(about.default), "values": list(map(written, about.choices))}
        for name, about in options.catalogue().items()
    }


def fields_of(cls: Any, path: str) -> Iterator[tuple[str, Data]]:
    """Each field by its path, such as "gaol28.play/white/fighters/*/name"."""
    defaults = _defaults(cls)
    for name, hint in hints(cls).items():
        (_, field), *parts = _described(hint, f"{path}/{name}")
        default = {"default": encode(defaults[name])} if name in defaults else {}
        yield f"{path}/{name}", field | default
        yield from parts


def _defaults(cls: Any) -> Data:
    if not is_dataclass(cls):
        return dict(cls._field_defaults)
    given = {each.name: each.default for each in fields(cls) if each.default is not MISSING}
    made = {f.name: f.default_factory() for f in fields(cls) if f.default_factory is not MISSING}
    return given | made


def _described(hint: Any, path: str) -> list[tuple[str, Data]]:
    """A value's own entry, and then those of its parts."""
    if inner := without_none(hint):
        (_, field), *parts = _described(inner, path)
        return [(path, field | {"null": True}), *parts]
    origin, items = get_origin(hint) or hint, get_args(hint)
    if origin in _PLAIN:
        return [(path, {"type": _PLAIN[origin]})]
    if origin is Annotated:
        return [(path, {"type": "number", "range": list(bounds(hint))})]
    if origin is Literal or issubclass(origin, Enum):
        return [(path, {"type": "choice", "values": list(map(encode, items or origin))})]
    if origin is frozenset or (origin is tuple and items[-1] is Ellipsis):
        return [(path, {"type": "list"}), *_described(items[0], f"{path}/*")]
    if origin is tuple:
        each = (entry for n, item in enumerate(items) for entry in _described(item, f"{path}/{n}"))
        return [(path, {"type": f"list of {len(items)}"}), *each]
    if issubclass(origin, Panel | BaseOptions):
        return [(path, {"type": "panel" if issubclass(origin, Panel) else "options"})]
    if is_position(origin):
        return [(path, {"type": "position"})]
    return [(path, {"type": "record"}), *fields_of(origin, path)]
