"""Controls for the fields of a frozen dataclass, chosen by their type hints."""

from collections.abc import Iterable
from enum import Enum
from typing import Annotated, Any, Literal, get_args, get_origin

import htpy as h

from gaolkit.core.fields import bounds, hints, is_record
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.controls.inputs import choice, labelled, stepper, text_field, toggle


def field_controls(record: Any, event: str = "set:", names: Iterable[str] | None = None) -> h.Node:
    """A control for each simple field, or for those named. Each sends `event` and "name=value".

    The field of a record inside it is "outer.inner", as `edited` takes it.
    """
    known = hints(type(record))
    return [
        _control(known[name], getattr(record, name), name, event + name)
        for name in (known if names is None else names)
    ]


def _control(hint: Any, value: Any, name: str, path: str) -> h.Node:
    label, event = name.replace("_", " ").capitalize(), f"{path}="
    if hint is bool:
        return toggle(label, event, value)
    if hint is int or get_origin(hint) is Annotated:
        return stepper(label, event, value, *bounds(hint))
    if hint is str:
        return labelled(label, text_field(label, event, value))
    if get_origin(hint) is Literal:
        return choice(label, event, value, {v: str(v).capitalize() for v in get_args(hint)})
    if isinstance(value, Enum):
        words = {each: each.name.replace("_", " ").capitalize() for each in type(value)}
        return choice(label, event, value, words)
    is_plain = is_record(hint) and not isinstance(value, BaseOptions)  # those have option_flips
    return is_plain and field_controls(value, f"{path}.")
