"""The rules of Commanding Ghosts in our words. Every number in them is read from the engine."""

from gaolkit.core.rulebook import Rule, Rulebook, elsewhere, house, reading
from gaolkit.core.words import signed, spelt
from gaolkit.ghosts import tables
from gaolkit.ghosts.options import PRINTED
from gaolkit.ghosts.tables import COMMAND_SIZE, DIE, LONG_SHOT_GAP, SAVES, SUCCESS

_SIZE = tables.BOARD.size
_HOME = spelt(tables.HOME_RANKS)
_TIMES = f"{spelt(tables.ACTIVATIONS)} activations"
_EXTRA = signed(tables.OUTNUMBER_BONUS)
_KILLED = signed(tables.KILLED_LEADER_SIZE)
_TURNS = spelt(PRINTED.turns)
_EARLIER = "Deathzap's earlier post on ghost combat, of 14 September 2023."

_SETUP = [
    Rule(
        "gh-board",
        "The board",
        f"The battlefield is {_SIZE} squares by {_SIZE}. Rule a 4-foot table into 6-inch squares, "
        "or take a chessboard and very small figures. Nothing is ever measured.",
        (
            reading(
                "Squares that touch at a corner are adjacent. Any number may share a square.",
                "The author restricts neither.",
            ),
        ),
        f"{_SIZE}×{_SIZE}, any number of figures to a square. Diagonals are adjacent.",
        "grid table stack chessboard diagonal",
    ),
    Rule(
        "gh-army",
        "The armies",
        "An army is one box of 1/72 figures. Most are troopers; some are leaders, banners or "
        "musicians.",
        (
            elsewhere(
                "Every figure has three values: Fire Power, Kill Rate and Melee Bonus.", _EARLIER
            ),
            house(
                f"Take at least one leader. Roll off with a D{DIE} each, again on a tie. The "
                f"winner deploys a whole army in the {_HOME} nearest ranks, the loser follows, "
                "and the winner starts.",
                "The notes have no set-up. They name the author's two forces but give no values, "
                "so all the values in this book are ours.",
            ),
        ),
        f"Roll off. The winner deploys first, in {_HOME} home ranks, and starts.",
        "deployment set up roster force list paratroops bashi-bazouks stats",
    ),
]

_ORDERS = [
    Rule(
        "gh-command",
        "The command roll",
        f"Begin your turn by rolling a D{DIE} for each leader you have on the board. The highest "
        "die alone is your number of actions. Each action activates a square, to move or to fire.",
        (
            reading(
                "No leaders means no actions. You may end your turn early, and unused actions "
                "are lost.",
                "The roll gives actions for the turn, and nothing obliges you to spend them.",
            ),
        ),
        f"A D{DIE} per leader. The best die is your number of actions.",
        "initiative orders turn pass activation",
    ),
    Rule(
        "gh-move",
        "Move",
        "For one action, the figures in a square each move to an adjacent square. They need not "
        "all choose the same one. When the last has moved, fight the melees.",
        (
            reading(
                "Any of them may stay put, but still count as activated. Every square that holds "
                "both sides then fights, in the order that the mover chooses.",
                "The whole square is activated, and the author resolves any melees, not only "
                "new ones.",
            ),
            house(
                "Figures may walk out of a contested square. They may not leave the board.",
                "The notes mention neither.",
            ),
        ),
        "One action: a square's figures step to adjacent squares, split at will. Then fight.",
        "charge split advance contested withdraw",
    ),
    Rule(
        "gh-twice",
        "Twice at most",
        f"No figure may have more than {_TIMES} in one turn.",
        (
            reading(
                "Count for each figure. A spent figure sits out while the rest of its square "
                "acts. Fighting and falling back are not activations.",
                "The limit is set on figures, which can change squares and company.",
            ),
        ),
        f"At most {_TIMES} per figure per turn. Spent figures sit out.",
        "limit spent exhausted tired",
    ),
]

_SHOOTING = [
    Rule(
        "gh-fire",
        "Fire",
        "For one action, the figures in a square all shoot, and all at the enemy in one other "
        "square.",
        (
            house(
                "Nobody shoots into or out of a square that holds both sides. Nothing else blocks "
                "a shot.",
                "The notes say nothing of firing into a melee, or of lines of sight.",
            ),
        ),
        "One action: a square's figures all shoot at one square. Never into or out of a melee.",
        "shoot target line of sight",
    ),
    Rule(
        "gh-volley",
        "The volley",
        "",
        (
            elsewhere(
                f"Roll as many D{DIE} as the shooters' total Fire Power. Each {SUCCESS}+ is a "
                "success. Divide the successes by the range value and round down: those are the "
                "hits, up to the shooters' total Kill Rate. Each hit that is not saved kills one "
                "figure.",
                _EARLIER,
            ),
            reading(
                "The range value is the distance in squares, with a diagonal step counting as one.",
                "The shooting rules were written before the game moved to a grid.",
            ),
            house("Their owner chooses which figures die.", "We know of no rule for who chooses."),
        ),
        f"Fire Power in D{DIE}, {SUCCESS}+ succeeds. Hits = successes ÷ range, up to Kill Rate.",
        "shoot range hits casualties dice",
    ),
    Rule(
        "gh-cover",
        "Cover",
        "",
        (
            elsewhere(
                f"A target in cover rolls a D{DIE} for each hit. Soft cover saves on "
                f"{SAVES['soft']}+, and hard cover on {SAVES['hard']}+.",
                _EARLIER,
            ),
            house(
                "Cover belongs to a square, and shelters everyone in it from every direction.",
                "On a grid, nobody should have to judge who is behind what.",
            ),
        ),
        f"A D{DIE} per hit: soft cover saves on {SAVES['soft']}+, hard on {SAVES['hard']}+.",
        "save terrain woods walls ruins",
    ),
]

_MELEE = [
    Rule(
        "gh-pairing",
        "Pairing off",
        "When both sides share a square, give every figure an opponent. The side with more "
        "figures adds its spares to those pairs where it likes, but as evenly as it can.",
        (
            house(
                "That side also makes the first pairs. If numbers are equal, the mover does.",
                "The author says only who places the spares.",
            ),
        ),
        "The larger side (or the mover) pairs everyone off, spreading spares evenly.",
        "melee combat match opponents spread",
    ),
    Rule(
        "gh-fight",
        "The fight",
        "In each pair, both sides roll a die and add their Melee Bonus. The higher total kills "
        "its opponent. Roll a tie again.",
        (reading(f"The die is a D{DIE}.", f"The author's long shot needs a {DIE} against a 1."),),
        f"D{DIE} + Melee Bonus each. The higher kills; roll ties again.",
        "melee combat tie draw duel",
    ),
    Rule(
        "gh-outnumbered",
        "Outnumbered",
        f"Several figures against one roll a single die, at {_EXTRA} for each figure after the "
        "first. If the lone figure wins, it kills them all.",
        (
            house(
                "A group of mixed figures starts from its best Melee Bonus.",
                "The author does not say whose bonus a group uses.",
            ),
        ),
        f"A group rolls once: best bonus, {_EXTRA} per extra figure. If it loses, all die.",
        "gang up group multiple",
    ),
    Rule(
        "gh-long-shot",
        "The long shot",
        f"A figure that no roll could otherwise save still wins with a {DIE} against a 1.",
        (
            reading(
                f"This starts at a gap of {LONG_SHOT_GAP} between the bonuses, where that roll "
                "would have been a tie. It holds for groups too.",
                f"At a gap of {LONG_SHOT_GAP} the weaker side can tie, but can never win.",
            ),
        ),
        f"From {LONG_SHOT_GAP} behind, a {DIE} against a 1 wins.",
        "lucky critical impossible six",
    ),
]

_AFTERMATH = [
    Rule(
        "gh-loser",
        "Who loses",
        "The side that has more dead has lost the melee.",
        (
            reading(
                "Judge this once, when every pair has fought, and count each figure as one.",
                "The author's weights are for comparing sizes, not casualties.",
            ),
            house(
                "With equal losses nobody has lost. Both sides stay in the square, and fight a "
                "new melee after the next move action.",
                "The author does not cover a tie.",
            ),
        ),
        "More dead, by heads, loses. With equal losses both stay.",
        "combat result casualties tie",
    ),
    Rule(
        "gh-wipe-out",
        "Wiped out",
        "If the loser is now smaller than the winner, its survivors in that square are destroyed.",
        (),
        "A loser that is now smaller is destroyed.",
        "rout destroyed annihilated morale",
    ),
    Rule(
        "gh-fall-back",
        "Falling back",
        "A loser that is still at least as large as the winner falls back one square.",
        (
            house(
                "Its figures go together, to an adjacent square with no enemy in it, which their "
                "owner chooses. If there is none, they are destroyed.",
                "The author does not say which way is back.",
            ),
        ),
        "Any other loser moves to an adjacent enemy-free square, or dies if there is none.",
        "retreat withdraw surrounded trapped",
    ),
    Rule(
        "gh-size",
        "Counting size",
        f"To see which side is smaller, count each leader, banner and musician as {COMMAND_SIZE} "
        f"figures. A leader who was killed counts as {_KILLED}.",
        (
            reading(
                "Only leaders killed in this melee count against a side, winner or loser. A size "
                "can be negative.",
                "The author gives the weights as part of judging one combat.",
            ),
        ),
        f"Trooper 1. Leader, banner or musician {COMMAND_SIZE}. Leader killed here {_KILLED}.",
        "weight standard flag drummer smaller",
    ),
]

_VICTORY = [
    Rule(
        "gh-victory",
        "Victory",
        "",
        (
            house(
                "After each action, a side with no leader left has lost. Otherwise play "
                f"{_TURNS} turns each, and the larger army wins, with leaders, banners and "
                f"musicians counting {COMMAND_SIZE}. If both sides are leaderless, or the sizes "
                "are equal, it is a draw.",
                "The notes do not say how a battle ends, and a side with no leader cannot act.",
            ),
        ),
        f"Lose your last leader and you lose. Else, after {_TURNS} turns each, larger size wins.",
        "win end game length score draw",
    ),
]

RULES = Rulebook(
    "ghosts",
    {
        "setup": _SETUP,
        "orders": _ORDERS,
        "shooting": _SHOOTING,
        "melee": _MELEE,
        "aftermath": _AFTERMATH,
        "victory": _VICTORY,
    },
)
