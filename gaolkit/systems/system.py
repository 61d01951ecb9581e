"""A game's declaration: all that the rest of the package knows of it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar

from gaolkit.core.game import GameState
from gaolkit.core.rules.options import BaseOptions
from gaolkit.core.rules.rulebook import Rulebook
from gaolkit.core.rules.vocabulary import Term, Vocabulary
from gaolkit.core.text.showing import PROVIDERS

if TYPE_CHECKING:  # a game's parts are made of the layers above, which only a type checker loads
    from typer import Typer

    from gaolkit.bots.simulation import Simulation
    from gaolkit.coach.words import CoachWords
    from gaolkit.files.form import Form
    from gaolkit.panels.controls.cards import Card
    from gaolkit.panels.learn.first_game import FirstGame
    from gaolkit.panels.learn.lessons import Course
    from gaolkit.panels.panel import Panel
    from gaolkit.panels.play.table import Table
    from gaolkit.panels.sheet import Sheet
    from gaolkit.panels.walk.walkthroughs import Walkthrough
    from gaolkit.storage.schema import Upgrade

T = TypeVar("T")

Weigh: TypeAlias = Callable[[Any], Mapping[Any, Any]]
"""A bot: it gives the steps worth a look in a position, each with a merit. More is better."""


class LobbyClass(Protocol):
    """The class of a panel that sets a game up."""

    kind: str
    forces: Sequence[str]

    def __call__(self, *, options: Any) -> Panel: ...


def resolved(part: Any) -> Any:
    """A part itself, or the one that a text such as "moat.board:Board" names."""
    return resolve_name(part) if isinstance(part, str) else part


def fault_in(what: str, error: BaseException) -> str:
    """One line on something of a game's that cannot be loaded."""
    return f"{what} cannot be loaded: {' '.join(f'{type(error).__name__}: {error}'.split())}"


@cache
def report(fault: str) -> None:
    """Log a fault, the first time that it is met."""
    logging.getLogger("gaolkit").warning(fault)


class _Part(Generic[T]):
    """An optional field. Given as "module:name", it is imported when it is first used.

    One that cannot be imported gets a line in the log, and counts as missing.
    """

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, system: System | None, owner: type) -> T:
        part: T
        if system is None:
            return None  # type: ignore[return-value]  # the field's default
        default = PROVIDERS.get(self._name)
        try:
            part = resolved(vars(system)[self._name] or default)
        except (Exception, SystemExit) as error:  # anyone's code can fail in any way
            report(fault_in(f"The game {system.name}'s {self._name}", error))
            part = resolved(default)
        return part

    def __set__(self, system: object, part: T | str | None) -> None:
        vars(system)[self._name] = part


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
    bots: Mapping[str, Weigh | str | None] = field(default_factory=dict)
    """Its own bots, weakest first. The general `search` follows, unless that name is among them."""
    levels: Sequence[str] | Mapping[str, str] = ()
    """The bots that Play offers, weakest first, alone or each with a line on how it plays.
    A scoring gives `novice`, `steady` and `expert`."""
    styles: Sequence[Path] = ()
    other_kinds: Sequence[str] = ()
    """The kinds of its panels that do not start with its name."""
    play_page: str = ""
    """Where its lobby is, from the root of the book, such as "play.html"."""
    rules_version: int = 1
    """Raised only when a stored game would play differently, and then with an upgrade."""
    schema: Path | None = None
    """Its `schema.json`, which pins what stored data means. Without one, nothing is pinned."""

    upgrades: _Part[Mapping[str, Sequence[Upgrade]] | None] = _Part()
    """For "rules" or a panel's kind, the functions that lead from each version to the next."""
    coach: _Part[CoachWords[Any] | None] = _Part()
    """Its own words for hints and reviews. Without them, the coach quotes the log."""
    scoring: _Part[Callable[..., Any] | None] = _Part()
    """`score(position, side)`, or a subclass of `Scoring`. Levels and the coach are made of it."""
    board: _Part[type[Table[Any]]] = _Part()
    """Its `Table`. The default draws any position."""
    lobby: _Part[LobbyClass] = _Part()
    """The panel that sets a game up, which takes `options=`."""
    panels: _Part[ModuleType | None] = _Part()
    """The module that defines or imports all of its panels."""
    examples: _Part[Mapping[str, tuple[Walkthrough, ...]] | None] = _Part()
    """Each rule's walkthroughs, as `examples` gathers them."""
    lessons: _Part[Course | None] = _Part()
    """Its `Course`."""
    vocabulary: _Part[Vocabulary | None] = _Part()
    """Its `Vocabulary`: the glossary, and players' words for the search."""
    first_game: _Part[FirstGame | None] = _Part()
    """Its guided game."""
    roster: _Part[Form | None] = _Part()
    """The `Form` of its rosters."""
    cards: _Part[Callable[[Any, Any], Iterable[Card]] | None] = _Part()
    """Gives each `Card` of a force under some options."""
    simulation: _Part[Simulation[Any, Any] | None] = _Part()
    """Its `Simulation`."""
    key_odds: _Part[Callable[[Any], Mapping[str, Fraction]] | None] = _Part()
    """Gives the exact chances, by name, on which two sets of options are compared."""
    commands: _Part[Typer | None] = _Part()
    """The Typer app of `gaolkit odds NAME`."""
    displays: _Part[Mapping[type, Callable[[Any], Sheet]] | None] = _Part()
    """For each class of its own whose `_repr_html_` is `as_html`, the function that draws one."""

    @property
    def prefix(self) -> str:
        """What its rules' ids start with."""
        return next(iter(self.rules)).partition("-")[0]

    def declares(self, part: str) -> bool:
        """Whether it names an optional part, which this does not import."""
        return vars(self)[part] is not None

    def terms(self, options: BaseOptions | None = None) -> list[Term]:
        """Its glossary under some options, or as printed."""
        vocabulary = self.vocabulary or Vocabulary()
        return list(vocabulary.terms(self.options() if options is None else options))

    def faults(self) -> list[str]:
        """A line for each part that it names and that cannot be loaded. This imports them all."""
        parts = {key: vars(self)[key] for key, of in vars(System).items() if isinstance(of, _Part)}
        parts |= {f"bot {name}": weigh for name, weigh in self.bots.items()}
        loaders: dict[str, Callable[[], object]] = {
            key: partial(resolved, part) for key, part in parts.items()
        }
        loaders |= {f"style {sheet}": Path(sheet).read_bytes for sheet in self.styles}
        found = []
        for key, load in loaders.items():
            try:
                load()
            except (Exception, SystemExit) as error:
                found.append(fault_in(f"The game {self.name}'s {key}", error))
        return found

    def __repr__(self) -> str:
        return f"<System {self.name}>"
