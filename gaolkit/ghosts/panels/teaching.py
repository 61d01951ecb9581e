"""Commanding Ghosts in a minute, and its least obvious lesson."""

from gaolkit.core import Side
from gaolkit.core.words import counted, percent
from gaolkit.ghosts import PARATROOPS, Options, odds
from gaolkit.panels.living import follows
from gaolkit.panels.primer import primer
from gaolkit.panels.sheet import Sheet


@follows("ghosts")
def in_a_minute(o: Options) -> Sheet:
    return primer(
        [
            f"Two players each have about {PARATROOPS.figures} figures, many to a square.",
            "On your turn, roll a die for each leader. [The best die](#gh-command) is your "
            "number of actions.",
            "An action has one square [move](#gh-move), splitting up if you like, or "
            "[fire](#gh-fire).",
            "Enemies in one square [pair off](#gh-pairing), and every pair fights to the death.",
            "The side with [more dead](#gh-loser) falls back or, if it is now the smaller, [is "
            "wiped out](#gh-wipe-out).",
            "Kill every enemy leader, or have [the larger army](#gh-victory) after "
            f"{counted(o.turns, 'turn')} each.",
        ]
    )


@follows("ghosts")
def on_outnumbering(o: Options) -> Sheet:
    def losing(troopers: int) -> str:
        endings = odds.melee(f"{troopers} troopers", "2 troopers", options=o)
        return percent(endings.chance(lambda end: end.loser is Side.WHITE))

    easier = (
        "make each fight easier to win, but" if o.outnumber_bonus else "add nothing to a roll, and"
    )
    return primer(
        f"Extra figures {easier} a lost fight [kills the whole group](#gh-outnumbered), and [the "
        f"side with more dead](#gh-loser) loses. Against two troopers, two lose {losing(2)} of "
        f"their melees, four lose {losing(4)} and eight lose {losing(8)}. What numbers do buy is "
        "safety: a beaten crowd usually only falls back.",
    )
