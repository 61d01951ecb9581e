"""The boards and the melees that the examples of Commanding Ghosts start from."""

from typing import Any

from gaolkit.ghosts import arrange, melee
from gaolkit.ghosts.panels.melee import MeleeTable
from gaolkit.kit.play import Table
from gaolkit.kit.rules import Game
from gaolkit.kit.teaching import example_board, later

WHITE_WINS, BLACK_WINS = "6 1 ", "1 6 "
"""The dice of one fight."""


@later
def scene(
    white: str,
    black: str,
    opening: str = "#d4",
    *,
    turns: int = 1,
    aimed: str | None = None,
    **position: Any,
) -> Table[Any]:
    """White has one action, and has picked up d4. A side with no leader gets one on its flank."""
    white, black = (
        side if "leader" in side else f"{side}; {flank}: leader"
        for side, flank in ((white, "a3"), (black, "h5"))
    )
    start = arrange(white, black, **{"actions": 1, **position})
    return example_board(start, opening, turns=turns, aimed=aimed)


@later
def fight(white: str, black: str, *, mover: str = "white", real_dice: bool = False) -> MeleeTable:
    return MeleeTable(Game(melee(white, black, mover=mover)), full=False, real_dice=real_dice)


def volley(successes: int, dice: int) -> str:
    return "6 " * successes + "1 " * (dice - successes)
