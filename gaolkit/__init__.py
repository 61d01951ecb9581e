"""Four tabletop systems, each an exact engine behind a live rulebook."""

from gaolkit.core import (
    BrokenRule,
    Distribution,
    Game,
    GaolkitError,
    IllegalStep,
    MalformedInput,
    Side,
    TooLarge,
)
from gaolkit.core.text.showing import PROVIDERS as _PROVIDERS

# The model and the registry lie below the panels, so they are told here where these are.
_PROVIDERS.update(
    drawing="gaolkit.panels.display.values:drawn",
    board="gaolkit.panels.boards.plain_board:Board",
    lobby="gaolkit.panels.play.new_game:Play",
)

__all__ = [
    "BrokenRule",
    "Distribution",
    "Game",
    "GaolkitError",
    "IllegalStep",
    "MalformedInput",
    "Side",
    "TooLarge",
]
