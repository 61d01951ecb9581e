"""Commanding Ghosts, by Deathzap: a box of figures a side, and many figures to a square."""

from gaolkit.ghosts import odds, suggest
from gaolkit.ghosts.army import Army, Role, Troop
from gaolkit.ghosts.forces import BASHI_BAZOUKS, PARATROOPS, SKIRMISH_ARMIES
from gaolkit.ghosts.kit import Kit
from gaolkit.ghosts.notation import parse_position
from gaolkit.ghosts.options import Options
from gaolkit.ghosts.rules import RULES
from gaolkit.ghosts.starts import arrange, melee, new_game
from gaolkit.ghosts.state import State

__all__ = [
    "BASHI_BAZOUKS",
    "PARATROOPS",
    "RULES",
    "SKIRMISH_ARMIES",
    "Army",
    "Kit",
    "Options",
    "Role",
    "State",
    "Troop",
    "arrange",
    "melee",
    "new_game",
    "odds",
    "parse_position",
    "suggest",
]
