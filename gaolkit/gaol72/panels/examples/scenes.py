"""The boards that Gaol72's examples start from."""

from typing import Any

from gaolkit.core import Game
from gaolkit.gaol72 import arrange, new_game
from gaolkit.gaol72.panels.board import Board
from gaolkit.panels.walk import later


@later
def scene(
    white: str,
    black: str,
    opening: str = "#1",
    *,
    activations: int | None = 1,
    reach: bool = False,
    real_dice: bool = False,
    **position: Any,
) -> Board:
    """The first mini to act is picked up, unless `opening` has other steps."""
    game = Game(arrange(white, black, **position), opening)
    return Board(
        game, opening=opening, activations=activations, reach=reach, real_dice=real_dice, full=False
    )


@later
def empty_table(opening: str = "") -> Board:
    """A new game, whose terrain the reader rolls."""
    return Board(Game(new_game(), opening), opening=opening, real_dice=True, full=False)
