"""What goes on inside a game's plays, as that game counts it."""

from typing import Any

from gaolkit.balance.report import Report
from gaolkit.bots.simulation import simulation_of
from gaolkit.core import MalformedInput
from gaolkit.systems.registry import SYSTEMS
from gaolkit.systems.system import resolved


def census(*bots: str, **settings: Any) -> Report:
    """Count what happens inside games between two bots."""
    if system := SYSTEMS.find(lambda each: bool(simulation_of(each).census)):
        report: Report = resolved(simulation_of(system).census)(*bots, **settings)
        return report
    raise MalformedInput("No installed game takes a census.")
