"""An edition as a short TOML file."""

import os
import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, suppress
from datetime import date, datetime
from functools import lru_cache, partial
from os import PathLike
from typing import Any

from gaolkit.core import MalformedInput
from gaolkit.core.checks import chosen, one_of, plain_name, shown
from gaolkit.core.rules.additions import RULES, WORDS, WithPerks, WithProfile
from gaolkit.core.rules.options import BaseOptions
from gaolkit.files.cells import squeezed
from gaolkit.files.envelope import message_with
from gaolkit.files.text import as_text, at, file_bytes
from gaolkit.systems.edition import Edition, checked_date
from gaolkit.systems.registry import SYSTEMS, system_named
from gaolkit.systems.system import System

BUILT_IN = "GAOLKIT_EDITION"
"""An environment variable with the text of the edition that a book is built as."""

_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)")
_PARTS = ("name", "date", RULES)
_DEEPEST = 8
_AtKey = Callable[..., AbstractContextManager[None]]


def read_edition(data: str | bytes) -> Edition:
    """The edition in a TOML file's text. A refusal names the line and the key."""
    table = _parsed(text := as_text(data))
    found: dict[str, Any] = {}
    games = []
    for given, value in table.items():
        with _at_key(text, given):
            key = _top_key(given)
            if key == "name":
                found[key] = plain_name(value, "The name")
            elif key == "date":
                day = value.date() if isinstance(value, datetime) else value
                found[key] = checked_date(str(day))
            elif key == RULES:
                found[key] = _rules(value)
            elif not isinstance(value, dict):
                raise MalformedInput(f"Write a game as a heading, [{key}], with its options below.")
        if key in SYSTEMS:
            games.append(_game(system_named(key), value, partial(_at_key, text, given)))
    return Edition(options=tuple(games), **found)


def load_edition(path: str | PathLike[str]) -> Edition:
    """The edition in a file."""
    return read_edition(file_bytes(path))


def write_edition(edition: Edition) -> str:
    """The text of an edition's file."""
    import tomli_w  # here, so that a browser fetches it only for a page that needs it

    def table(options: BaseOptions) -> dict[str, Any]:
        own = {name: options.added(name) for name in (*options.addable, WORDS)}
        parts = {RULES: list(options.added(RULES).values()), **own}
        changes = {k: "none" if value is None else value for k, value in options.changes().items()}
        return changes | {name: part for name, part in parts.items() if part}

    rules = {RULES: edition.rules} if edition.rules else {}
    dated = {"date": date.fromisoformat(edition.date)} if edition.date else {}
    games = {name: own for name in SYSTEMS if (own := table(edition.set_for(name)))}
    return tomli_w.dumps({"name": edition.name, **dated, **rules, **games})


def built_in() -> Edition:
    """The edition that this book is, until its reader saves one of their own."""
    return _built_in(os.environ.get(BUILT_IN, ""))


@lru_cache(maxsize=1)
def _built_in(text: str) -> Edition:
    return read_edition(text) if text else Edition()


def _parsed(text: str) -> dict[str, Any]:
    import tomllib  # few pages need it

    if not text.strip():
        raise MalformedInput("The edition's file is empty.")
    # A stack that overflows takes the browser's Python with it.
    brackets = re.sub(r'"(?:[^"\\\n]|\\.)*+"?|[^][{}"]+', "", text)
    if digits := re.search(r"(?<!\d)\d{1000}", text):  # Python refuses to read a number much longer
        line = text.count("\n", 0, digits.start()) + 1
        raise MalformedInput(f"Line {line}: that number is too large.")
    if re.search(rf"[\[{{]{{{_DEEPEST}}}", brackets):
        raise MalformedInput("An edition has no lists within lists.")
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text)
    text = _mended(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        place = _PLACE.fullmatch(str(error))
        number = min(int(place[2] or len(lines)), len(lines)) if place else len(lines)
        cause = f"{place[1] if place else error}."
        if cause.startswith("Cannot overwrite"):
            cause = "That is set twice."
        elif cause.startswith(("Invalid value", "Expected")):
            cause += ' Write a line as name = value, with words in quotes: name = "Our club".'
        raise MalformedInput(
            f"Line {number}, {shown(lines[number - 1].strip())}: {cause}"
        ) from None


def _mended(text: str) -> str:
    """TOML from what a phone or a chat made of it. Lines keep their numbers."""
    fenced = re.match(r"(?is)[^=]*+=.*(?:```|\[/code\]|\[/quote\])", text)  # without a farewell
    text = message_with(fenced[0] if fenced else text, lambda message: "=" in message) or text
    lines = re.sub("[\u00a0\u202f]", " ", text).split("\n")
    first = next((n for n, line in enumerate(lines) if re.search(r"=|^ *\[", line)), 0)
    for n, line in enumerate(lines):
        line = re.sub("[“”„]", '"', line) if line.count('"') < 2 else line
        line = re.sub(r"(?<![^=\[,])( ?)‘([^‘]*)’", r'\1"\2"', line)
        line = re.sub(r"^ *+(\[?)(\w++(?: \w++)++)(?= *[]=.])", r'\1"\2"', line)  # "[Gaol 28]"
        lines[n] = line if n >= first else ""  # what is above is a greeting
    return "\n".join(lines)


def _top_key(key: str) -> str:
    if key in SYSTEMS or key in _PARTS:  # so that no other game need be imported
        return key
    for system in SYSTEMS.values():
        if squeezed(key) in (system.name, squeezed(system.title)):
            return system.name
        if re.sub("[- ]", "_", key.lower()) in system.options.catalogue():
            raise MalformedInput(
                f"An option goes under its game's heading, such as [{system.name}]."
            )
    return one_of(key, "a game or a part of an edition", _same(*_PARTS, *SYSTEMS))


def _at_key(text: str, *path: str) -> AbstractContextManager[None]:
    """Puts a key's line in front of a refusal. TOML's reader keeps none, so it is searched for."""
    lines, number = text.split("\n"), 0
    for key in path:
        spelt = re.compile(rf"(?:^|[\[.{{,\s])\W?{re.escape(key)}\W?\s*[]=.]")
        has_it = (n for n in range(number, len(lines)) if spelt.search(lines[n].partition("#")[0]))
        number = next(has_it, number)
    return at(f"Line {number + 1}, key {shown('.'.join(path))}")


def _game(system: System, table: Mapping[str, Any], at_key: _AtKey) -> BaseOptions:
    catalogue, options = system.options.catalogue(), system.options()
    known = _same(RULES, WORDS, *options.addable, *catalogue)
    values: dict[str, Any] = {}

    def set_option(name: str, value: object) -> None:
        if name in values:
            raise MalformedInput("That is set twice.")
        values[name] = chosen(value, name, catalogue[name].choices)

    for given, value in table.items():
        with at_key(given):
            key = one_of(re.sub("[- ]", "_", given), f"an option of {system.title}", known)
            if key in catalogue:
                set_option(key, value)
                continue
            if key == RULES:
                options = options.adding(RULES, {str(n): x for n, x in enumerate(_rules(value))})
                continue
            if not isinstance(value, dict):
                raise MalformedInput(f"Write these under a heading, [{system.name}.{key}].")
        kind = options.addable.get(key)
        for name, entry in value.items():
            if isinstance(kind, WithProfile) and isinstance(entry, dict):
                is_printed = name.lower() in kind.printed
                for each in entry.items():
                    with at_key(given, name, each[0]):
                        part, setting = kind.part(*each)
                        if is_printed and (option := f"{name.lower()}_{part}") in catalogue:
                            set_option(option, setting)
                        elif is_printed and setting != kind.printed[name.lower()]:
                            kind.named(name)
                if is_printed:
                    continue
            with at_key(given, name):
                if name in catalogue and not isinstance(entry, list | dict):
                    raise MalformedInput(
                        f"{name} is an option. Move it above [{system.name}.{key}]."
                    )
                if key == WORDS:
                    one_of(name, "a rule's id", system.rules)
                if isinstance(kind, WithPerks):
                    name = kind.apart_from_printed(name)
                options = options.adding(key, options.added(key) | {name: entry})
    with at_key():
        return system.options(**values, own=options.own)


def _rules(texts: Any) -> tuple[str, ...]:
    return Edition(rules=tuple(texts) if isinstance(texts, list) else (texts,)).rules


def _same(*words: str) -> dict[str, str]:
    return {word: word for word in words}
