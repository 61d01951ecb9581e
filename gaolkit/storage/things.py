"""A reader's things are texts under keys, in a browser or a folder. See docs/formats.md."""

import os
from collections.abc import Mapping
from typing import TypeAlias

from gaolkit.core import MalformedInput
from gaolkit.storage.links import read_json, write_json

Things: TypeAlias = Mapping[str, str]

SAVE = "save:"
CELL = "cell:"
HOUSE_RULES = "house-rules"
PROGRESS = "progress"
SECRET = "dice"
"""The key of the device's secret, from which it rolls in games that came from elsewhere."""

_PROGRESS_VERSION = 1


def save_key(name: str) -> str:
    """`name` is what a frame is saved as."""
    return HOUSE_RULES if name == "keeping.house" else SAVE + name


def page_key(page: str, name: str) -> str:
    """The key of a panel that is known only within a page, such as "gaol28/play"."""
    return f"{SAVE}{page.removesuffix('index')}#{name}"


def new_secret() -> str:
    return os.urandom(16).hex()


def passed(progress: str) -> list[str]:
    """The ids of the lessons that a stored progress holds."""
    match _read(progress):
        case {"version": 1, "passed": list(lessons)}:
            return [lesson for lesson in lessons if isinstance(lesson, str)]
    return []


def with_passed(progress: str, *lessons: str) -> str:
    match _read(progress):
        case {"version": int(version)} if version > _PROGRESS_VERSION:
            return progress  # a later book's record is not ours to replace
    every = list(dict.fromkeys([*passed(progress), *lessons]))
    return write_json({"version": _PROGRESS_VERSION, "passed": every})


def _read(text: str) -> object:
    try:
        return read_json(text)
    except MalformedInput:
        return None
