"""Commanding Ghosts, by Deathzap: a box of figures a side, and many figures to a square."""

from gaolkit.ghosts import odds, suggest
from gaolkit.ghosts.engine.army import Army, Role, Troop
from gaolkit.ghosts.engine.forces import BASHI_BAZOUKS, PARATROOPS, SKIRMISH_ARMIES
from gaolkit.ghosts.engine.kit import Kit
from gaolkit.ghosts.engine.options import Options
from gaolkit.ghosts.notation import parse_position
from gaolkit.ghosts.starts import arrange, melee, new_game
from gaolkit.ghosts.state import State
from gaolkit.ghosts.text.rules import RULES
from gaolkit.kit.rules import take_editions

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

take_editions(__name__, Options)
