"""Examples of the base game's rules that the variant amends."""

from gaolkit.kit.teaching import example, examples, refused, tap, what_if
from gaolkit.nomad.panels.before_combat import TwoMoments
from gaolkit.nomad.panels.disrupted_move import Withdrawal
from gaolkit.nomad.panels.examples.scenes import only, scene
from gaolkit.nomad.panels.samples import ARCHERS, RIDERS

EXAMPLES = examples(
    example(
        "ng-disrupted-move",
        "The disrupted unit is next to an inactive one.",
        Withdrawal(),
        refused("hex:c3", "It may not stay put while it can get clear."),
        tap("hex:c4", "No inactive unit touches this hex."),
        proves=("next to an inactive unit", "may stop in C4"),
    ),
    what_if(
        "What if it cannot get clear?",
        "Then it may stop anywhere in reach.",
        tap("set:tool=inactive", "A tap now adds an inactive unit."),
        tap("hex:b4", "That one touches both of the hexes that were clear."),
        proves="cannot get clear",
    ),
    what_if(
        "What if it is inside a structure?",
        "It need not leave.",
        tap("set:in_structure=yes", "The rule binds only a unit in the open."),
        tap("hex:c3", "So it stays put."),
        proves="may stop in C3",
    ),
    example(
        "ng-stacking",
        "The Devil's Marsh has room for one more.",
        scene(
            [RIDERS, ARCHERS],
            6,
            "#1r #2r",
            around={"w": "enemy", "e": "devils-marsh friends=1", "ne": "friends=2"},
            limit=2,
            tap="fill",
        ),
        tap("step:announce", "Both units must go."),
        tap("hex:e", "The Riders fill it.", do="tap the Marsh"),
        refused("hex:e", "No retreat may break the limit.", do="tap it again"),
        tap("hex:se", "The Archers have to go elsewhere."),
        proves=("is full", "south-east: Archers"),
    ),
    what_if(
        "What if every way out is full of its own friends?",
        "The unit is destroyed. Friends do not make room.",
        scene([RIDERS], 3, "#1r", around=only(e="friends=2"), limit=2),
        tap("step:announce", "A full hex is no way out."),
        proves="no way out: Riders",
    ),
    what_if(
        "What if our game has no stacking limit?",
        "Then any number may retreat into one hex.",
        scene([RIDERS, ARCHERS], 6, "#1r #2r", around=only(e="friends=3")),
        tap("step:announce", "Both join the crowd."),
        proves="2 units retreated",
    ),
    example(
        "ng-before-combat",
        "A unit can be pushed back before combat, or as its result.",
        TwoMoments(),
        refused("before:2", do="try the Chieftain early"),
        tap("before:1", "It does not cover its followers.", do="try the Riders early"),
        proves=("Nothing can retreat Chieftain", "Riders: before combat gone"),
    ),
    what_if(
        "What if a superhero is in the stack?",
        "Then nobody in it can be retreated before combat.",
        tap("set:superhero=yes", "The Champion joins them."),
        refused("before:1", "Now the Riders are covered too."),
        proves="Nothing can retreat Riders",
    ),
    what_if(
        "What if the combat's result retreats a hero?",
        "It goes, if its owner accepts.",
        tap("result:2", "This time the owner is asked."),
        tap("step:#2accept", "The owner lets it go."),
        proves="accepts the retreat for Chieftain",
    ),
)
