"""The exact figures by which two editions of Commanding Ghosts are compared."""

from fractions import Fraction

from gaolkit.ghosts import Options, odds
from gaolkit.kit.rules import Side

_MELEES = (
    ("4 troopers", "2 troopers"),
    ("6 troopers", "4 troopers"),
    ("2 troopers", "2 troopers"),
    ("1 leader, 3 troopers", "5 troopers"),
)


def key_odds(options: Options) -> dict[str, Fraction]:
    found = {}
    for ours, theirs in _MELEES:
        endings = odds.melee(ours, theirs, options=options)
        found[f"{ours} lose to {theirs}"] = endings.chance(lambda end: end.loser is Side.WHITE)
        found[f"{ours} are wiped out by {theirs}"] = endings.chance(lambda end: not end.white)
    for cover in None, "soft", "hard":
        kills = odds.volley(6, 6, 2, cover, options=options)
        where = f"in {cover} cover" if cover else "in the open"
        found[f"6 Fire Power at range 2 kills somebody {where}"] = kills.chance(bool)
    return found
