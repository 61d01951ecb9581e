"""Import paths that a release offered, and where they lead now."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# A package takes the modules inside it along, unless they have a line of their own.
MOVED = {
    "gaolkit.balance:Census": "gaolkit.gaol28.batch.census:Census",
    "gaolkit.balance:census": "gaolkit.gaol28.batch.census:census",
    "gaolkit.bots.coach": "gaolkit.gaol28.bots.coach",
    "gaolkit.bots.openspiel": "gaolkit.gaol28.bots.openspiel",
    "gaolkit.panels.gaol28": "gaolkit.gaol28.panels",
    "gaolkit.panels.gaol72": "gaolkit.gaol72.panels",
    "gaolkit.panels.ghosts": "gaolkit.ghosts.panels",
    "gaolkit.panels.nomad": "gaolkit.nomad.panels",
    "gaolkit.panels.keeping": "gaolkit.panels",
    "gaolkit.panels.keeping.editor_gaol28": "gaolkit.gaol28.panels.editor",
    "gaolkit.panels.keeping.editor_gaol72": "gaolkit.gaol72.panels.editor",
    "gaolkit.panels.keeping.house": "gaolkit.panels.house_rules",
    "gaolkit.panels.learn.mistakes": "gaolkit.gaol28.panels.mistakes",
}
# The numbers that became options, as they are printed.
MOVED |= {
    f"gaolkit.{game}.tables:{name.upper()}": f"gaolkit.{game}.options:PRINTED.{name}"
    for game, names in {
        "gaol28": "board warband_size dice ranges stance_bonus ally_bonus collection_die "
        "collection_threshold hero_score",
        "gaol72": "board warband_size critical_roll parry_roll brutal_roll",
    }.items()
    for name in names.split()
}


def moved_names(module: str) -> Callable[[str], Any]:
    """A `__getattr__` for a module that some names have left."""

    def find(name: str) -> Any:
        if now := MOVED.get(f"{module}:{name}"):
            return resolve_name(now)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return find


class _Forwarder:
    """Gives the very same module under its old name, so that its classes exist only once."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        package, _dot, leaf = name.rpartition(".")
        now = MOVED.get(name) or (package in MOVED and f"{MOVED[package]}.{leaf}")
        loader: Any = self
        return ModuleSpec(name, loader, loader_state=now) if now else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The default module will do, as it is about to be replaced."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__ is not None
        sys.modules[module.__name__] = import_module(module.__spec__.loader_state)


def forward_old_imports() -> None:
    sys.meta_path.insert(0, _Forwarder())
