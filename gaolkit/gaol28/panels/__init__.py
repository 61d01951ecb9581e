"""The panels of Gaol28. All are imported here, so that a link can find any."""

from gaolkit.gaol28 import Options
from gaolkit.gaol28.panels import board  # noqa: F401
from gaolkit.gaol28.panels.calculators import perks, sandbox  # noqa: F401
from gaolkit.gaol28.panels.calculators.attack_odds import AttackOdds, matchup_table
from gaolkit.gaol28.panels.calculators.debt_odds import Collection, FinalScore
from gaolkit.gaol28.panels.calculators.maps import WanderRisk
from gaolkit.gaol28.panels.editor import Gaol28Editor
from gaolkit.gaol28.panels.play import Play, skirmish
from gaolkit.gaol28.panels.print_and_play import compass
from gaolkit.gaol28.panels.print_and_play import print_and_play as table_sheets
from gaolkit.gaol28.panels.puzzles import Puzzles
from gaolkit.gaol28.panels.teaching import in_a_minute, teaching_script
from gaolkit.kit.rules import take_editions

__all__ = [
    "AttackOdds",
    "Collection",
    "FinalScore",
    "Gaol28Editor",
    "Play",
    "Puzzles",
    "WanderRisk",
    "compass",
    "in_a_minute",
    "matchup_table",
    "skirmish",
    "table_sheets",
    "teaching_script",
]

take_editions(__name__, Options)
