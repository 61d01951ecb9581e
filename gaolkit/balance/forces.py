"""Forces as a designer gives them, and as a report names them."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from gaolkit import gaol72, ghosts
from gaolkit.bots.seats import sample_forces
from gaolkit.core import MalformedInput
from gaolkit.core.checks import one_of, shown
from gaolkit.core.words import counted
from gaolkit.files import Roster, load_roster
from gaolkit.gaol28 import FACTIONS, Faction, Fighter, Perk, Warband
from gaolkit.gaol28.warband import SAMPLE_WARBANDS
from gaolkit.gaol72.warband import PRESETS
from gaolkit.systems import System

STANDARD_MIX = SAMPLE_WARBANDS[1].fighters
"""The fighters of a faction that is named alone, so that factions differ in nothing else."""

_ARMIES = {"paratroops": ghosts.PARATROOPS, "bashi-bazouks": ghosts.BASHI_BAZOUKS}
_SEVERAL = re.compile(r"([0-9]) +(.+?)s?")


def force_for(system: System, force: object) -> Any:
    """The force itself, from a roster, a roster's file, a preset's name or a list."""
    force = roster_at(system, force) or force
    if isinstance(force, Roster):
        force = force.force
    if isinstance(force, str):
        return _READERS[system.name](force)
    if not isinstance(force, type(sample_forces(system)[0])):
        raise MalformedInput(f"{shown(force)} is not a force of {system.title}.")
    return force


def roster_at(system: System, force: object) -> Roster | None:
    """The roster in the file that `force` names, if it names one."""
    if isinstance(force, PathLike) or (isinstance(force, str) and _is_path(force)):
        try:
            return load_roster(Path(force).expanduser(), system.name)
        except OSError as error:
            raise MalformedInput(f"Cannot read {shown(str(force))}: {error.strerror}.") from None
    return None


def faction_with(perks: frozenset[Perk]) -> Faction:
    """The author's faction with these perks, or one that is named after them."""
    unused = Faction("+".join(perk for perk in Perk if perk in perks) or "No faction", perks)
    return next((known for known in FACTIONS.values() if known.perks == perks), unused)


def force_text(force: Any) -> str:
    if isinstance(force, Warband):
        return f"{force.faction.name}: {mix_text(force.fighters)}"
    if isinstance(force, gaol72.Warband):
        return f"{force.name or 'Warband'}: {', '.join(mini.stats for mini in force.minis)}"
    figures = sum(troop.count for troop in force.troops)
    return f"{force.name or 'Army'}: {counted(figures, 'figure')}"


def force_name(force: Any, rival: Any) -> str:
    """As few words as tell a force from its rival."""
    ours, theirs = (force_text(each).rpartition(": ")[0] for each in (force, rival))
    return force_text(force) if ours == theirs else ours


def mix_text(fighters: Iterable[Fighter]) -> str:
    kinds = Counter(map(str, sorted(fighters, key=lambda fighter: not fighter.hero)))
    return ", ".join(kind if n == 1 else f"{n} {kind}s" for kind, n in kinds.items())


def _is_path(text: str) -> bool:
    if text.lower().endswith((".csv", ".tsv", ".txt")):
        return True
    with suppress(OSError, ValueError):  # a long list is too long for a file's name
        return Path(text).exists() and not Path(text).is_dir()
    return False


def _gaol28_warband(text: str) -> Warband:
    """Read "watch", "attack+defence" or "watch: hero brawler, 2 hunters, 2 skirmishers"."""
    head, colon, listed = text.partition(":")
    perks = "+" in head or head.strip().lower() in list(Perk)
    faction = faction_with(Faction("", head.split("+")).perks) if perks else head
    if not colon:
        return Warband(faction, STANDARD_MIX)
    fighters: list[str] = []
    for entry in listed.split(","):
        several = _SEVERAL.fullmatch(entry.strip().lower())
        fighters += [several[2]] * int(several[1]) if several else [entry]
    return Warband(faction, fighters)


def _gaol72_warband(text: str) -> gaol72.Warband:
    """Read "seekers" or "Sprinters: 1/6, 1/6, 2/5, 2/5, Greta"."""
    name, _, listed = text.rpartition(":")
    if name or "," in listed:
        return gaol72.Warband(name.strip(), listed)
    return one_of(text, "a preset or a roster file", PRESETS)


def _army(text: str) -> ghosts.Army:
    name = text.strip().lower().removeprefix("japanese ")
    return one_of(name, "a preset or a roster file", _ARMIES)


_READERS = {"gaol28": _gaol28_warband, "gaol72": _gaol72_warband, "ghosts": _army}
