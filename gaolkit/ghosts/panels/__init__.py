"""The panels of Commanding Ghosts. All are imported here, so that a link can find any."""

from gaolkit.ghosts import Options
from gaolkit.ghosts.panels import armies, board, kit  # noqa: F401
from gaolkit.ghosts.panels.calculators import studies  # noqa: F401
from gaolkit.ghosts.panels.calculators.outnumbering import Outnumbering
from gaolkit.ghosts.panels.calculators.rolls import CommandOdds, FightOdds, VolleyOdds
from gaolkit.ghosts.panels.editor import GhostsEditor
from gaolkit.ghosts.panels.kit_evidence import kit_check, kit_prices
from gaolkit.ghosts.panels.melee import Melee
from gaolkit.ghosts.panels.play import Play
from gaolkit.ghosts.panels.print_and_play import fight_table, forces, table_sheets
from gaolkit.ghosts.panels.puzzles import Puzzles
from gaolkit.ghosts.panels.teaching import in_a_minute, on_outnumbering, teaching_script
from gaolkit.kit.rules import take_editions

__all__ = [
    "CommandOdds",
    "FightOdds",
    "GhostsEditor",
    "Melee",
    "Outnumbering",
    "Play",
    "Puzzles",
    "VolleyOdds",
    "fight_table",
    "forces",
    "in_a_minute",
    "kit_check",
    "kit_prices",
    "on_outnumbering",
    "table_sheets",
    "teaching_script",
]

take_editions(__name__, Options)
