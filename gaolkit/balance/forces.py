"""Forces as a designer types them, and as a report names them."""

import re
from collections import Counter
from typing import Any

from gaolkit.bots.seats import sample_forces
from gaolkit.core import MalformedInput
from gaolkit.core.checks import shown
from gaolkit.gaol28 import FACTIONS, Faction, Perk, Warband
from gaolkit.gaol28.warband import SAMPLE_WARBANDS
from gaolkit.systems import System

STANDARD_MIX = SAMPLE_WARBANDS[1].fighters
"""The fighters of a faction that is named alone, so that factions differ in nothing else."""

_SEVERAL = re.compile(r"([0-9]) +(.+?)s?")


def force_for(system: System, force: object) -> Any:
    if isinstance(force, str):
        return _warband(force)
    if not isinstance(force, type(sample_forces(system)[0])):
        raise MalformedInput(f"{shown(force)} is not a force of {system.title}.")
    return force


def faction_with(perks: frozenset[Perk]) -> Faction:
    """The author's faction with these perks, or one that is named after them."""
    name = "+".join(perk for perk in Perk if perk in perks) or "No faction"
    return next(
        (known for known in FACTIONS.values() if known.perks == perks), Faction(name, perks)
    )


def force_names(forces: tuple[Any, Any]) -> tuple[str, str]:
    first, second = (force.faction.name for force in forces)
    return (first, second) if first != second else (force_text(forces[0]), force_text(forces[1]))


def force_text(force: Any) -> str:
    return f"{force.faction.name}: {mix_text(force)}"


def mix_text(warband: Warband) -> str:
    kinds = Counter(map(str, sorted(warband.fighters, key=lambda fighter: not fighter.hero)))
    return ", ".join(kind if n == 1 else f"{n} {kind}s" for kind, n in kinds.items())


def _warband(text: str) -> Warband:
    """Read "watch", "attack+defence" or "watch: hero brawler, 2 hunters, 2 skirmishers"."""
    head, colon, listed = text.partition(":")
    perks = "+" in head or head.strip().lower() in list(Perk)
    faction = faction_with(Faction("", head.split("+")).perks) if perks else head
    return Warband(faction, _fighters(listed) if colon else STANDARD_MIX)


def _fighters(text: str) -> list[str]:
    fighters: list[str] = []
    for entry in text.split(","):
        several = _SEVERAL.fullmatch(entry.strip().lower())
        fighters += [several[2]] * int(several[1]) if several else [entry]
    return fighters
