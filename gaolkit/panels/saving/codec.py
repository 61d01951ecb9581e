"""Panels to plain JSON values and back. Only data is read, and all of it is checked."""

from enum import Enum
from fractions import Fraction
from typing import Annotated, Any, Literal, get_args, get_origin

from gaolkit.core import Game, MalformedInput, TooLarge
from gaolkit.core.checks import shown, whole
from gaolkit.core.fields import LARGEST, bounds, hints, is_record, without_none
from gaolkit.core.rules.options import BaseOptions
from gaolkit.files.records import check_length
from gaolkit.panels.kinds import panel_class
from gaolkit.panels.panel import Panel
from gaolkit.storage.aside import Aside
from gaolkit.storage.links import DEEPEST
from gaolkit.storage.positions import read_options, read_position, write_options, write_position
from gaolkit.storage.schema import current_panel, panel_heading
from gaolkit.systems.registry import system_named, system_of

LONGEST_LIST = 2_000


def encode(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, int | str):
        return value
    if isinstance(value, Fraction):
        return [value.numerator, value.denominator]
    if isinstance(value, Game):
        return {"start": write_position(value.start), "steps": value.notation}
    if isinstance(value, BaseOptions):
        system = system_of(value)
        version = [system.rules_version] if system.rules_version > 1 else []
        return [system.name, write_options(value), *version]
    if is_position(type(value)):
        return write_position(value)
    if is_record(type(value)):
        stored = {name: encode(getattr(value, name)) for name in hints(value.__class__)}
        return panel_heading(value.kind) | stored if isinstance(value, Panel) else stored
    items = [encode(item) for item in value]
    return sorted(items) if isinstance(value, frozenset) else items


def decode(hint: Any, data: Any, depth: int = 0) -> Any:
    """The value of the type `hint` that `data` stands for."""
    if depth > DEEPEST:
        raise TooLarge(f"The data is nested more than {DEEPEST} deep.")
    if inner := without_none(hint):
        return None if data is None else decode(inner, data, depth)
    origin = get_origin(hint) or hint
    if origin in (int, Annotated):
        return whole(_expect(data, int), "A number in the data", *bounds(hint))
    if origin in (bool, str):
        return _expect(data, origin)
    if origin is Literal:
        return _among(data, {value: value for value in get_args(hint)})
    if origin in (tuple, frozenset):
        return origin(_items(hint, _expect(data, list), depth))
    if issubclass(origin, Enum):
        return _among(data, {member.value: member for member in origin})
    if origin is Fraction:
        top, bottom = decode(tuple[int, int], data)
        return Fraction(top, whole(bottom, "A denominator", 1, LARGEST))
    if origin is Game:
        start, steps = (_expect(_expect(data, dict).get(key), str) for key in ("start", "steps"))
        check_length(len(steps.split()))
        return Game(read_position(start), steps)
    if issubclass(origin, BaseOptions):
        is_later = len(_expect(data, list)) > 2
        name, *stored = decode(tuple[str, str, int] if is_later else tuple[str, str], data)
        return _expect(read_options(system_named(name), *stored), origin)
    if is_position(origin):
        return _expect(read_position(_expect(data, str)), origin)
    return _record(origin, dict(_expect(data, dict)), depth)


def is_position(cls: type) -> bool:
    return hasattr(cls, "chances") and hasattr(cls, "parse_step")


def _expect(data: Any, kind: type) -> Any:
    if not isinstance(data, kind) or (kind is int and isinstance(data, bool)):
        raise MalformedInput(f"The data has {shown(data)} in place of a {kind.__name__}.")
    return data


def _among(data: Any, known: dict[Any, Any]) -> Any:
    for stored, value in known.items():
        if type(stored) is type(data) and stored == data:
            return value
    raise MalformedInput(f"The data has {shown(data)} in place of one of {list(known)}.")


def _items(hint: Any, data: list[Any], depth: int) -> list[Any]:
    kinds = get_args(hint)
    if len(data) > LONGEST_LIST and kinds[0] is not Aside:  # only its reader shortens that list
        raise TooLarge(f"A list in the data is longer than {LONGEST_LIST:,}.")
    if get_origin(hint) is frozenset or kinds[-1] is Ellipsis:
        kinds = kinds[:1] * len(data)
    if len(kinds) != len(data):
        raise MalformedInput(f"The data has {len(data)} values in place of {len(kinds)}.")
    return [decode(kind, item, depth + 1) for kind, item in zip(kinds, data, strict=True)]


def _current(data: dict[str, Any]) -> dict[str, Any]:
    try:
        return current_panel(_expect(data.get("kind"), str), data)
    except (LookupError, TypeError, AttributeError):  # an upgrade trusts the shape that it is given
        raise MalformedInput("Part of this link or save is missing.") from None


def _record(cls: type, data: dict[str, Any], depth: int) -> Any:
    if issubclass(cls, Panel):
        data = _current(data)
        wanted, cls = cls, panel_class(data.pop("kind"))
        if not issubclass(cls, wanted):
            raise MalformedInput("The data holds the wrong kind of panel.")
    known = hints(cls)
    for name in data.keys() - known.keys():
        raise MalformedInput(f"The data has a field {shown(name)} that this book does not know.")
    values = {name: decode(known[name], item, depth + 1) for name, item in data.items()}
    try:
        return cls(**values)
    except TypeError:
        raise MalformedInput(f"The data for a {cls.__name__} is not complete.") from None
