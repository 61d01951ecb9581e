"""Gaol72 in the simulator: warbands as a designer gives them, and as a report names them."""

from gaolkit.gaol72 import Options
from gaolkit.gaol72.engine.warband import PRESETS, RIPPERS, SEEKERS, Warband
from gaolkit.kit.checks import one_of
from gaolkit.kit.simulation import Simulation


def _read_warband(text: str, options: Options) -> Warband:
    """Read "seekers" or "Sprinters: 1/6, 1/6, 2/5, 2/5, Greta"."""
    name, _, listed = text.rpartition(":")
    if name or "," in listed:
        return Warband(name.strip(), listed)
    return one_of(text, "a preset or a roster file", PRESETS).fitted(options)


def _warband_text(warband: Warband) -> str:
    return f"{warband.name or 'Warband'}: {', '.join(mini.stats for mini in warband.minis)}"


SIMULATION = Simulation[Warband, Options](
    seat_rule="g72-deploy",  # there are no turns, so the first seat is the one that deploys first
    samples=lambda options: (SEEKERS.fitted(options), RIPPERS.fitted(options)),
    read_force=_read_warband,
    force_text=_warband_text,
    games_at_once={"random": 40, "greedy": 3},
    featured=("start_on_terrain",),
)
