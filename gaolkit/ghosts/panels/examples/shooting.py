"""Examples of firing, volleys and cover."""

from gaolkit.ghosts import PARATROOPS
from gaolkit.ghosts.panels.calculators.rolls import VolleyOdds
from gaolkit.ghosts.panels.examples.scenes import WHITE_WINS, scene, volley
from gaolkit.kit.teaching import example, examples, refused, tap, what_if

_SIX = "d4: 6 troopers"

EXAMPLES = examples(
    example(
        "gh-fire",
        "The stack on d3 has one action.",
        scene(
            "d3: leader, 11 troopers; f5: 3 troopers",
            "b5: 5 troopers; d7: leader, 2 troopers; f5: 3 troopers",
            "#d3",
        ),
        refused("f5", "White's own troopers are in that melee."),
        tap("b5", "The whole stack fires at one square, in place of a move.", volley(6, 12)),
        proves=("into a contested square", "fires from d3 at b5"),
    ),
    what_if(
        "What if I want to split my fire?",
        "You cannot. A square's figures all fire together, at one square.",
        scene(_SIX, "b5: 3 troopers; f5: 3 troopers"),
        tap("share:half", "Only a move can be split."),
        refused("b5"),
        proves="all fire together",
    ),
    what_if(
        "What if there are enemies in my own square?",
        "Then you cannot fire out of it.",
        scene(_SIX, "d4: trooper; f5: 3 troopers"),
        refused("f5", "They have their hands full."),
        proves="out of a contested square",
    ),
    what_if(
        "What if the target is in the next square?",
        "You may charge it or fire at it.",
        scene(_SIX, "d5: 5 troopers"),
        tap("d5", "Both are on offer."),
        tap("step:xd5", "At this range every success is a hit.", volley(3, 6)),
        proves="range 1: 3 hits",
    ),
    what_if(
        "What if other figures are in the way?",
        "They do not block the shot, and you need not pick the nearest enemy.",
        scene(_SIX, "e4: 2 troopers; f4: 3 troopers"),
        tap("f4", "The volley passes over e4.", volley(4, 6)),
        proves="fires from d4 at f4",
    ),
    what_if(
        "What if a square is contested when I fire?",
        "It waits. Melees follow only a move.",
        scene(f"{_SIX}; b5: trooper", "f4: 3 troopers; b5: trooper", actions=2),
        tap("f4", "Nothing happens on b5.", volley(2, 6)),
        tap("d4", "White picks the stack up again."),
        tap("d3", "After a move, b5 fights.", WHITE_WINS),
        proves="loses the melee on b5",
    ),
    example(
        "gh-volley",
        "Close in, the Kill Rate is what limits this volley.",
        VolleyOdds(distance=1),
        tap("set:distance=2", "The successes are divided by the range."),
        tap("set:distance=4", "Far off, the range is the limit, and most successes are wasted."),
        proves=lambda end: end.distance == 4 and "4:" not in end.describe(),
    ),
    what_if(
        "What if the successes do not divide evenly?",
        "Round down. A remainder kills nobody.",
        scene(_SIX, "g4: 4 troopers"),
        tap(
            "g4",
            "Each {success} or more is a success. Five are one short of two hits.",
            "4 4 5 6 6 3",
        ),
        proves="5 successes from 6 D6, divided by range 3: 1 hit",
    ),
    what_if(
        "What if I roll more hits than my Kill Rate?",
        "The extra hits are lost.",
        scene("d4: 2 submachine gunners", "d5: 5 troopers", aimed="d5", troops=PARATROOPS.troops),
        tap("step:xd5", "They roll many dice, but each gunner can kill only one.", volley(4, 4)),
        proves="2 hits, all that the Kill Rate allows",
    ),
    what_if(
        "What if there is a leader in the target square?",
        "The owner chooses the dead, so a leader can be the last to fall.",
        scene(_SIX, "f4: leader, 3 troopers"),
        tap("f4", "Black has two figures to lose.", volley(4, 6)),
        tap("suggest", "Black gives up troopers."),
        proves="Black loses 2 × Trooper",
    ),
    what_if(
        "What if shooting seems too deadly?",
        "Raise the roll that a shot needs.",
        scene(_SIX, "f4: 4 troopers"),
        tap("f4", "Only a {success} or more counts now.", "4 4 4 5 6 1"),
        proves="2 successes",
        options="success=5",
    ),
    what_if(
        "What if one big stack wins every battle?",
        "Limit the room in a square. A larger stack then fires no better, and gets no cover.",
        scene("d4: 18 troopers", "f4: 9 troopers", cover={"f4": "hard"}),
        tap("f4", "Eighteen figures roll only {room} dice, and nine get no saves.", volley(4, 6)),
        proves="4 successes from 6 D6, divided by range 2: 2 hits. Black loses 2",
        options="room=6",
    ),
    example(
        "gh-cover",
        "Three like targets stand at one range.",
        scene(
            "d3: leader, 17 troopers",
            "b5: 9 troopers; d5: 9 troopers; f5: 9 troopers",
            "#d3",
            cover={"d5": "soft", "f5": "hard"},
            actions=2,
        ),
        tap("d5", "Soft cover saves a hit on {soft_save} or more.", volley(8, 18) + "2 3 4 5"),
        tap("d3", "White has a second action.", do="pick the stack up again"),
        tap(
            "f5", "With the same dice, hard cover saves on {hard_save}.", volley(8, 18) + "2 3 4 5"
        ),
        proves=("Soft cover saves 1 of 4", "Hard cover saves 3 of 4"),
    ),
    what_if(
        "What if I charge into cover?",
        "It is no help in a melee.",
        scene("d4: trooper", "d5: trooper", aimed="d5", cover={"d5": "hard"}),
        tap("go:d5", "The loser gets no save.", "4 3"),
        proves="4 beats 3 on d5: Black loses Trooper",
    ),
    what_if(
        "What if the firers are in cover?",
        "That changes nothing. Cover belongs to a square, and guards whoever is in it.",
        scene(_SIX, "f4: 4 troopers", cover={"d4": "hard", "e4": "hard"}),
        tap("f4", "Cover on the way does not count either.", volley(4, 6)),
        proves="2 hits. Black loses 2",
    ),
    what_if(
        "What if we want cover to matter less?",
        "Raise the roll that each kind saves on.",
        scene(_SIX, "f4: 4 troopers", cover={"f4": "hard"}),
        tap("f4", "Hard cover now needs a {hard_save}.", volley(4, 6) + "4 5"),
        proves="saves 1 of 2",
        options="soft_save=6 hard_save=5",
    ),
)
