"""Ghosts in the simulator: armies as a designer gives them, and as a report names them."""

from gaolkit.ghosts import BASHI_BAZOUKS, PARATROOPS, Army, Options
from gaolkit.kit.checks import one_of
from gaolkit.kit.simulation import Simulation
from gaolkit.kit.text import counted

_ARMIES = {"paratroops": PARATROOPS, "bashi-bazouks": BASHI_BAZOUKS}


def _read_army(text: str, _: object) -> Army:
    name = text.strip().lower().removeprefix("japanese ")
    return one_of(name, "a preset or a roster file", _ARMIES)


def _army_text(army: Army) -> str:
    figures = sum(troop.count for troop in army.troops)
    return f"{army.name or 'Army'}: {counted(figures, 'figure')}"


SIMULATION = Simulation[Army, Options](
    seat_rule="gh-army",
    samples=lambda _: (PARATROOPS, BASHI_BAZOUKS),
    read_force=_read_army,
    force_text=_army_text,
    games_at_once={"random": 6, "greedy": 1},
)
