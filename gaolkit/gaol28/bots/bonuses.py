"""An attack's arithmetic, ready worked out for those who judge many positions."""

from functools import cache

from gaolkit.gaol28 import Fighter
from gaolkit.gaol28.engine.matchup import Matchup
from gaolkit.gaol28.engine.profiles import NO_STANCE
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.kit.rules import Side

MOST_BONUS = 30
"""No options put either side of an attack further ahead."""


@cache
def banish_chances(attack_die: int, defence_die: int) -> dict[float, float]:
    """The chance to banish at each half point of bonus."""
    return {
        half / 2: sum(min(max(a + half / 2, 0), defence_die) for a in range(1, attack_die + 1))
        / (attack_die * defence_die)
        for half in range(-2 * MOST_BONUS, 2 * MOST_BONUS + 1)
    }


def stance_bonuses(setup: Setup) -> list[int]:
    """What each fighter gets for its stance."""
    return [0 if stance is NO_STANCE else setup.options.stance_bonus for stance in setup.stance_of]


def head_start(setup: Setup, side: Side) -> int:
    """What perks and the rule for ties add to a side's lead in every attack."""
    anyone, factions = Fighter("brawler"), (setup.factions[side], setup.factions[side.other])
    return Matchup(anyone, anyone, False, 0, 0, *factions, setup.options).lead(0, 0)
