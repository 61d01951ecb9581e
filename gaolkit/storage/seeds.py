"""The seeds in stored games. A seed decides every roll to come, so none leaves its device.

A game that arrives from elsewhere takes its seed from the device's secret and its own starting
position. Nothing else in a link or a record counts, so nothing there can steer a roll.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from gaolkit.storage.schema import Data

_BITS = 53


def seed_from(secret: str, start: str) -> int:
    """`start` is the game's starting position, as it is stored."""
    return Random(f"{secret} {start}").getrandbits(_BITS)


def tables_in(panel: Any, is_inner: bool = False) -> Iterator[Data]:
    """The tables in a stored panel, except those that a lesson holds, whose dice are set."""
    match panel:
        case {"seed": int(), "game": {"start": str(), "steps": str()}}:
            if not is_inner or panel.get("full"):
                yield panel
        case dict():
            for part in panel.values():
                yield from tables_in(part, is_inner=True)


def reseeded(panel: Any, seed_for: Callable[[str], int]) -> Any:
    """Sets the seed of each table in a stored panel, given its starting position."""
    for table in tables_in(panel):
        table["seed"] = seed_for(table["game"]["start"])
    return panel


def without_seeds(panel: Any) -> Any:
    return reseeded(panel, lambda _: 0)
