"""Pictures of a board, its pieces and dice. They know no rules.

`squares` draws any `Grid`. A map of another shape is a `markable` with its `Layout` and the
`taps_on` it, and then walkthroughs can ring its places and print `arrows` on it.
"""

from gaolkit.panels.boards.danger import Peril
from gaolkit.panels.boards.drawings import drawings
from gaolkit.panels.boards.marks import Layout, Marks, arrows, markable, taps_on
from gaolkit.panels.boards.on_a_square import OnASquare
from gaolkit.panels.boards.squares import Cell, Piece, aiming, overlaid, squares
from gaolkit.panels.boards.tokens import board_key, token
from gaolkit.panels.controls.dice import die_picture

__all__ = [
    "Cell",
    "Layout",
    "Marks",
    "OnASquare",
    "Peril",
    "Piece",
    "aiming",
    "arrows",
    "board_key",
    "die_picture",
    "drawings",
    "markable",
    "overlaid",
    "squares",
    "taps_on",
    "token",
]
