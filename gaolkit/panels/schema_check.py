"""Holds the classes to their schemas. `python -m gaolkit.panels.schema_check [GAME...]` records
whatever is new, unless something that readers have stored would no longer open."""

import json
import sys
from collections.abc import Iterator
from typing import NamedTuple

from gaolkit.core.fields import LARGEST
from gaolkit.panels.panel import KINDS
from gaolkit.panels.saving.saves import Save
from gaolkit.panels.saving.schema_fields import fields_of, options_of
from gaolkit.panels.saving.schema_games import plays_as_before, sample_games
from gaolkit.storage.schema import FRAMEWORK, RULES, Data, Schema, owner_of, schema_of
from gaolkit.systems.registry import SYSTEMS, system_named
from gaolkit.systems.system import System

COMMAND = "python -m gaolkit.panels.schema_check"
_ANY = (-LARGEST, LARGEST)


class Review(NamedTuple):
    schema: Schema
    wanted: dict[str, Data]
    """What the schema's file should hold."""
    breaks: list[str]
    """Each change that would alter or refuse what is stored."""

    @property
    def faults(self) -> list[str]:
        if self.breaks or self.wanted == self.schema.written:
            return self.breaks
        return [f"{self.schema.path} lacks what is new. Record it with `{COMMAND}`."]

    def record(self) -> None:
        """One entry a line, so that a change reads well and two changes merge."""
        assert self.schema.path is not None
        sections = (
            f'"{name}": {{\n' + ",\n".join(_line(*entry) for entry in entries.items()) + "\n}"
            for name, entries in self.wanted.items()
            if entries
        )
        self.schema.path.write_bytes(("{\n" + ",\n".join(sections) + "\n}\n").encode())


def _line(key: str, value: object) -> str:
    return f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"


def review(system: System | None) -> Review:
    """A game's schema, or with None the framework's, beside what the classes are now."""
    schema = schema_of(system) if system else FRAMEWORK
    old, classes = schema.written, _classes(system)
    kinds = {*classes, *old["versions"], *([RULES] if system else [])}
    versions = {kind: schema.version(kind) for kind in sorted(kinds)}
    upgraded = {kind for kind, version in old["versions"].items() if versions[kind] > version}
    fields = {path: f for kind in sorted(classes) for path, f in fields_of(classes[kind], kind)}
    options = options_of(system.options) if system else {}
    breaks = [
        f"{kind} has lost an upgrade: it had version {version}."
        for kind, version in old["versions"].items()
        if versions[kind] < version
    ]
    held = old["versions"].keys() - upgraded
    breaks += [
        f"{fault} Undo that, or add an upgrade for {kind}."
        for kind in sorted(held - {RULES})
        for fault in _changes(_under(kind, old["fields"]), _under(kind, fields))
    ]
    games = old["games"]
    if system:
        breaks += _rules_changes(system, {} if RULES in upgraded else old["options"], options)
        if not any(name.startswith(f"{system.rules_version}.") for name in games):
            games = games | sample_games(system)
    wanted = {
        "versions": versions,
        "options": _still_pinned(old["options"], options),
        "fields": _still_pinned(old["fields"], fields),
        "games": games,
    }
    return Review(schema, wanted, breaks)


def _classes(system: System | None) -> dict[str, type]:
    if system is None:
        ours = {k: cls for k, cls in KINDS.items() if cls.__module__.startswith("gaolkit.panels.")}
        return {**ours, "save": Save}
    _ = system.board, system.panels  # importing a panel registers its kind
    return {kind: cls for kind, cls in KINDS.items() if owner_of(kind) is system}


def _under(kind: str, fields: Data) -> Data:
    return {path: field for path, field in fields.items() if path.startswith(f"{kind}/")}


def _changes(old: Data, new: Data) -> Iterator[str]:
    for path, was in old.items():
        if path not in new:
            yield f"{path} is gone."
        elif not _takes_all(new[path], was):
            yield f"{path} no longer takes all that it took."
    for path in sorted(new.keys() - old.keys()):
        owner = path.rpartition("/")[0]
        if "default" not in new[path] and (owner in old or (owner and "/" not in owner)):
            yield f"{path} is new and has no default."


def _takes_all(now: Data, was: Data) -> bool:
    (low, high), (least, most) = now.get("range", _ANY), was.get("range", _ANY)
    words = was.get("type") == "choice" and all(isinstance(each, str) for each in was["values"])
    if words and now.get("type") == "text":
        was = {"type": "text", "null": was.get("null", False)}
    return (
        now.get("type") == was.get("type")
        and now.get("null", False) >= was.get("null", False)
        and (low <= least and most <= high)
        and all(value in now.get("values", ()) for value in was.get("values", ()))
    )


def _rules_changes(system: System, old: Data, new: Data) -> Iterator[str]:
    schema = schema_of(system)
    cure = "Undo that, or raise rules_version and add an upgrade that keeps old games as they were."
    if system.rules_version != schema.version(RULES):
        yield f"Rules version {system.rules_version} needs one upgrade for each version before it."
        return
    yield from (f"The option {fault} {cure}" for fault in _changes(old, new))
    for name, sample in schema.written["games"].items():
        if not plays_as_before(sample):
            yield f"{system.title}'s sample game {name} no longer plays as it did. {cure}"


def _still_pinned(old: Data, new: Data) -> Data:
    """Today's entries with their first defaults, which stored data relies on."""
    return {
        path: now | {"default": old[path]["default"]}
        if "default" in old.get(path, {}) and _takes_all(now, old[path])
        else now
        for path, now in new.items()
    }


def main(names: list[str]) -> int:
    systems: list[System | None] = [*map(system_named, names)] or [None, *SYSTEMS.values()]
    reviews = [review(system) for system in systems if system is None or system.schema]
    for each in reviews:
        if each.breaks:
            print(*each.breaks, sep="\n", file=sys.stderr)
        elif each.faults:
            each.record()
            print(f"Recorded in {each.schema.path}.")
    return any(each.breaks for each in reviews)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
