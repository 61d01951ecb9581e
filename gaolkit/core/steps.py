"""A step declares its notation once, and is both written and read by it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache, partial
from typing import Any, Generic, TypeAlias, TypeVar, dataclass_transform, get_args

from gaolkit.core.checks import shown
from gaolkit.core.dice import parse_roll
from gaolkit.core.errors import MalformedInput
from gaolkit.core.grid import Grid, Square

T = TypeVar("T")

Spelling: TypeAlias = Mapping[Any, str] | tuple[str, Callable[[str], Any]]
"""A word for each of a field's values, or a regular expression and the function that reads it."""

_FIELD = re.compile(r"{(\w+)}")
_NUMBER, _SQUARE = ("[0-9]{1,4}", int), ("[a-z][0-9]{1,2}", str)
_READERS: dict[type, Callable[[str], Any]] = {}


class Word(Enum):
    """The base of a game's steps that need no more than a word, which is their value."""

    def __init_subclass__(cls) -> None:
        _READERS[cls] = lambda word: next((each for each in cls if each.value == word), None)

    def __str__(self) -> str:
        return str(self.value)


@dataclass_transform(frozen_default=True)
def written_as(notation: str, **spellings: Spelling) -> Callable[[type[T]], type[T]]:
    """Make a class a frozen dataclass whose text is such as "{number}@{square}".

    A field with no spelling is a whole number, or a square if that is its name.
    """
    parts = _FIELD.split(notation)
    words = {name: each for name, each in spellings.items() if isinstance(each, Mapping)}
    fields = {
        name: _reading(spellings.get(name, _SQUARE if name == "square" else _NUMBER))
        for name in parts[1::2]
    }
    pattern = "".join(
        f"(?P<{part}>{fields[part][0]})" if n % 2 else re.escape(part)
        for n, part in enumerate(parts)
    )

    def write(step: object) -> str:
        values = {name: getattr(step, name) for name in fields}
        return notation.format_map(values | {name: words[name].get(values[name]) for name in words})

    def read(kind: type[T], word: str) -> T | None:
        found = re.fullmatch(f"(?ai){pattern}", word)
        return kind(**{name: fields[name][1](found[name]) for name in fields}) if found else None

    def declare(kind: type[T]) -> type[T]:
        kind.__str__ = write  # type: ignore[method-assign]
        kind = dataclass(frozen=True, slots=True)(kind)
        _READERS[kind] = partial(read, kind)
        return kind

    return declare


def _reading(spelling: Spelling) -> tuple[str, Callable[[str], Any]]:
    if not isinstance(spelling, Mapping):
        return spelling
    values = {word: value for value, word in spelling.items()}
    return "|".join(map(re.escape, values)), values.__getitem__


@dataclass(frozen=True, eq=False)
class Notation(Generic[T]):
    """Reads a game's steps: a roll, or one of the union `kinds`."""

    kinds: Any
    expected: str
    """For the refusal of other text: "a step, such as e4"."""

    def read(self, text: str, board: Grid | None = None) -> T:
        if not isinstance(text, str):
            raise MalformedInput(f"{shown(text)} is not {self.expected}.")
        step: T = _read(self, text, board)
        return step


@lru_cache(maxsize=2048)  # a panel reads its whole game again at each event
def _read(notation: Notation[Any], text: str, board: Grid | None) -> Any:
    word, kinds = "".join(text.lower().split()), get_args(notation.kinds) or [notation.kinds]
    for read in filter(None, (parse_roll, *map(_READERS.get, kinds))):
        if (step := read(word)) is not None:
            if board and hasattr(step, "square"):
                board.square(step.square)
            return step
    raise MalformedInput(f"{shown(text)} is not {notation.expected}.")


# Games on squares share these. A figure's number counts from 1.


@written_as("{number}@{square}")
class Deploy:
    number: int
    square: Square


@written_as("#{number}")
class Activate:
    number: int


@written_as("{square}")
class Move:
    square: Square


@cache
def moves_on(board: Grid) -> dict[Square, list[Move]]:
    """For each square, the moves to its neighbours, made once."""
    return {square: list(map(Move, around)) for square, around in board.neighbours.items()}
