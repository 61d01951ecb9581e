"""The author's two forces and a battlefield. Every value here is a house value."""

from collections.abc import Mapping
from types import MappingProxyType

from gaolkit.ghosts.engine.army import BANNER, LEADER, MUSICIAN, Army, Troop
from gaolkit.ghosts.engine.options import PRINTED, Options
from gaolkit.kit.rules import Square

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

# Soft and hard cover for each size of board, the same from either side of the table.
_COVER = {
    5: ("a3 e3", "c3"),
    6: ("b3 e4", "d3 c4"),
    7: ("b4 f4 e3 c5", "d4"),
    8: ("b4 g5 f3 c6", "e4 d5"),
}


def sample_cover(options: Options) -> Mapping[Square, str]:
    soft, hard = _COVER[options.board_size]
    return MappingProxyType(
        dict.fromkeys(soft.split(), "soft") | dict.fromkeys(hard.split(), "hard")
    )


SAMPLE_COVER = sample_cover(PRINTED)
