"""Commanding Ghosts in a minute, in five at a table, and its least obvious lesson."""

from gaolkit.ghosts import PARATROOPS, Options, odds
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.kit.rules import Side
from gaolkit.kit.sheets import Sheet, follows, primer
from gaolkit.kit.text import counted, percent, signed


@follows("ghosts")
def in_a_minute(o: Options) -> Sheet:
    return primer(
        [
            f"Two players each have about {PARATROOPS.figures} figures, many to a square.",
            "On your turn, roll a die for each leader. [The best die](#gh-command) is your "
            "number of actions.",
            "With one action, the figures in one square [fire](#gh-fire) or [move](#gh-move), "
            "splitting up if you like.",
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


@follows("ghosts")
def teaching_script(o: Options) -> Sheet:
    tie = "both sides stay" if o.equal_losses == "stay" else "they fight again at once"
    killed = signed(o.killed_leader) if o.killed_leader else "nothing"
    return primer(
        (
            "**The aim.** *Hold up a leader.* “[Kill all my leaders](#gh-victory) and you win. "
            f"Otherwise the larger army wins after {counted(o.turns, 'turn')} each.”",
            f"**A turn.** *Hand over a die for each leader.* “[The best D{DIE}](#gh-command) is "
            "your number of actions. An action has everybody in one square [step](#gh-move) or "
            "[fire](#gh-fire). They can split up as they step, and nobody gets more than "
            f"[{counted(o.activations, 'activation')}](#gh-twice).”",
            "**A volley.** *Put six figures two squares from the enemy.* “Roll [their Fire Power "
            f"in dice](#gh-volley){o.dice_limit}, and count each {o.success}+. Divide by the "
            "range, and that many die, up to their Kill Rate.”",
            "**A melee.** *Push them into the enemy's square, and pair them up.* “The larger side "
            "[makes the pairs](#gh-pairing). Each pair [rolls a die apiece](#gh-fight) and adds "
            f"its bonus, and the lower dies. A group gets {signed(o.outnumber_bonus)} for each "
            "extra figure, and [dies together](#gh-outnumbered).”",
            "**Afterwards.** *Lay the dead in two rows.* “[More dead](#gh-loser) has lost. If the "
            "loser is now the smaller, it is [wiped out](#gh-wipe-out). If not, it [falls "
            "back](#gh-fall-back) a square.”",
        ),
        "Now [deploy](#gh-army), and play. Keep these for the moment that they first matter:",
        [
            f"The first shot into [cover](#gh-cover): soft saves on {o.soft_save}+, and hard on "
            f"{o.hard_save}+.",
            "The first time that [sizes](#gh-size) are close: a leader, banner or musician counts "
            f"{o.command_size}, and a leader who has just been killed counts {killed}.",
            f"The first melee with [equal losses](#gh-loser): {tie}.",
            f"The first hopeless fight: a {DIE} against a 1 [still wins](#gh-long-shot).",
        ],
    )
