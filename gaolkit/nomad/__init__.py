"""Jonathan Coxhead's casualty rules for the board game Nomad Gods."""

from gaolkit.nomad import planner
from gaolkit.nomad.amendments import may_retreat_before_combat, stopping_places
from gaolkit.nomad.fates import OWNER, SELECTOR, Fate
from gaolkit.nomad.ground import Hex
from gaolkit.nomad.notation import parse_position
from gaolkit.nomad.options import Options
from gaolkit.nomad.prices import Costs, Result, casualty_points, costs
from gaolkit.nomad.rules import RULES
from gaolkit.nomad.starts import arrange
from gaolkit.nomad.state import State, Totals
from gaolkit.nomad.units import Unit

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
