"""The boards that Gaol28's examples start from."""

from typing import Any

from gaolkit.core import Game
from gaolkit.gaol28 import State, arrange
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.calculators.sandbox import Sandbox
from gaolkit.panels.walk import later
from gaolkit.panels.walk.script import Scene


def board(start: State, opening: str = "", turns: int | None = 1, **more: Any) -> Board:
    return Board(Game(start, opening), opening=opening, turns=turns, full=False, **more)


@later
def scene(
    white: str, black: str, opening: str = "#1", *, turns: int = 1, flips: str = "", **position: Any
) -> Board:
    """White's first fighter is picked up, unless `opening` has other steps."""
    return board(arrange(white, black, **position), opening, turns, flips=tuple(flips.split()))


@later
def endgame(
    white: str, black: str, opening: str = "", *, flips: str = "", **position: Any
) -> Board:
    """Black's last turn, unless `to_play` is White, with the chances of each result."""
    start = arrange(white, black, **{"turn": PRINTED.turns, "to_play": "black", **position})
    return board(start, opening, None, forecast=True, flips=tuple(flips.split()))


@later
def sandbox(white: str, black: str, flips: str = "") -> Sandbox:
    return Sandbox(arrange(white, black), tuple(flips.split()))


def collecting(white: str, black: str = "brawler d5", debts: int = 0, **position: Any) -> Scene:
    """The last turn is over, and White rolls first."""
    return endgame(white, black, "#1 stop", debts=(debts, 0), **position)
