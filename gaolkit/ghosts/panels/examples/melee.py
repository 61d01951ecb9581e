"""Examples of pairing off and of the fights."""

from gaolkit.ghosts.panels.calculators.rolls import FightOdds, GangUp, LongShot
from gaolkit.ghosts.panels.examples.scenes import BLACK_WINS, WHITE_WINS, fight
from gaolkit.kit.teaching import refused, tap, walk

EXAMPLES = {
    "gh-pairing": walk(
        "White has more figures, so White makes the pairs.",
        fight("leader +1, 2 troopers +2, 2 troopers", "leader +2, banner, trooper"),
        tap("step:L/L", "One figure is set on it.", do="tap Black's leader"),
        refused("step:T/L+L", do="tap it again"),
        tap("suggest", "The spares are spread as evenly as they can be.", WHITE_WINS * 3),
    ).proves("Spread your figures evenly", "Black loses the melee"),
    "What if the numbers are equal?": walk(
        "The side that moved in makes the pairs.",
        fight("leader, trooper", "trooper +2, trooper", mover="black"),
        tap(
            "step:T/L",
            "Black sets its best on White's leader.",
            BLACK_WINS * 2,
            do="tap the leader",
        ),
    ).proves("White loses Leader"),
    "What if the defender has more figures?": walk(
        "Then the defender makes the pairs, whoever charged.",
        fight("leader, trooper", "3 troopers"),
        tap("step:T/L+T", "Black chooses who faces two.", BLACK_WINS * 2, do="tap White's leader"),
    ).proves("White loses Leader"),
    "gh-fight": walk(
        "Each little square is one way that the dice can fall.",
        FightOdds(),
        tap("set:white=1", "The line of ties moves. Ties are rolled again, so they drop out."),
        tap("set:black=1", "Only the gap between the bonuses matters."),
    ).proves("+1 beats +0: 21/31", "+1 beats +1: 1/2"),
    "What if the totals tie?": walk(
        "Roll both dice again. Somebody always dies.",
        fight("trooper +1", "trooper", real_dice=True),
        tap("dice:3", "That is White's die."),
        tap("dice:4", "With White's bonus, that is a tie."),
        tap("dice:3", "White rolls again."),
        tap("dice:3", "Equal dice, and the bonus settles it."),
    ).proves("4 beats 3"),
    "What if the defender rolls higher?": walk(
        "It kills the attacker. Charging gives no bonus, and no safety.",
        fight("trooper", "trooper"),
        tap("roll", "Both sides are at the same risk.", "3 4"),
    ).proves("White loses Trooper"),
    "gh-outnumbered": walk(
        "Two of yours face one strong enemy.",
        GangUp(enemy=3),
        tap("set:figures=3", "You win more often, yet lose more figures on average."),
        tap("set:figures=4", "Each extra figure adds {outnumber_bonus}, and is one more to lose."),
    ).proves("3 at +2 win 10/31", "4 at +3 win 1/2"),
    "What if the lone figure wins?": walk(
        "It kills the whole group.",
        fight("3 troopers", "trooper"),
        tap("roll", "The group rolls once, and falls together.", "2 5"),
    ).proves("White loses 3 × Trooper"),
    "What if the figures in a group have different bonuses?": walk(
        "The group uses its best.",
        fight("trooper +2, trooper", "trooper"),
        tap("roll", "The veteran's bonus counts, and the second figure adds to it.", "2 4"),
    ).proves("5 beats 4"),
    "What if we use a group's worst bonus?": walk(
        "Then a weak helper can drag a veteran down.",
        fight("trooper +2, trooper", "trooper"),
        tap("roll", "Alone, the veteran would have tied.", "2 4"),
        options="group_bonus=worst",
    ).proves("4 beats 3"),
    "What if we want numbers to count for more?": walk(
        "Raise the bonus for each extra figure.",
        fight("3 troopers", "trooper"),
        tap("roll", "Each of the two helpers adds {outnumber_bonus}.", "2 5"),
        options="outnumber_bonus=2",
    ).proves("6 beats 5"),
    "gh-long-shot": walk(
        "White is the weaker side.",
        LongShot(),
        tap("set:gap=4", "One winning roll is left."),
        tap("set:gap=5", "That roll would now be a tie, but it wins."),
        tap("set:gap=6", "It never goes away, however wide the gap."),
    ).proves("4 behind: 1/34", "5 behind: 1/36", "6 behind: 1/36"),
    "What if the long shot would only tie?": walk(
        "It wins. It is not rolled again.",
        fight("trooper", "trooper +5"),
        tap("roll", "The totals are level, and yet White wins.", WHITE_WINS),
    ).proves("against a 1", "Black loses Trooper"),
    "What if one figure faces a crowd?": walk(
        "The long shot still works, and kills them all.",
        fight("trooper", "8 troopers"),
        tap("roll", "No crowd is ever quite safe.", WHITE_WINS),
    ).proves("against a 1", "Black loses 8 × Trooper"),
}
