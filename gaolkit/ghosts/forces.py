"""The author's two forces and a battlefield. Every value here is a house value."""

from types import MappingProxyType

from gaolkit.ghosts.army import BANNER, LEADER, MUSICIAN, Army, Troop

PARATROOPS = Army(
    "Japanese Paratroops",
    [
        Troop("Officer", 3, LEADER, melee_bonus=2),
        Troop("Flag bearer", 1, BANNER, fire_power=0, kill_rate=0),
        Troop("Bugler", 1, MUSICIAN, fire_power=0, kill_rate=0),
        Troop("Rifleman", 33),
        Troop("Submachine gunner", 8, fire_power=2, kill_rate=1),
        Troop("Machine gunner", 4, fire_power=3, kill_rate=2, melee_bonus=-1),
    ],
)
BASHI_BAZOUKS = Army(
    "Bashi-Bazouks",
    [
        Troop("Chieftain", 4, LEADER, melee_bonus=2),
        Troop("Standard bearer", 2, BANNER, fire_power=0, kill_rate=0, melee_bonus=1),
        Troop("Drummer", 1, MUSICIAN, fire_power=0, kill_rate=0),
        Troop("Bashi-Bazouk", 43, melee_bonus=1),
    ],
)
SAMPLE_ARMIES = PARATROOPS, BASHI_BAZOUKS


def _detachment(army: Army, *counts: int) -> Army:
    return Army(army.name, [t.times(n) for t, n in zip(army.troops, counts, strict=True) if n])


SKIRMISH_ARMIES = _detachment(PARATROOPS, 2, 1, 0, 7, 2, 0), _detachment(BASHI_BAZOUKS, 2, 0, 1, 9)

# The same from either side of the table.
SAMPLE_COVER = MappingProxyType(
    dict.fromkeys(["b4", "g5", "f3", "c6"], "soft") | dict.fromkeys(["e4", "d5"], "hard")
)
