"""Forces and rules as a designer gives them: as values, in words or in files."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from gaolkit.bots.simulation import sample_forces, simulation_of
from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.core.rules.options import BaseOptions
from gaolkit.files import Edition, Roster, load_edition, load_roster
from gaolkit.files.text import at
from gaolkit.panels.workshop.runs import roster_in
from gaolkit.systems.system import System

Rules: TypeAlias = BaseOptions | Edition | str | PathLike[str] | None
"""Options or their text, or an edition or its file. None is the printed rules."""


def edition_for(system: System, rules: object) -> Edition:
    if isinstance(rules, PathLike) or (isinstance(rules, str) and rules.endswith(".toml")):
        with _reading(rules) as path:
            return load_edition(path)
    if rules is None or isinstance(rules, str):
        rules = system.options.parse(rules or "")
    if isinstance(rules, system.options):
        return Edition(options=(rules,))
    if not isinstance(rules, Edition):
        wanted = f"{system.name}.Options, their text or an edition"
        raise MalformedInput(f"Expected {wanted}, not {shown(rules)}.")
    return rules


def roster_for(system: System, force: object, options: BaseOptions) -> Roster:
    """From a force, a roster, a roster's file, a preset's name or a list.

    A function is asked for the force that suits the options.
    """
    if not simulation_of(system).has_forces:
        raise MalformedInput(f"{system.title} has no forces to choose.")
    if callable(force):
        force = force(options)
    if isinstance(force, PathLike) or (isinstance(force, str) and _is_path(force)):
        with _reading(force) as path:
            force = load_roster(path, system.name, options=options)
    elif isinstance(force, str):
        force = roster_in(system, force, options)
    roster = force if isinstance(force, Roster) else Roster(system.name, force)
    if not isinstance(roster.force, type(sample_forces(system)[0])):
        raise MalformedInput(f"{shown(roster.force)} is not a force of {system.title}.")
    return roster


@contextmanager
def _reading(file: str | PathLike[str]) -> Iterator[Path]:
    try:
        with at(str(file)):
            yield Path(file).expanduser()
    except OSError as error:
        raise MalformedInput(f"Cannot read {shown(str(file))}: {error.strerror}.") from None


def _is_path(text: str) -> bool:
    if text.lower().endswith((".csv", ".tsv", ".txt", ".xlsx", ".ods")):
        return True
    with suppress(OSError, ValueError):  # a long list is too long for a file's name
        return Path(text).exists() and not Path(text).is_dir()
    return False
