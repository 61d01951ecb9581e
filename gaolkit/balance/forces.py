"""Forces as a designer gives them, and as a report names them."""

from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from gaolkit.bots.seats import sample_forces
from gaolkit.bots.simulation import simulation_of
from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.core.options import BaseOptions
from gaolkit.files import Roster, load_roster
from gaolkit.systems.system import System


def force_for(system: System, force: object, options: BaseOptions) -> Any:
    """The force itself, from a roster, a roster's file, a preset's name or a list.

    A function is asked for the force that suits the options.
    """
    if not simulation_of(system).has_forces:
        raise MalformedInput(f"{system.title} has no forces to choose.")
    force = force(options) if callable(force) else roster_at(system, force, options) or force
    if isinstance(force, Roster):
        force = force.force
    if isinstance(force, str):
        return simulation_of(system).read_force(force, options)
    if not isinstance(force, type(sample_forces(system)[0])):
        raise MalformedInput(f"{shown(force)} is not a force of {system.title}.")
    return force


def roster_at(system: System, force: object, options: BaseOptions) -> Roster | None:
    """The roster in the file that `force` names, if it names one."""
    if isinstance(force, PathLike) or (isinstance(force, str) and _is_path(force)):
        try:
            return load_roster(Path(force).expanduser(), system.name, options=options)
        except OSError as error:
            raise MalformedInput(f"Cannot read {shown(str(force))}: {error.strerror}.") from None
    return None


def force_name(force: str, rival: str) -> str:
    """As few of a force's words as tell it from its rival."""
    ours, theirs = (each.rpartition(": ")[0] for each in (force, rival))
    return force if ours == theirs else ours


def _is_path(text: str) -> bool:
    if text.lower().endswith((".csv", ".tsv", ".txt")):
        return True
    with suppress(OSError, ValueError):  # a long list is too long for a file's name
        return Path(text).exists() and not Path(text).is_dir()
    return False
