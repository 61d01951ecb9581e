"""Gaol28, by Deathzap: two warbands, a chessboard and five turns each."""

from gaolkit.gaol28 import odds
from gaolkit.gaol28.engine.factions import FACTIONS, Faction, Perk
from gaolkit.gaol28.engine.options import Options
from gaolkit.gaol28.engine.profiles import FighterType
from gaolkit.gaol28.engine.warband import Fighter, Warband
from gaolkit.gaol28.notation import parse_position
from gaolkit.gaol28.starts import arrange, new_game
from gaolkit.gaol28.state import State
from gaolkit.gaol28.text.rules import RULES
from gaolkit.kit.rules import take_editions

__all__ = [
    "FACTIONS",
    "RULES",
    "Faction",
    "Fighter",
    "FighterType",
    "Options",
    "Perk",
    "State",
    "Warband",
    "arrange",
    "new_game",
    "odds",
    "parse_position",
]

take_editions(__name__, Options)
