"""A game on the table, the choices before it starts, and the position editor."""

from gaolkit.panels.boards.plain_board import Board
from gaolkit.panels.play.editor import Editor, Placed
from gaolkit.panels.play.lobby import Lobby
from gaolkit.panels.play.plain_pages import Play
from gaolkit.panels.play.rosters import loader
from gaolkit.panels.play.skirmish import Skirmish
from gaolkit.panels.play.table import Table

__all__ = ["Board", "Editor", "Lobby", "Placed", "Play", "Skirmish", "Table", "loader"]
