"""The panels of Gaol72. All are imported here, so that a link can find any."""

from gaolkit.gaol72 import Options
from gaolkit.gaol72.panels import battlefield, board, stats  # noqa: F401
from gaolkit.gaol72.panels.attack_odds import AttackOdds, Matrix, SaveTable, slaying_table
from gaolkit.gaol72.panels.editor import Gaol72Editor
from gaolkit.gaol72.panels.play import Play
from gaolkit.gaol72.panels.print_and_play import table_sheets
from gaolkit.gaol72.panels.puzzles import Puzzles
from gaolkit.gaol72.panels.report import report as report_replay
from gaolkit.gaol72.panels.teaching import in_a_minute, teaching_script
from gaolkit.kit.rules import take_editions

__all__ = [
    "AttackOdds",
    "Gaol72Editor",
    "Matrix",
    "Play",
    "Puzzles",
    "SaveTable",
    "in_a_minute",
    "report_replay",
    "slaying_table",
    "table_sheets",
    "teaching_script",
]

take_editions(__name__, Options)
