"""The "Back up everything" file, and how it is merged with what a device has already."""

import json
import re
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from gaolkit.core import MalformedInput, TooLarge
from gaolkit.core.checks import whole
from gaolkit.core.text.words import counted
from gaolkit.storage.aside import SAVE_FORMAT, Aside, stored_save, with_aside
from gaolkit.storage.formats import check_format
from gaolkit.storage.links import read_json, write_json
from gaolkit.storage.schema import Data
from gaolkit.storage.seeds import reseeded, seed_from
from gaolkit.storage.things import CELL, HOUSE_RULES, PROGRESS, SAVE, Things, passed, with_passed

FORMAT = 1
FILE_NAME = "gaolkit-backup.json"
LARGEST_BACKUP = 50_000_000

_NOT_A_BACKUP = "That is not a backup, or it is cut off. Nothing has changed."
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Restored(NamedTuple):
    changes: dict[str, str]
    """What to store, by key."""
    told: str


def write_backup(things: Things) -> str:
    kept = {
        key: _unseeded(text) if _is_save(key) else text
        for key, text in sorted(things.items())
        if text and _is_backed_up(key)
    }
    made = date.today().isoformat()
    return write_json({"gaolkit": "backup", "format": FORMAT, "made": made, "things": kept})


def restore(things: Things, backup: str | bytes, secret: str) -> Restored:
    """Merges a backup with a device's things. Where they differ, both are kept."""
    theirs, label = _read(backup)
    changes, beside, left = {}, [], []
    for key, text in theirs.items():
        ours = things.get(key, "")
        if key == PROGRESS:
            merged = with_passed(ours, *passed(text)) if ours else text
        elif key.startswith(CELL):
            merged = _merged_code(ours, text, label)
        elif ours not in ("", text) and not (stored_save(ours) or stored_save(text)):
            merged = ours
            left.append(_in_words(key))
        else:
            merged = merged_save(ours, _reseeded(text, partial(seed_from, secret)), label)
        if merged != ours:
            changes[key] = merged
            beside += [_in_words(key)] if ours and _is_save(key) else []
    if not (changes or left):
        return Restored({}, "Everything in that backup is here already.")
    told = f"Restored {counted(len(changes), 'thing')}."
    if beside:
        names = ", ".join(dict.fromkeys(beside))
        told += f" What was here stays, and the backup's is under “Set aside”, in: {names}."
    if left:
        told += f" Keep the file: this book cannot read its saves, or yours, in: {', '.join(left)}."
    return Restored(changes, told)


def merged_save(ours: str, theirs: str, label: str = "From elsewhere") -> str:
    """Our save, with whatever only theirs has set aside."""
    if not ours or _unseeded(ours) == _unseeded(theirs):
        return ours or theirs
    our, their = stored_save(ours), stored_save(theirs)
    if our is None:
        return merged_save(theirs, ours, "A save that could not be read") if their else ours
    known = {_held(item.save) for item in _entries(our, "")}
    offered = _entries(their, label) if their else [Aside(label, theirs)]
    new = [item for item in offered if _held(item.save) not in known]
    return _written({**our, "aside": with_aside(our["aside"], *new)}) if new else ours


def _entries(save: Data, label: str) -> list[Aside]:
    """All that a save holds, as it would be set aside."""
    shell = {"format": SAVE_FORMAT, "house": save.get("house", []), "aside": []}
    panels = (save[part] for part in ("panel", "undone") if save.get(part))
    return [*(Aside(label, _written(shell | {"panel": each})) for each in panels), *save["aside"]]


def _held(text: str) -> str:
    """What tells one entry from another: its panel, apart from the dice to come."""
    save = stored_save(_unseeded(text))
    return write_json(save["panel"]) if save and not save["aside"] else text


def _merged_code(ours: str, theirs: str, label: str) -> str:
    quoted = "\n".join(f"# {line}" for line in theirs.splitlines())
    if not ours:
        return theirs
    return ours if theirs == ours or quoted in ours else f"{ours}\n\n# {label}:\n{quoted}"


def _unseeded(text: str) -> str:
    return _reseeded(text, lambda _: 0)


def _reseeded(text: str, seed_for: Callable[[str], int]) -> str:
    if (save := stored_save(text)) is None:
        return text
    for part in ("panel", "undone"):
        reseeded(save.get(part), seed_for)
    aside = [item._replace(save=_reseeded(item.save, seed_for)) for item in save["aside"]]
    return _written({**save, "aside": aside})


def _written(save: Data) -> str:
    return write_json({**save, "aside": [item._asdict() for item in save["aside"]]})


def _read(backup: str | bytes) -> tuple[dict[str, str], str]:
    """A backup's things, and the label for any that are set aside."""
    if len(backup) > LARGEST_BACKUP:
        raise TooLarge(f"A backup can be at most {LARGEST_BACKUP:,} bytes long.")
    try:
        text = backup if isinstance(backup, str) else backup.decode(json.detect_encoding(backup))
        data = read_json(text.removeprefix("\ufeff"))
    except ValueError:
        raise MalformedInput(_NOT_A_BACKUP) from None
    if not isinstance(data, dict) or data.get("gaolkit") != "backup":
        raise MalformedInput(_NOT_A_BACKUP)
    check_format("backup", whole(data.get("format"), "A backup's format", 0, 10**9), FORMAT)
    things, made = data.get("things"), str(data.get("made"))
    if not isinstance(things, dict) or not all(isinstance(each, str) for each in things.values()):
        raise MalformedInput(_NOT_A_BACKUP)
    label = f"From the backup of {made}" if _DATE.fullmatch(made) else "From a backup"
    return {key: text for key, text in things.items() if text and _is_backed_up(key)}, label


def _is_save(key: str) -> bool:
    return key == HOUSE_RULES or key.startswith(SAVE)


def _is_backed_up(key: str) -> bool:
    return _is_save(key) or key == PROGRESS or key.startswith(CELL)


def _in_words(key: str) -> str:
    return " ".join(re.findall(r"\w+", key.removeprefix(SAVE)))
