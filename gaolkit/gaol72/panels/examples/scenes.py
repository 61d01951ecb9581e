"""The boards that Gaol72's examples start from."""

from typing import Any

from gaolkit.gaol72 import arrange, new_game
from gaolkit.kit.play import Table
from gaolkit.kit.teaching import example_board, later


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
) -> Table[Any]:
    """The first mini to act is picked up, unless `opening` has other steps."""
    start = arrange(white, black, **position)
    return example_board(start, opening, activations=activations, reach=reach, real_dice=real_dice)


@later
def empty_table(opening: str = "") -> Table[Any]:
    """A new game, whose terrain the reader rolls."""
    return example_board(new_game(), opening, real_dice=True)
