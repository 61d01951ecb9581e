"""A game on the table, the choices before it starts, and the position editor."""

from gaolkit.panels.boards.plain_board import Board
from gaolkit.panels.play.by_message import StandingAnswer
from gaolkit.panels.play.editor import Editor
from gaolkit.panels.play.new_game import NewGame, Play
from gaolkit.panels.play.rosters import loader
from gaolkit.panels.play.skirmish import Skirmish
from gaolkit.panels.play.table import Table
from gaolkit.panels.play.warband_editor import Placed, Shot, WarbandEditor
from gaolkit.systems.edition import Edition

__all__ = [
    "Board",
    "Edition",
    "Editor",
    "NewGame",
    "Placed",
    "Play",
    "Shot",
    "Skirmish",
    "StandingAnswer",
    "Table",
    "WarbandEditor",
    "loader",
]
