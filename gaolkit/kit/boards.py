"""Pictures of a board, its pieces and dice. They know no rules."""

from gaolkit.panels.boards.danger import Peril
from gaolkit.panels.boards.on_a_square import OnASquare
from gaolkit.panels.boards.squares import Cell, Piece, aiming, squares
from gaolkit.panels.boards.tokens import token
from gaolkit.panels.controls.dice import die_picture

__all__ = ["Cell", "OnASquare", "Peril", "Piece", "aiming", "die_picture", "squares", "token"]
