"""Examples of who loses a melee, and what becomes of them."""

from gaolkit.ghosts.panels.calculators.studies import Sizes
from gaolkit.ghosts.panels.examples.scenes import BLACK_WINS, WHITE_WINS, fight, scene
from gaolkit.kit.teaching import example, examples, refused, tap, what_if

_TWO_EACH = (WHITE_WINS + BLACK_WINS) * 2

EXAMPLES = examples(
    example(
        "gh-loser",
        "Four fight four.",
        fight("4 troopers", "4 troopers"),
        tap("roll", "The dead are counted once, after every pair.", BLACK_WINS + WHITE_WINS * 3),
        proves="with 3 dead to 1",
    ),
    what_if(
        "What if both sides lose the same number?",
        "Nobody loses, and both stay. The square fights again after the next move.",
        tap("roll", "Between equals this is common.", _TWO_EACH),
        proves="Both stay",
    ),
    what_if(
        "What if we want no stand-offs?",
        "Have equal losses fight again at once.",
        tap("roll", "The survivors pair off and go on.", _TWO_EACH + WHITE_WINS * 2),
        proves=("They fight again", "2 dead to 0"),
        options="equal_losses=again",
    ),
    what_if(
        "What if each side wins one fight, but mine was a group?",
        "Heads count, not fights. So the larger side can lose.",
        fight("4 troopers", "2 troopers"),
        tap("roll", "White's lost fight cost it two figures.", WHITE_WINS + BLACK_WINS),
        proves="with 2 dead to 1",
    ),
    what_if(
        "What if one of the dead is a leader?",
        "It is one head like any other. Rank matters only when sizes are compared.",
        fight("leader, trooper", "2 troopers"),
        tap("roll", "A leader for a trooper is equal losses.", BLACK_WINS + WHITE_WINS),
        proves=("White loses Leader", "Each side has 1 dead"),
    ),
    example(
        "gh-wipe-out",
        "Seven charge seven.",
        scene("d4: 7 troopers", "d5: 7 troopers", aimed="d5"),
        tap(
            "go:d5",
            "Black loses by one head. It is now the smaller, so its survivors die too.",
            BLACK_WINS * 3 + WHITE_WINS * 4,
        ),
        proves="Size 3 against 4: Black is wiped out, and loses 3 more",
    ),
    what_if(
        "What if the loser is exactly as large as the winner?",
        "It is not smaller, so it falls back.",
        scene("d4: 3 troopers", "d5: 2 troopers", "#d4 d5"),
        tap("roll", "One figure is left on each side.", WHITE_WINS + BLACK_WINS),
        proves="Size 1 against 1: White is not the smaller",
    ),
    what_if(
        "What if the winner is the smaller side?",
        "Nothing happens to it. Only a loser can be wiped out.",
        scene("d4: 6 troopers", "d5: 2 troopers", "#d4 d5"),
        tap("roll", "Black's last trooper holds the square.", WHITE_WINS + BLACK_WINS),
        proves="Size 3 against 1: White is not the smaller",
    ),
    example(
        "gh-fall-back",
        "White has lost the melee, but is still the larger.",
        scene(
            "d4: 6 troopers",
            "d5: 2 troopers; e5: 3 troopers; c6: 2 troopers",
            "#d4 d5 [1,5] [4,2]",
            cover={"c4": "hard"},
        ),
        refused("e5", "Falling back is never a charge."),
        tap("c4", "They all go together, to a square of their owner's choice."),
        proves=("The enemy holds e5", "falls back from d5 to c4"),
    ),
    what_if(
        "What if I want to fall back forwards?",
        "You may. Any adjacent square with no enemy will do.",
        refused("d3"),
        tap("d6", "White slips through towards Black's rear."),
        proves="falls back from d5 to d6",
    ),
    what_if(
        "What if there is nowhere to go?",
        "The loser is destroyed.",
        scene(
            "a1: 6 troopers; d3: leader",
            "a1: 2 troopers; a2: leader; b2: trooper; b1: trooper",
            "#a1",
        ),
        tap("step:stay", "Enemies hold every way out of the corner.", WHITE_WINS + BLACK_WINS),
        proves="nowhere to fall back",
    ),
    example(
        "gh-size",
        "White has lost, and is the smaller.",
        Sizes(),
        tap("set:banner=yes", "A banner counts {command_size}, which is enough to escape."),
        tap("set:leader=killed", "A leader killed in this melee counts {killed_leader}."),
        proves=("Size 7 against 6", "Size 4 against 6"),
    ),
    what_if(
        "What if the winner's leader was killed?",
        "It counts against the winner too, and a size can go below nothing.",
        fight("leader, 2 troopers", "3 troopers"),
        tap("roll", "Black loses, but escapes being wiped out.", BLACK_WINS + WHITE_WINS * 2),
        proves="Size 1 against −1: Black is not the smaller",
    ),
    what_if(
        "What if we do not count killed leaders?",
        "Then only the living are compared.",
        fight("leader, 2 troopers", "3 troopers"),
        tap("roll", "Now the same dice wipe Black out.", BLACK_WINS + WHITE_WINS * 2),
        proves="Size 1 against 2: Black is wiped out",
        options="killed_leader=0",
    ),
    what_if(
        "What if banners seem too strong?",
        "Lower what a leader, banner or musician counts. It changes the final score too.",
        tap("set:banner=yes", "At {command_size}, a banner no longer saves White."),
        proves="Size 5 against 6",
        options="command_size=1",
    ),
)
