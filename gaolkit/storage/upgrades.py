"""How the framework's panels are brought up from their earlier versions, oldest first."""

from typing import Any

from gaolkit.systems import parse_position
from gaolkit.systems.registry import system_of


def _board_inside(data: dict[str, Any]) -> dict[str, Any]:
    """A guided game had been a board itself, and now holds one."""
    system = system_of(parse_position(data["game"]["start"]))
    return {"kind": data["kind"], "table": {**data, "kind": f"{system.name}.board"}}


UPGRADES = {"learn.first_game": [_board_inside]}
