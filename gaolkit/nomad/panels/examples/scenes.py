"""The counters and the boards that the examples of Nomad Gods casualties start from."""

from typing import Any, Literal

from gaolkit.kit.play import Table
from gaolkit.kit.teaching import example_board, later
from gaolkit.nomad import Options, Unit, arrange

# These counters are made up: the base game's own are not ours to print.
LANCERS = Unit("Lancers", 8, 2, 4)
RIDERS = Unit("Riders", 4, 1, 5)
ARCHERS = Unit("Archers", 3, 2, 5)
HERD = Unit("Herd", 2, 0, 3)
SHAMAN = Unit("Shaman", 1, 6, 4)
CHIEFTAIN = Unit("Chieftain", 6, 4, 5, "hero")
CHAMPION = Unit("Champion", 12, 8, 6, "superhero")
PORTERS = Unit("Porters", 4, 0, 3, carries=("Idol",))
IDOL = Unit("Idol", 1, 8, -1)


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
