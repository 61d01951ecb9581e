"""A game's declaration: all that the rest of the package knows of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from gaolkit.core.game import GameState
from gaolkit.core.options import BaseOptions
from gaolkit.core.rulebook import Rulebook


def resolved(part: Any) -> Any:
    """A part itself, or the one that a text such as "moat.board:Board" names."""
    return resolve_name(part) if isinstance(part, str) else part


class _Part:
    """An optional field. Given as "module:name", it is imported when it is first used."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._key = f"_{name}"

    def __get__(self, system: object, owner: type) -> Any:
        return None if system is None else resolved(vars(system)[self._key])

    def __set__(self, system: object, part: Any) -> None:
        vars(system)[self._key] = part


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class System:
    """One game, found through the entry point group `gaolkit.systems`.

    A missing optional part costs only its own feature.
    """

    name: str
    """Its entry point's name. It stands in addresses, commands and saves, so it never changes."""
    title: str
    rules: Rulebook
    options: type[BaseOptions]
    position: type
    """The class of its positions, which follow `GameState`."""
    parse_position: Callable[[str], GameState]

    new_game: Callable[..., Any] | None = None
    """Takes `options=`. Without it the system is not a whole game, and has no bots."""
    bots: Mapping[str, Any] = field(default_factory=dict)
    """Each bot that is stronger than `random`, weakest first, with its `weigh` function."""
    styles: Sequence[Path] = ()
    other_kinds: Sequence[str] = ()
    """The kinds of its panels that do not start with its name."""

    board: _Part = _Part()
    """Its `Table`."""
    panels: _Part = _Part()
    """The module that defines or imports all of its panels."""
    examples: _Part = _Part()
    """An `Example` for each rule's id."""
    lessons: _Part = _Part()
    """Its `Course`."""
    vocabulary: _Part = _Part()
    """Its `Vocabulary`: the glossary, and players' words for the search."""
    first_game: _Part = _Part()
    """Makes the panel of its guided first game."""
    roster: _Part = _Part()
    """The `Form` of its rosters."""
    cards: _Part = _Part()
    """Gives the `Card`s of a force under some options."""
    simulation: _Part = _Part()
    """Its `Simulation`."""
    commands: _Part = _Part()
    """The Typer app of `gaolkit odds NAME`."""

    @property
    def prefix(self) -> str:
        """What its rules' ids start with."""
        return next(iter(self.rules)).partition("-")[0]

    def __repr__(self) -> str:
        return f"<System {self.name}>"
