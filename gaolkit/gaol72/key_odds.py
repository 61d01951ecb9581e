"""The exact figures by which two editions of Gaol72 are compared."""

from fractions import Fraction
from itertools import product

from gaolkit.gaol72 import Options, odds
from gaolkit.gaol72.engine.tables import ATTACKS, SPEEDS


def key_odds(options: Options) -> dict[str, Fraction]:
    found = {}
    for attack, speed in product(ATTACKS[::2], SPEEDS[::2]):
        slain = odds.slain(
            attack, attacker_speed=speed, defender_speed=speed, adjacent=True, options=options
        )
        case = f"Attack {attack}, adjacent, both of Speed {speed}"
        for victim in "defender", "attacker":
            found[f"{case}: the {victim} is slain"] = slain.get(victim, Fraction())
    losses = odds.losses(1, attacker_speed=SPEEDS[0], defender_speed=SPEEDS[0], options=options)
    several = losses.chance(lambda lost: lost.defender > 1)
    found[f"Attack 1, both of Speed {SPEEDS[0]}: the defenders lose more than one"] = several
    return found
