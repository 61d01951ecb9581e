"""Gaol72, by Deathzap: a travel game of five minis a side, one D6 and three rounds."""

from gaolkit.gaol72 import odds
from gaolkit.gaol72.engine.options import Options
from gaolkit.gaol72.engine.warband import RIPPERS, SEEKERS, Mini, Warband
from gaolkit.gaol72.notation import parse_position
from gaolkit.gaol72.report import battle_report
from gaolkit.gaol72.starts import arrange, new_game
from gaolkit.gaol72.state import State
from gaolkit.gaol72.text.rules import RULES
from gaolkit.kit.rules import take_editions

__all__ = [
    "RIPPERS",
    "RULES",
    "SEEKERS",
    "Mini",
    "Options",
    "State",
    "Warband",
    "arrange",
    "battle_report",
    "new_game",
    "odds",
    "parse_position",
]

take_editions(__name__, Options)
