"""The boards that the examples of Nomad Gods casualties start from."""

from typing import Any, Literal

from gaolkit.kit.play import Table
from gaolkit.kit.teaching import example_board, later
from gaolkit.nomad import Options, Unit, arrange


def board(
    units: list[Unit],
    points: int | None = None,
    opening: str = "",
    *,
    limit: int | None = None,
    tap: Literal["", "bar", "fill"] = "",
    advised: bool = False,
    **combat: Any,
) -> Table[Any]:
    """`limit` is the stacking limit."""
    start = arrange(units, points, options=Options(stacking_limit=limit), **combat)
    return example_board(start, opening, tap=tap, advised=advised)


scene = later(board)


def only(**ways: str) -> dict[str, str]:
    """Neighbours that are all held by the enemy, but for these."""
    return dict.fromkeys(("nw", "ne", "e", "se", "sw", "w"), "enemy") | ways
