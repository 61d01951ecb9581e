"""Examples of range and of the roll to hit."""

from gaolkit.gaol72.panels.examples.scenes import scene
from gaolkit.gaol72.panels.stats import Armour, HitRoll
from gaolkit.kit.teaching import example, examples, refused, tap, what_if

_SHOT = scene("Davey b2", "Bones d4", "#1 c2")

EXAMPLES = examples(
    example(
        "g72-range",
        "Davey has Attack 3, and reaches every shaded square.",
        scene("Davey a1", "Hacker e5", reach=True),
        refused("e5"),
        tap("b2", "One step makes it three, as a diagonal counts as one."),
        tap("e5", "Now he is just in range.", "2"),
        proves="Davey attacks Hacker",
    ),
    what_if(
        "What if a wall or a mini is in the line of fire?",
        "Shoot anyway. Nothing blocks an attack.",
        scene("Davey a1, Sheldon b1", "Bones d1", obstructions="c1", reach=True),
        tap("d1", "The shot passes Sheldon and the wall.", "2"),
        proves="Davey attacks Bones",
    ),
    what_if(
        "What if another enemy is nearer?",
        "Pick any in range, even with one next to you.",
        scene("Davey a1", "Hacker b1, Bones a4", reach=True),
        tap("a4", "Davey ignores Hacker.", "2"),
        proves="Davey attacks Bones",
    ),
    what_if(
        "What if my Attack is 1?",
        "You reach only the squares that touch yours, corners included.",
        scene("Chopper b2", "Hacker d4", reach=True),
        refused("d4"),
        tap("c3", "Chopper closes in."),
        tap("d4", "A corner is enough.", "1"),
        proves="Chopper attacks Hacker",
    ),
    example(
        "g72-hit",
        "The die has to be above the attacker's own Attack.",
        HitRoll(),
        tap("set:face=3", "Equal is not enough.", do="set the die to 3"),
        tap("set:attack=2", "The same roll hits for a mini with a shorter reach."),
        proves=("3 is not above 3: a miss", "3 is above 2: a hit"),
    ),
    what_if(
        "What if I roll exactly my Attack?",
        "You miss.",
        _SHOT,
        tap("d4", "Davey has Attack 3, and rolls a 3.", "3"),
        proves="Davey misses",
    ),
    what_if(
        "What if the target is right next to me?",
        "The roll is the same at any range. One above your Attack hits.",
        scene("Davey b2", "Bones d4", "#1 c3"),
        tap("d4", "Davey needs his 4 even here. Bones then saves.", "4 5"),
        proves="Davey hits",
    ),
    example(
        "g72-critical",
        "A critical hit allows no save.",
        Armour(),
        tap("set:attack=4", "Half of these hits are critical, so armour matters less."),
        tap("set:attack=5", "Only a 6 hits, so the target's Speed does not matter at all."),
        proves="armour is no help",
        assumes="critical_roll",
    ),
    what_if(
        "What if I roll a 6 against the best armour?",
        "The target is slain. It does not roll, so it cannot parry either.",
        scene("Chopper b2", "Hacker d4", "#1 c3"),
        tap("d4", "Hacker has Speed 2, and it does him no good.", "6"),
        proves="A critical hit: Hacker is slain",
    ),
    what_if(
        "What if the victim has allies?",
        "They stay. Only a saving throw can be brutal, and none was made.",
        scene("Davey b2", "Bones d4, Hacker e5", "#1 c2"),
        tap("d4", "Bones falls, and Hacker does not roll to run.", "6"),
        proves=lambda end: end.state.places[1:] == ("slain", "e5"),
    ),
    what_if(
        "What if we make criticals easier?",
        "With a critical hit on {critical_roll} or more, that roll slays outright too.",
        _SHOT,
        tap("d4", "By the book, Bones would get a save.", "5"),
        options="critical_roll=5",
        proves="A critical hit: Bones is slain",
    ),
)
