"""Parts of a page that are written for an edition, and redrawn for a reader's."""

import json
from collections.abc import Callable
from functools import update_wrapper, wraps
from inspect import signature
from typing import Any, Concatenate, ParamSpec

import htpy as h

from gaolkit.files.editions import built_in
from gaolkit.panels.sheet import Sheet
from gaolkit.systems.edition import Edition

P = ParamSpec("P")

DRAWERS: dict[str, Callable[..., Sheet]] = {}
"""By "module:name". Each takes an edition first."""


def per_edition(draw: Callable[Concatenate[Edition, P], Sheet]) -> Callable[P, Sheet]:
    """Gives `draw` its edition. Its other arguments stand in the page, so they must be JSON."""
    name = _registered(draw, draw)

    def drawn(*args: P.args, **keywords: P.kwargs) -> Sheet:
        return _noted(name, args, keywords)

    rest = list(signature(draw).parameters.values())[1:]
    vars(update_wrapper(drawn, draw))["__signature__"] = signature(draw).replace(parameters=rest)
    return drawn


def follows(system: str) -> Callable[[Callable[[Any], Sheet]], Callable[..., Sheet]]:
    """Makes a function of a game's options follow the reader's edition when given none."""

    def decorate(draw: Callable[[Any], Sheet]) -> Callable[..., Sheet]:
        name = _registered(draw, lambda edition: draw(edition.options_for(system)))

        @wraps(draw)
        def drawn(options: Any = None) -> Sheet:
            return _noted(name, (), {}) if options is None else draw(options)

        return drawn

    return decorate


def _registered(named: Callable[..., Sheet], draw: Callable[..., Sheet]) -> str:
    name = f"{named.__module__}:{named.__name__}"
    DRAWERS[name] = draw
    return name


def _noted(name: str, args: tuple[Any, ...], keywords: dict[str, Any]) -> Sheet:
    """The sheet for the book's own edition, with a note of how to draw it for another."""
    sheet = DRAWERS[name](built_in(), *args, **keywords)
    source = json.dumps([name, args, keywords], separators=(",", ":"))
    return Sheet(h.div(data_living=source)[sheet.content], sheet.text)
