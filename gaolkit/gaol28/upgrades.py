"""How Gaol28's panels are brought up from their earlier versions, oldest first."""

from typing import Any


def _without_factions(data: dict[str, Any]) -> dict[str, Any]:
    """Play had kept a copy of the edition's factions. Its warbands hold the ones that they use."""
    return {key: value for key, value in data.items() if key != "factions"}


UPGRADES = {"gaol28.play": [_without_factions]}
