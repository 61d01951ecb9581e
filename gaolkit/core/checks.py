"""Checks on values that come from users, with messages that name the cure."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from gaolkit.core.errors import MalformedInput, TooLarge
from gaolkit.core.text.words import listed, written

T = TypeVar("T")

LONGEST_NAME = 80
_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")


def shown(value: object) -> str:
    """A user's value as it is quoted in a message: short, and free of control codes."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a number that large"
    text = repr(value)
    return text if len(text) <= 48 else text[:45] + "..."


def whole(value: object, what: str, low: int, high: int) -> int:
    """An integer, or the digits of one, from `low` to `high`."""
    number = value
    if isinstance(value, str) and _WHOLE.fullmatch(value.strip()):
        number = int(value)
    elif not isinstance(value, bool) and hasattr(value, "__index__"):
        number = value.__index__()
    if type(number) is not int or not low <= number <= high:
        raise MalformedInput(
            f"{what} must be a whole number from {low} to {high}, not {shown(value)}."
        )
    return number


def instance(value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind):
        home = kind.__module__.removeprefix("gaolkit.").partition(".")[0]
        name = kind.__name__ if home in ("builtins", "core") else f"{home}.{kind.__name__}"
        raise MalformedInput(f"Expected {name}, not {shown(value)}.")
    return value


def several(value: Iterable[T], what: str) -> tuple[T, ...]:
    """The items of a list. One word is not a list of its letters."""
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise MalformedInput(f"{what} must be a list, not {shown(value)}.")
    return tuple(value)


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise MalformedInput(f"{what} must be True or False, not {shown(value)}.")
    return value


def one_of(value: object, what: str, known: Mapping[str, T]) -> T:
    """Look a word up among lower-case keys, ignoring case and outer spaces."""
    word = value.strip().lower() if isinstance(value, str) else None
    if word is not None and word in known:
        return known[word]
    near = difflib.get_close_matches((word or "")[:LONGEST_NAME], known, n=1)
    if near:
        cure = f" Did you mean {str(near[0])!r}?"
    else:
        cure = f" Use {listed(known, 'or')}." if 0 < len(known) <= 12 else ""
    raise MalformedInput(f"{shown(value)} is not {what}.{cure}")


def chosen(given: object, name: str, choices: Mapping[T, str]) -> T:
    """A value as the command line takes it, or as the page labels it: 12 or "D12"."""
    words = {written(value): value for value in choices}
    labels = {label.lower(): value for value, label in choices.items()}
    word = written(given).strip()
    if word not in words and word in labels:
        return labels[word]
    if word not in words and isinstance(given, int):  # to a wrong number, no other is near
        raise MalformedInput(f"{shown(given)} is not a value of {name}. Use {', '.join(words)}.")
    return one_of(word, f"a value of {name}", words)


def plain_name(value: object, what: str = "A name") -> str:
    """One short line of text. Markup is welcome: it stays text wherever it is written."""
    return one_line(value, what, LONGEST_NAME)


def one_line(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str):
        raise MalformedInput(f"{what} must be text, not {shown(value)}.")
    if len(value) > longest:
        raise TooLarge(f"{what} can be at most {longest} characters long.")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in value):
        raise MalformedInput(f"{what} must be one line with no control codes: {shown(value)}.")
    return value
