"""A field of a `Position` as text, written and read by its type hint.

A record, which is a frozen dataclass or a named tuple, is its fields' values in brackets:
`(white c2 (spear "Mad Mags") 3)`. Values at its end can be left to their defaults.
"""

import json
import re
from enum import Enum
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from gaolkit.core.checks import one_of, plain_name, shown, whole
from gaolkit.core.errors import MalformedInput
from gaolkit.core.fields import Between, bounds, hints, is_record, without_none
from gaolkit.core.rules.options import BaseOptions, written

_NOTHING = "-"
_BARE = re.compile(r"\w[\w-]*")
_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|[^\s()"]+|\S')


def write_field(value: Any) -> str:
    if isinstance(value, tuple | frozenset) and not is_record(type(value)):
        words = [write_field(each) if isinstance(each, str) else _word(each) for each in value]
        return " ".join(words if isinstance(value, tuple) else sorted(words))
    return (value or _NOTHING) if isinstance(value, str) else _word(value)


def _word(value: Any) -> str:
    """A value as one word, one quotation or one pair of brackets."""
    if is_record(type(value)):
        return _word(tuple(getattr(value, name) for name in hints(type(value))))
    if isinstance(value, tuple | frozenset):
        words = list(map(_word, value))
        return f"({' '.join(words if isinstance(value, tuple) else sorted(words))})"
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, str):
        return value if _BARE.fullmatch(value) else json.dumps(value, ensure_ascii=False)
    return _NOTHING if value is None else written(value)


def read_field(owner: type, name: str, text: str) -> Any:
    kind, field = hints(owner)[name], _Field(owner, name)
    if isinstance(kind, type) and issubclass(kind, BaseOptions):
        return kind.parse(text)
    if inner := without_none(kind):
        if text == _NOTHING:
            return None
        kind = inner
    is_list = get_origin(kind) in (tuple, frozenset)
    if not _is_nested(kind):
        # With no brackets to tell apart, a word can hold any character.
        return field.read(kind, text.split() if is_list else text)
    items = field.bracketed(text)
    return field.read(kind, items if is_list or len(items) != 1 else items[0])


def _is_nested(kind: Any) -> bool:
    items = (without_none(each) or each for each in get_args(kind))
    return is_record(kind) or any(
        is_record(each) or get_origin(each) in (tuple, frozenset) for each in items
    )


class _Quoted(str):
    """Text that stood in quotes, and so is never the mark for nothing."""


class _Field(NamedTuple):
    """The field that is being read, for refusals to name."""

    owner: type
    name: str

    def __str__(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def bracketed(self, text: str) -> list[Any]:
        """The text's words, with a list for each pair of brackets."""
        open_lists: list[list[Any]] = [[]]
        try:
            for token in _TOKEN.findall(text):
                if token == "(":
                    open_lists.append([])
                elif token == ")":
                    open_lists[-2].append(open_lists.pop())
                else:
                    open_lists[-1].append(_Quoted(json.loads(token)) if token[0] == '"' else token)
            (items,) = open_lists
        except (IndexError, ValueError):
            raise MalformedInput(f"The brackets or quotes in {self} do not match.") from None
        return items

    def read(self, kind: Any, given: str | list[Any]) -> Any:
        is_nothing = given == _NOTHING and not isinstance(given, _Quoted)
        if inner := without_none(kind):
            return None if is_nothing else self.read(inner, given)
        origin, inside = get_origin(kind), get_args(kind)
        if is_record(kind) or origin in (tuple, frozenset):
            if isinstance(given, str):
                raise MalformedInput(f"{self} needs brackets round {shown(given)}.")
            return self._items(origin, inside, given) if origin else self._record(kind, given)
        if not isinstance(given, str):
            raise MalformedInput(f"{self} is one value, and takes no brackets.")
        if origin is Annotated and not isinstance(inside[1], Between):
            return self.read(inside[0], given)
        if kind is int or origin is Annotated:
            return whole(given, str(self), *bounds(kind))
        if kind is str:
            return "" if is_nothing else plain_name(str(given), str(self))
        if origin is Literal or kind is bool or (isinstance(kind, type) and issubclass(kind, Enum)):
            values = inside or ((False, True) if kind is bool else kind)
            return one_of(given, f"a value of {self}", {write_field(v).lower(): v for v in values})
        raise TypeError(
            f"The field {self.name} of {self.owner.__name__} is a {getattr(kind, '__name__', kind)}"
            ", which a position's text cannot hold. Use an int, a bool, a str, an enum, a frozen "
            "dataclass, or a tuple or frozenset of those."
        )

    def _items(self, origin: Any, kinds: tuple[Any, ...], given: list[Any]) -> Any:
        if origin is frozenset or kinds[-1] is ...:
            kinds = kinds[:1] * len(given)
        if len(kinds) != len(given):
            raise MalformedInput(f"{self} takes {len(kinds)} values, not {len(given)}.")
        return origin(map(self.read, kinds, given))

    def _record(self, record: Any, given: list[Any]) -> Any:
        kinds = hints(record)
        values = {
            name: _Field(record, name).read(kinds[name], each)
            for name, each in zip(kinds, given, strict=False)
        }
        misfit = MalformedInput(f"In {self}, write each {record.__name__} as ({' '.join(kinds)}).")
        if len(given) > len(kinds):
            raise misfit
        try:
            return record(**values)
        except TypeError:  # a value with no default is missing
            raise misfit from None
