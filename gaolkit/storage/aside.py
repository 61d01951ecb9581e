"""The list of what was set aside, which every save has."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from gaolkit.storage.links import read_json
from gaolkit.storage.schema import Data

SAVE_FORMAT = 1


class Aside(NamedTuple):
    """Something that was replaced. It stays as text, so even one that cannot be read is kept."""

    label: str
    save: str


def with_aside(aside: Iterable[Aside], *items: Aside) -> tuple[Aside, ...]:
    """The list with more in it, newest first. Each entry has a label of its own."""
    entries = list(aside)
    for item in reversed(items):
        entries = [each for each in entries if each.save != item.save]
        labels = (f"{item.label} ({n})" if n > 1 else item.label for n in count(1))
        taken = {each.label for each in entries}
        entries.insert(0, item._replace(label=next(each for each in labels if each not in taken)))
    return tuple(entries)


def stored_save(text: str) -> Data | None:
    """A save as plain data, with `aside` read. None if it is damaged, or of a later format."""
    try:
        data = read_json(text)
        aside = [Aside(**item) for item in data.get("aside", [])]
    except (ValueError, TypeError, AttributeError):
        return None
    is_whole = all(isinstance(part, str) for item in aside for part in item)
    is_known = data.get("format") == SAVE_FORMAT and "panel" in data
    return {**data, "aside": aside} if is_whole and is_known else None
