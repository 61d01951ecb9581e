"""The panels of Nomad Gods casualties. All are imported here, so that a link can find any."""

from gaolkit.kit.rules import take_editions
from gaolkit.nomad import Options
from gaolkit.nomad.panels import before_combat, board, disrupted_move  # noqa: F401
from gaolkit.nomad.panels.prices import cost_table, ground_table
from gaolkit.nomad.panels.progress import order_of_play
from gaolkit.nomad.panels.resolver import Resolver

__all__ = ["Resolver", "cost_table", "ground_table", "order_of_play"]

take_editions(__name__, Options)
