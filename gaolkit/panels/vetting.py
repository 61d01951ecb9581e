"""Panels that come from outside are tried out before they replace anything."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import htpy as h

from gaolkit.core import Game, GaolkitError, MalformedInput, TooLarge
from gaolkit.panels.panel import Panel

PATIENCE = 20
"""The seconds that opening something may take."""


class _OutOfTime(BaseException):
    """Not an `Exception`, so that no handler on the way up can swallow it."""


def game_of(panel: Panel) -> Game[Any] | None:
    return panel.whole_game()


def vetted(make: Callable[[], Panel], timed: bool = True) -> Panel:
    """The panel that `make` gives, once it is known to draw itself in reasonable time."""
    try:
        with _deadline(PATIENCE) if timed else nullcontext():
            panel = make()
            panel.whole_game()
            str(h.fragment[panel.view()])
            panel.describe()
            panel.announce(panel)
            panel.current_options()
    except GaolkitError:
        raise
    except _OutOfTime:
        raise TooLarge(f"That needs more than {PATIENCE} seconds to work out.") from None
    except Exception as error:
        # Values of the right types can still be ones that no reader could have reached.
        raise MalformedInput("That holds settings which this book cannot show.") from error
    return panel


@contextmanager
def _deadline(seconds: float) -> Iterator[None]:
    """The browser's Python has no threads or alarms, so the clock is read as calls are made."""
    end, before = time.monotonic() + seconds, sys.gettrace()

    def watch(*_: object) -> None:
        if time.monotonic() > end:
            raise _OutOfTime

    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(before)
