"""What stored data means, as a `schema.json` says it, whatever the classes have since become."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeAlias

from gaolkit.core import MalformedInput
from gaolkit.core.checks import whole
from gaolkit.storage.upgrades import UPGRADES
from gaolkit.systems.registry import system_of_kind
from gaolkit.systems.system import System

Data: TypeAlias = dict[str, Any]
Upgrade: TypeAlias = Callable[[Data], Data]
"""Turns one version's data into the next's: a panel's fields, or a game's options as words."""

RULES = "rules"
"""Stands among the kinds of panel for a game's rules, which have versions in the same way."""
SECTIONS = ("versions", "options", "fields", "games")

_VERSION = "@version"


class Schema:
    """One game's stored forms, or the framework's. With no file, nothing is pinned."""

    def __init__(self, path: Path | None, upgrades: Mapping[str, Sequence[Upgrade]]) -> None:
        self.path, self.upgrades = path, upgrades

    @cached_property
    def written(self) -> dict[str, Data]:
        found = json.loads(self.path.read_bytes()) if self.path and self.path.exists() else {}
        return {section: found.get(section, {}) for section in SECTIONS}

    def version(self, kind: str) -> int:
        return len(self.upgrades.get(kind, ())) + 1

    def upgraded(self, kind: str, found: object, data: Data, what: str) -> Data:
        version = whole(found, "A version", 1, 10**9)
        if version > self.version(kind):
            raise MalformedInput(
                f"This was made with version {version} of {what}, by a newer book than this one, "
                f"which has version {self.version(kind)}."
            )
        for upgrade in self.upgrades.get(kind, ())[version - 1 :]:
            data = upgrade(data)
        return data

    def filled(self, path: str, data: Any) -> Any:
        """The data with the pinned default of each field that it leaves out."""
        parts = self._parts.get(path, {})
        if parts and isinstance(data, list):
            names = ["*" if "*" in parts else str(n) for n in range(len(data))]
            return [self.filled(f"{path}/{n}", item) for n, item in zip(names, data, strict=True)]
        if parts and isinstance(data, dict):
            pinned = {name: part["default"] for name, part in parts.items() if "default" in part}
            return {n: self.filled(f"{path}/{n}", item) for n, item in (pinned | data).items()}
        return data

    @cached_property
    def _parts(self) -> dict[str, Data]:
        parts: dict[str, Data] = {}
        for path, field in self.written["fields"].items():
            owner, _, name = path.rpartition("/")
            parts.setdefault(owner, {})[name] = field
        return parts


FRAMEWORK = Schema(Path(__file__).with_name("schema.json"), UPGRADES)


@lru_cache
def schema_of(system: System) -> Schema:
    return Schema(system.schema, system.upgrades or {})


def owner_of(kind: str) -> System | None:
    """The game that a kind of panel belongs to. None for the framework's."""
    return None if kind in FRAMEWORK.written["versions"] else system_of_kind(kind)


def _schema_for(kind: str) -> Schema:
    return schema_of(system) if (system := owner_of(kind)) else FRAMEWORK


def panel_heading(kind: str) -> Data:
    """What is stored of a panel besides its fields. Version 1 goes without saying."""
    version = _schema_for(kind).version(kind)
    return {"kind": kind, _VERSION: version} if version > 1 else {"kind": kind}


def current_panel(kind: str, stored: Data) -> Data:
    """A stored panel as today's class takes it. An upgrade may give it another kind."""
    schema, data = _schema_for(kind), dict(stored)
    data = schema.upgraded(kind, data.pop(_VERSION, 1), data, "this panel")
    filled: Data = schema.filled(kind, data)
    return filled if data["kind"] == kind else current_panel(data["kind"], data)
