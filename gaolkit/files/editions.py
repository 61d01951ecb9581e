"""An edition as a short TOML file."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import lru_cache
from os import PathLike
from typing import Any

from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of, plain_name, shown
from gaolkit.core.options import BaseOptions, written
from gaolkit.files.cells import squeezed
from gaolkit.files.envelope import message_with
from gaolkit.files.text import as_text, at, file_bytes
from gaolkit.systems.edition import (
    Edition,
    FreeRule,
    OwnFaction,
    checked_date,
    checked_faction,
    checked_rule,
)
from gaolkit.systems.registry import SYSTEMS, system_named
from gaolkit.systems.system import System

BUILT_IN = "GAOLKIT_EDITION"
"""An environment variable with the text of the edition that a book is built as."""

_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)")
_DEEPEST = 8


def read_edition(data: str | bytes) -> Edition:
    """The edition in a TOML file's text. A refusal names the line or the key."""
    table = _parsed(as_text(data))
    found: dict[str, Any] = {"options": [], "factions": [], "rules": []}
    for key, value in table.items():
        with at(f"Key {shown(key)}"):
            key = _top_key(key)
            if key == "name":
                found[key] = plain_name(value, "The name")
            elif key == "date":
                found[key] = checked_date(
                    value.isoformat()[:10] if isinstance(value, date) else str(value)
                )
            elif key == "rules":
                found[key] += _free_rules("", value)
            elif not isinstance(value, dict):
                raise MalformedInput(f"Write a game as a heading, [{key}], with its options below.")
        if key in SYSTEMS:
            options, factions, rules = _game(system_named(key), value)
            found["options"].append(options)
            found["factions"] += factions
            found["rules"] += rules
    lists = (tuple(found[key]) for key in ("options", "factions", "rules"))
    return Edition(found.get("name", ""), found.get("date", ""), *lists)


def load_edition(path: str | PathLike[str]) -> Edition:
    """The edition in a file."""
    return read_edition(file_bytes(path))


def write_edition(edition: Edition) -> str:
    """The text of an edition's file."""
    import tomli_w  # here, so that a browser fetches it only for a page that needs it

    def table(system: str) -> dict[str, Any]:
        changes = edition.options_for(system).changes() if system else {}
        rules = [rule.text for rule in edition.rules if rule.system == system]
        factions = {each.name: each.perks for each in edition.factions if each.system == system}
        parts = {key: part for key, part in [("rules", rules), ("factions", factions)] if part}
        return {key: "none" if value is None else value for key, value in changes.items()} | parts

    dated = {"date": date.fromisoformat(edition.date)} if edition.date else {}
    games = {name: own for name in SYSTEMS if (own := table(name))}
    return tomli_w.dumps({"name": edition.name, **dated, **table(""), **games})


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
    fenced = re.match(
        r"(?is)[^=]*+=.*(?:```|\[/code\]|\[/quote\])", text
    )  # what follows is a farewell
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
    for system in SYSTEMS.values():
        if squeezed(key) in (system.name, squeezed(system.title)):
            return system.name
        if re.sub("[- ]", "_", key.lower()) in system.options.catalogue():
            raise MalformedInput(
                f"An option goes under its game's heading, such as [{system.name}]."
            )
    return one_of(key, "a game or a part of an edition", _same("name", "date", "rules", *SYSTEMS))


def _game(
    system: System, table: Mapping[str, Any]
) -> tuple[BaseOptions, list[OwnFaction], list[FreeRule]]:
    catalogue = system.options.catalogue()
    values: dict[str, Any] = {}
    factions: list[OwnFaction] = []
    rules: list[FreeRule] = []
    for key, value in table.items():
        with at(f"Key {shown(f'{system.name}.{key}')}"):
            known = _same("factions", "rules", *catalogue)
            key = one_of(re.sub("[- ]", "_", key), f"an option of {system.title}", known)
            if key == "rules":
                rules += _free_rules(system.name, value)
            elif key == "factions":
                factions += _factions(system.name, value)
            elif key in values:
                raise MalformedInput("That is set twice.")
            else:
                values[key] = _value(catalogue[key].choices, value, key)
    with at(f"Under [{system.name}]"):
        return system.options(**values), factions, rules


def _value(choices: Mapping[Any, str], given: object, name: str) -> Any:
    """A value as the command line takes it, or as the page labels it: 12 or "D12"."""
    words = {written(value): value for value in choices}
    labels = {label.lower(): value for value, label in choices.items()}
    word = written(given).strip()
    if word not in words and word in labels:
        return labels[word]
    if word not in words and isinstance(given, int):  # to a wrong number, no other is near
        raise MalformedInput(f"{shown(given)} is not a value of {name}. Use {', '.join(words)}.")
    return one_of(word, f"a value of {name}", words)


def _factions(system: str, table: Any) -> list[OwnFaction]:
    for key in table if isinstance(table, dict) else ():
        if not isinstance(table[key], list) and key in system_named(system).options.catalogue():
            raise MalformedInput(f"{key} is an option. Move it above [{system}.factions].")
    if not isinstance(table, dict) or not all(isinstance(each, list) for each in table.values()):
        raise MalformedInput(
            f'Under [{system}.factions], write each as "Its name" = ["a perk", "another"].'
        )
    return [checked_faction(OwnFaction(system, *each)) for each in table.items()]


def _free_rules(system: str, texts: Any) -> list[FreeRule]:
    listed = texts if isinstance(texts, list) else [texts]
    return [checked_rule(FreeRule(system, text)) for text in listed]


def _same(*words: str) -> dict[str, str]:
    return {word: word for word in words}
