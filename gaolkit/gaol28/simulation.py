"""Gaol28 in the simulator: warbands as a designer gives them, and as a report names them."""

import re
from collections import Counter
from collections.abc import Iterable

from gaolkit.bots.simulation import Simulation
from gaolkit.gaol28 import FACTIONS, Faction, Fighter, Perk, Warband
from gaolkit.gaol28.warband import SAMPLE_WARBANDS

STANDARD_MIX = SAMPLE_WARBANDS[1].fighters
"""The fighters of a faction that is named alone, so that factions differ in nothing else."""

_SEVERAL = re.compile(r"([0-9]) +(.+?)s?")


def faction_with(perks: frozenset[Perk]) -> Faction:
    """The author's faction with these perks, or one that is named after them."""
    unused = Faction("+".join(perk for perk in Perk if perk in perks) or "No faction", perks)
    return next((known for known in FACTIONS.values() if known.perks == perks), unused)


def mix_text(fighters: Iterable[Fighter]) -> str:
    kinds = Counter(map(str, sorted(fighters, key=lambda fighter: not fighter.hero)))
    return ", ".join(kind if n == 1 else f"{n} {kind}s" for kind, n in kinds.items())


def _read_warband(text: str) -> Warband:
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


SIMULATION = Simulation(
    seat_rule="g28-first-turn",
    read_force=_read_warband,
    force_text=lambda warband: f"{warband.faction.name}: {mix_text(warband.fighters)}",
    games_at_once={"random": 50, "greedy": 4},
    featured=("last_return_debt",),
    batch="gaolkit.gaol28.batch",
    force_form="gaolkit.gaol28.warband_form:WarbandForm",
)
