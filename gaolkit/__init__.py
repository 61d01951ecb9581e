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
