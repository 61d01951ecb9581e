"""The boards that Gaol28's examples start from."""

from typing import Any

from gaolkit.gaol28 import arrange
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels.calculators.sandbox import Sandbox
from gaolkit.kit.play import Table
from gaolkit.kit.teaching import Scene, example_board, later


@later
def scene(
    white: str, black: str, opening: str = "#1", *, turns: int = 1, flips: str = "", **position: Any
) -> Table[Any]:
    """White's first fighter is picked up, unless `opening` has other steps."""
    return example_board(
        arrange(white, black, **position), opening, turns=turns, flips=tuple(flips.split())
    )


@later
def endgame(
    white: str, black: str, opening: str = "", *, flips: str = "", **position: Any
) -> Table[Any]:
    """Black's last turn, unless `to_play` is White, with the chances of each result."""
    start = arrange(white, black, **{"turn": PRINTED.turns, "to_play": "black", **position})
    return example_board(start, opening, forecast=True, flips=tuple(flips.split()))


@later
def sandbox(white: str, black: str, flips: str = "") -> Sandbox:
    return Sandbox(arrange(white, black), tuple(flips.split()))


def collecting(white: str, black: str = "brawler d5", debts: int = 0, **position: Any) -> Scene:
    """The last turn is over, and White rolls first."""
    return endgame(white, black, "#1 stop", debts=(debts, 0), **position)
