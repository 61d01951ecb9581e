"""Panels that come from outside are tried out before they replace anything."""

import logging
from collections.abc import Callable
from contextlib import nullcontext

import htpy as h

from gaolkit.core import GaolkitError, MalformedInput
from gaolkit.core.work import at_most
from gaolkit.panels.panel import Panel

MOST_WORK = 5_000_000
"""What opening something may cost, in the units of `core.work`."""

_TOO_MUCH = "That is too much to work out, so it was not opened."
_logger = logging.getLogger("gaolkit")


def vetted(make: Callable[[], Panel], limited: bool = True) -> Panel:
    """The panel that `make` gives, once it is known to draw itself with reasonable work."""
    try:
        with at_most(MOST_WORK, _TOO_MUCH) if limited else nullcontext():
            panel = make()
            panel.whole_game()
            str(h.fragment[panel.view()])
            panel.describe()
            panel.announce(panel)
            panel.current_options()
    except GaolkitError:
        raise
    except Exception as error:
        # A panel should refuse bad values itself, so this is a fault of ours, whatever the data.
        _logger.exception("A panel failed as it was opened.")
        raise MalformedInput(
            f"This book failed to show that ({type(error).__name__}). The fault may be the book's."
        ) from error
    return panel
