"""The fields of panels and records are checked, set and stored by their type hints."""

import sys
from dataclasses import Field, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, SimpleNamespace, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from gaolkit.core.checks import one_of, plain_name, whole
from gaolkit.core.errors import MalformedInput
from gaolkit.core.text.words import written

R = TypeVar("R")

LARGEST = 2**53


class Between(NamedTuple):
    """Bounds an integer field: `Annotated[int, Between(0, 4)]`."""

    low: int
    high: int


def is_record(kind: Any) -> bool:
    """Whether it is the class of a dataclass or a named tuple."""
    return isinstance(kind, type) and (is_dataclass(kind) or hasattr(kind, "_fields"))


def hints(cls: Any) -> dict[str, Any]:
    """The stored fields of a dataclass or a named tuple, with their types."""
    return _hints(cls)


@cache
def _hints(cls: Any) -> dict[str, Any]:
    if is_dataclass(cls):
        return {field.name: _type_of(field, cls) for field in fields(cls) if field.init}
    found = get_type_hints(cls, include_extras=True)
    return {name: found[name] for name in cls._fields}


def _type_of(field: Field[Any], cls: Any) -> Any:
    """Read in the module that declared it, because autodoc rewrites a class's annotations."""
    owner = next(
        base
        for base in reversed(cls.__mro__)
        if vars(base).get("__dataclass_fields__", {}).get(field.name) is field
    )
    alone = SimpleNamespace(__annotations__={field.name: field.type})
    names = vars(sys.modules[owner.__module__])
    return get_type_hints(alone, names, include_extras=True)[field.name]


def without_none(hint: Any) -> Any:
    """`T` for `T | None`; None for any other hint."""
    inner = [option for option in get_args(hint) if option is not NoneType]
    return inner[0] if get_origin(hint) in (Union, UnionType) and len(inner) == 1 else None


def bounds(hint: Any) -> Between:
    return get_args(hint)[1] if get_origin(hint) is Annotated else Between(-LARGEST, LARGEST)


def from_word(hint: Any, word: str, name: str) -> Any:
    """The value of a simple field, from what a control sent."""
    if inner := without_none(hint):
        return None if word in ("", "none") else from_word(inner, word, name)
    what = name.replace("_", " ").capitalize()
    if hint is int or get_origin(hint) is Annotated:
        return whole(word, what, *bounds(hint))
    if hint is str:
        return plain_name(word, what)
    values: Any
    if hint is bool:
        values = False, True
    elif get_origin(hint) is Literal:
        values = get_args(hint)
    elif isinstance(hint, type) and issubclass(hint, Enum):
        values = hint
    else:
        raise MalformedInput(f"{what} cannot be set from a word.")
    return one_of(word, f"a choice of {what.lower()}", {written(value): value for value in values})


def edited(record: R, setting: str) -> R:
    """A frozen dataclass with one field set from what a control sent: "speed=4", "mini.speed=4"."""
    path, _, word = setting.partition("=")
    name, dot, inner = path.partition(".")
    known = hints(type(record))
    name = one_of(name, "a setting", {field: field for field in known})
    if dot and is_record(known[name]):
        value = edited(getattr(record, name), f"{inner}={word}")
    else:
        value = from_word(known[name], word, name)
    kept = {field: getattr(record, field) for field in known}
    return type(record)(**kept | {name: value})


def seed_in(argument: str) -> int:
    """The seed that a button made with `random=True` adds to its event."""
    return whole(argument or 0, "The seed", 0, LARGEST)
