"""The installed games. Each is imported only when it is asked for."""

import copyreg
import logging
import os
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any

from gaolkit.core.checks import one_of, shown
from gaolkit.core.errors import MalformedInput
from gaolkit.core.game import Game
from gaolkit.core.system import System, resolved

GROUP = "gaolkit.systems"
CHOSEN = "GAOLKIT_SYSTEMS"
"""An environment variable that stands in for the entry points: "name=module:SYSTEM name=..."."""

_logger = logging.getLogger("gaolkit")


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
        from importlib.metadata import entry_points  # slow to import, and a browser never needs it

        points = [(each.name, each.value) for each in entry_points(group=GROUP)]
        found: dict[str, str] = {}
        for name, at in sorted(points, key=lambda point: (not _is_ours(point[1]), point)):
            if found.setdefault(name, at) != at:
                _logger.warning("The game %s in %s is left out: its name is taken.", name, at)
        return found

    def __getitem__(self, name: str) -> System:
        if name not in self._loaded and name not in self.faults:
            self._load(name, self.declared[name])
        return self._loaded[name]

    def _load(self, name: str, at: str) -> None:
        try:
            system = resolved(at)
            if not isinstance(system, System) or system.name != name:
                raise TypeError(f"{at} is not a System called {name!r}")
            self._loaded[name] = system
        except Exception as error:  # anyone's code can fail in any way
            cause = " ".join(f"{type(error).__name__}: {error}".split())
            self.faults[name] = f"The game {name} cannot be loaded: {cause}"
            _logger.warning(self.faults[name])

    def __iter__(self) -> Iterator[str]:
        return (name for name in self.declared if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def find(self, is_wanted: Callable[[System], bool]) -> System | None:
        """The game that passes a test. Those in use are tried first, to spare importing others."""
        known = next(filter(is_wanted, self._loaded.values()), None)
        return known or next(filter(is_wanted, self.values()), None)


def _is_ours(at: str) -> bool:
    return at.startswith("gaolkit.")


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


def system_of_kind(kind: str) -> System | None:
    """The game that a kind of panel belongs to."""
    named = SYSTEMS.get(kind.partition(".")[0])
    return named or SYSTEMS.find(lambda each: kind in each.other_kinds)


def drawn(state: Any) -> str:
    """A position as HTML, from the board that its game declares."""
    html: str = system_of(state).board(Game(state)).diagram()._repr_html_()
    return html


# A worker finds the game by its name, and is not sent a copy.
copyreg.pickle(System, lambda system: (system_named, (system.name,)))
