"""Jonathan Coxhead's casualty rules for the board game Nomad Gods."""

from gaolkit.kit.rules import take_editions
from gaolkit.nomad import planner
from gaolkit.nomad.engine.amendments import may_retreat_before_combat, stopping_places
from gaolkit.nomad.engine.fates import OWNER, SELECTOR, Fate
from gaolkit.nomad.engine.ground import Hex
from gaolkit.nomad.engine.options import Options
from gaolkit.nomad.engine.prices import Costs, Result, casualty_points, costs
from gaolkit.nomad.engine.units import Unit
from gaolkit.nomad.notation import parse_position
from gaolkit.nomad.starts import arrange
from gaolkit.nomad.state import State, Totals
from gaolkit.nomad.text.rules import RULES

__all__ = [
    "OWNER",
    "RULES",
    "SELECTOR",
    "Costs",
    "Fate",
    "Hex",
    "Options",
    "Result",
    "State",
    "Totals",
    "Unit",
    "arrange",
    "casualty_points",
    "costs",
    "may_retreat_before_combat",
    "parse_position",
    "planner",
    "stopping_places",
]

take_editions(__name__, Options)
