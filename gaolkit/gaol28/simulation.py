"""Gaol28 in the simulator: warbands as a designer gives them, and as a report names them."""

from collections import Counter
from collections.abc import Iterable

from gaolkit.gaol28 import FACTIONS, Fighter, Options, Warband
from gaolkit.gaol28.engine.factions import factions_under
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS
from gaolkit.gaol28.roster import read_faction
from gaolkit.kit.checks import MalformedInput
from gaolkit.kit.rosters import read_own_list
from gaolkit.kit.simulation import SEATS, Simulation
from gaolkit.kit.text import plural

STANDARD_MIX = SAMPLE_WARBANDS[1].fighters
"""The fighters of a faction that is named alone, so that factions differ in nothing else."""


def mix_text(fighters: Iterable[Fighter]) -> str:
    kinds = Counter(map(str, sorted(fighters, key=lambda fighter: not fighter.hero)))
    return ", ".join(kind if n == 1 else f"{n} {plural(kind)}" for kind, n in kinds.items())


def _read_warband(text: str, options: Options) -> Warband:
    """Read "watch", "attack+defence" or "watch: hero brawler, 2 hunters, 2 skirmishers"."""
    head, colon, fighters = text.partition(":")
    faction = read_faction(head, options)
    if not colon:
        return Warband(faction, STANDARD_MIX).fitted(options)
    roster = read_own_list(fighters, "gaol28", options)
    if skipped := [note for note in roster.notes if note.startswith("Line")]:
        raise MalformedInput(f"{skipped[0]} List fighters like 'hero brawler, 2 hunters'.")
    return Warband(faction, roster.force.fighters)


def _contests(options: Options) -> dict[str, tuple[Warband, Warband]]:
    plain = Warband(None, STANDARD_MIX).fitted(options)
    found = {SEATS: plain}
    for kind in options.types:
        fighters = [Fighter(kind, hero=not number) for number in range(options.warband_size)]
        found[plural(kind.capitalize())] = Warband(None, fighters)
    for key, faction in factions_under(options).items():
        label = f"The {faction.name}" if key in FACTIONS else f"{faction.name} (your own)"
        found[label] = Warband(faction, plain.fighters)
    return {label: (warband, plain) for label, warband in found.items()}


SIMULATION = Simulation[Warband, Options](
    seat_rule="g28-first-turn",
    samples=lambda rules: (SAMPLE_WARBANDS[0].fitted(rules), SAMPLE_WARBANDS[1].fitted(rules)),
    read_force=_read_warband,
    force_text=lambda warband: f"{warband.faction.name}: {mix_text(warband.fighters)}",
    games_at_once={"random": 50, "greedy": 4},
    featured=("last_return_debt",),
    contests=_contests,
    contests_are="A type is a whole warband of it. Each line plays a mixed one with no faction. "
    "Where rules lack a type or a faction, that mixed warband stands in for it.",
    batches="gaolkit.gaol28.batch:BATCHES",
)
