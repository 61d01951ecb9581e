"""The installed games. Each is imported only when it is asked for."""

import copyreg
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from typing import Any

from gaolkit.core.checks import one_of, shown
from gaolkit.core.environment import setting
from gaolkit.core.errors import MalformedInput
from gaolkit.systems.clashes import clash, unfit
from gaolkit.systems.system import System, fault_in, report, resolved

GROUP = "gaolkit.systems"
CHOSEN = "GAOLKIT_SYSTEMS"
"""An environment variable that stands in for the entry points: "name=module:SYSTEM name=..."."""


@cache
def installed() -> dict[str, str]:
    """Where each entry point's `System` is. Ours come first, and an earlier game wins a clash."""
    from importlib.metadata import entry_points  # slow to import, and a browser never needs it

    points = [(each.name, each.value) for each in entry_points(group=GROUP)]
    found: dict[str, str] = {}
    for name, at in sorted(points, key=lambda point: (not is_ours(point[1]), point)):
        if found.setdefault(name, at) != at:
            report(f"The game {name} in {at} is left out: {found[name]} has its name.")
    return found


def is_ours(at: str) -> bool:
    return at.startswith("gaolkit.")


def package_of(at: str) -> str:
    """The package that holds the game which is declared at "module:name"."""
    return ".".join(at.partition(":")[0].split(".")[: 2 if is_ours(at) else 1])


class _Registry(Mapping[str, System]):
    """The games that work, by name. A broken one gets one line in the log, and is left out."""

    def __init__(self) -> None:
        self._loaded: dict[str, System] = {}
        self.faults: dict[str, str] = {}

    @cached_property
    def declared(self) -> dict[str, str]:
        """Where each game's `System` is, whether or not it works."""
        if chosen := os.environ.get(CHOSEN):
            return {name: at for name, _, at in (each.partition("=") for each in chosen.split())}
        return installed()

    @contextmanager
    def only(self, names: Iterable[str]) -> Iterator[None]:
        """Meanwhile there are no other games, here or in any process that this one starts."""
        loaded = {name: self[name] for name in names}
        before = self.declared, self._loaded
        self.declared, self._loaded = {name: self.declared[name] for name in loaded}, loaded
        try:
            with setting(CHOSEN, " ".join(map("=".join, self.declared.items()))):
                yield
        finally:
            self.declared, self._loaded = before

    def __getitem__(self, name: str) -> System:
        if name not in self._loaded and name not in self.faults:
            self._load(name, self.declared[name])
        return self._loaded[name]

    def _load(self, name: str, at: str) -> None:
        try:
            system = resolved(at)
            reason = "" if is_ours(at) else unfit(system, name) or self._clash(system)
            fault = reason and f"The game {name} is left out: {reason}."
        except (Exception, SystemExit) as error:  # anyone's code can fail in any way
            fault = fault_in(f"The game {name}", error)
        if fault:
            self.faults[name] = fault
            report(fault)
        else:
            self._loaded[name] = system

    def _clash(self, system: System) -> str:
        names = list(self.declared)
        earlier = (self[name] for name in names[: names.index(system.name)] if name in self)
        return next(filter(None, (clash(system, other) for other in earlier)), "")

    def __iter__(self) -> Iterator[str]:
        return (name for name in self.declared if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def find(self, is_wanted: Callable[[System], bool]) -> System | None:
        """The game that passes a test. Those in use are tried first, to spare importing others."""
        known = next(filter(is_wanted, self._loaded.values()), None)
        return known or next(filter(is_wanted, self.values()), None)


SYSTEMS = _Registry()


def system_named(name: object) -> System:
    key = one_of(name, "a system", {each: each for each in SYSTEMS.declared})
    if key not in SYSTEMS:
        raise MalformedInput(SYSTEMS.faults[key])
    return SYSTEMS[key]


def system_of(value: Any) -> System:
    """The system that a position or a set of options belongs to."""
    if system := SYSTEMS.find(lambda each: isinstance(value, each.position | each.options)):
        return system
    raise MalformedInput(f"{shown(value)} does not belong to an installed game.")


def system_of_class(kind: type) -> System:
    """The game whose package defines a class, or one of its bases."""
    packages = {package_of(at): name for name, at in SYSTEMS.declared.items()}
    for base in kind.__mro__:
        if name := packages.get(package_of(base.__module__)):
            return system_named(name)
    raise MalformedInput(f"{kind.__name__} does not belong to an installed game.")


def system_of_kind(kind: str) -> System | None:
    """The game that a kind of panel belongs to."""
    named = SYSTEMS.get(kind.partition(".")[0])
    return named or SYSTEMS.find(lambda each: kind in each.other_kinds)


def check_kind(kind: str, module: str) -> None:
    """Refuse a panel in an outside game's package whose kind could be another's."""
    if is_ours(module):
        return
    home = module.partition(".")[0]
    names = [name for name, at in SYSTEMS.declared.items() if package_of(at) == home]
    if names and kind.partition(".")[0] not in names:
        raise TypeError(f"the kind {kind!r} has to start with '{names[0]}.'")


# A worker finds the game by its name, and is not sent a copy.
copyreg.pickle(System, lambda system: (system_named, (system.name,)))
