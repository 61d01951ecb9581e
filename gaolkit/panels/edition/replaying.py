"""What walkthroughs, lessons and guided games share when they are replayed under an edition.

One that still does what it says is shown with the edition's numbers. Any other is `as_printed`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self, TypeVar, cast

import htpy as h

from gaolkit.core import Game, GaolkitError
from gaolkit.core.rules.options import BaseOptions
from gaolkit.panels.panel import Panel
from gaolkit.panels.play.table import Table

P = TypeVar("P", bound=Panel)

AS_PRINTED = "As printed"
_NUMBERS = re.compile(r"−?\d+|s\b")
"""Numbers, and the plurals that follow from them."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Replayable(ABC):
    as_printed: bool = False
    """Whether it is shown in an edition under which it does not hold."""

    @abstractmethod
    def replayed(self, house: BaseOptions) -> Self | None:
        """It under an edition's rules, if it still does what it says. It may also refuse them."""

    def under(self, house: BaseOptions | None) -> Self:
        """It replayed under an edition's rules, or else itself, marked `as_printed`."""
        return cast(Self, _replayed(self, house)) if house and str(house) else self


@lru_cache(maxsize=1024)
def _replayed(printed: Replayable, house: BaseOptions) -> Replayable:
    with suppress(GaolkitError):
        if again := printed.replayed(house):
            return again
    return replace(printed, as_printed=True)


def mark(as_printed: bool) -> h.Node:
    return as_printed and [h.b(".mark.changed")[AS_PRINTED], " "]


def under(panel: P, house: BaseOptions | None, settings: str = "") -> P:
    """A scene with all that house rules change, and then `settings`. Its other options stay."""
    if (options := panel.current_options()) is None:
        return panel
    wanted = options.shifted(type(options)(), house) if house else options
    if (wanted := wanted.updated(settings.split())) == options:
        return panel
    changed = panel.with_options(wanted)
    if isinstance(panel, Table) and isinstance(changed, Table) and house:
        # A board that is given new options may drop its opening, or what is aimed at.
        return replace(panel, game=Game(changed.game.start).play(*panel.game.steps))
    return changed


@lru_cache(maxsize=64)
def example_under(example: Panel, house: BaseOptions) -> Panel:
    """An example or a lesson under house rules, or as it is printed if it cannot be set out so."""
    try:
        if (changed := under(example, house)) is not example:
            str(h.fragment[changed.view()])
    except GaolkitError:
        return example
    return changed


def changes_any(house: BaseOptions, names: Iterable[str]) -> bool:
    return not house.changes().keys().isdisjoint(names)


def story(game: Game[Any] | None) -> list[str]:
    """What happens in a game, whatever the numbers. Words about it are true only of one story."""
    return [_NUMBERS.sub("", line.text) for line in game.log()] if game else []
