"""Examples of retreating, refusing and carrying."""

from gaolkit.kit.teaching import example, examples, refused, tap, what_if
from gaolkit.nomad.panels.examples.scenes import only, scene
from gaolkit.nomad.panels.samples import CHAMPION, CHIEFTAIN, HERD, IDOL, LANCERS, PORTERS, RIDERS

_NARROW = only(e="clear", ne="mountain barred", sw="off-map", se="off-map")

EXAMPLES = examples(
    example(
        "ng-retreat",
        "Both units must go, and you say where.",
        scene(
            [LANCERS, HERD],
            8,
            "#1r #2r announce",
            around={"w": "enemy", "e": "devils-marsh", "ne": "marsh"},
        ),
        tap("hex:e", "You may pick the worst hex for the Lancers.", do="tap the Devil's Marsh"),
        tap("hex:sw", "The Herd need not follow. A stack may be split."),
        proves=("into the Devil's Marsh: Lancers", "south-west: Herd", "The hex is clear"),
    ),
    what_if(
        "What if the unit cannot move by itself?",
        "It can still be made to retreat, whatever its MF.",
        scene([IDOL], 1, "#1r announce"),
        tap("hex:e", "A retreat is not a move, and needs no carrier."),
        proves="Retreated east: Idol",
    ),
    what_if(
        "What if I push a unit towards the enemy?",
        "Any of the six hexes will do, unless it is closed or full.",
        refused("hex:w"),
        tap("hex:nw", "It can stop right beside them."),
        proves=("held by the enemy", "north-west: Lancers"),
    ),
    example(
        "ng-no-path",
        "Both must retreat, and the only open hex holds one unit.",
        scene([LANCERS, RIDERS], 9, "#1r #2r", around=_NARROW, limit=1, tap="bar"),
        tap("step:announce", "As many retreat as can, and their owner says who is lost."),
        tap("step:#2lost", "The owner gives up the Riders, and the Lancers take the hex."),
        proves=("for want of room: Riders", "Retreated east: Lancers"),
    ),
    what_if(
        "What if there is no way out at all?",
        "Every retreating unit is destroyed, for the price of a retreat.",
        tap("hex:e", "The last open hex is barred."),
        tap("step:announce", "Nobody has anything to choose."),
        proves="with no way out: Lancers and Riders",
    ),
    what_if(
        "What if the stack is at the edge of the map?",
        "A unit cannot retreat off the map, nor into a hex that the base game bars to it.",
        scene([RIDERS], 3, "#1r announce", around={"e": "off-map", "ne": "mountain barred"}),
        refused("hex:e", "The edge is a wall."),
        refused("hex:ne", "You say which hexes are barred, as the base game is not ours."),
        proves=("is off the map", "is barred"),
    ),
    example(
        "ng-decline",
        "You are the owner, and both units have been told to retreat.",
        scene(
            [CHIEFTAIN, RIDERS], 8, "#1r #2r announce", around={"sw": "enemy", "ne": "devils-marsh"}
        ),
        tap("step:#1refuse", "A hero may refuse, but only for itself."),
        tap("hex:ne", "So the Riders still have to go.", do="tap the Devil's Marsh"),
        proves=("refuses for Chieftain", "Devil's Marsh: Riders"),
    ),
    what_if(
        "What if the hero would rather go?",
        "The owner may accept. The selecting player still picks the hex.",
        tap("step:#1accept", "Refusing is a right, not a duty."),
        tap("hex:e", "The Chieftain retreats like anyone else."),
        proves="Retreated east: Chieftain",
    ),
    what_if(
        "What if there is a superhero in the stack?",
        "Every unit with it may refuse.",
        scene([RIDERS, CHAMPION], 3, "#1r announce"),
        tap("step:#1refuse", "The Champion covers the whole stack."),
        proves="refuses for Riders",
    ),
    what_if(
        "What if that superhero is eliminated in the same selection?",
        "It still covers its stack.",
        scene([RIDERS, CHAMPION], 15, "#1r #2x"),
        tap("step:announce", "The Champion falls, but was there when the results were chosen."),
        tap("step:#1refuse", "So the Riders may stay."),
        proves=("Eliminated: Champion", "refuses for Riders"),
    ),
    what_if(
        "What if the units are in a structure?",
        "Each may refuse, hero or not.",
        scene([RIDERS], 5, "#1r announce", here="stockade"),
        tap("step:#1refuse", "They cannot be pushed out of the stockade."),
        proves="refuses for Riders",
    ),
    what_if(
        "What if a hero is surrounded?",
        "It may refuse, and so lives. If it accepts, it is destroyed.",
        scene([CHIEFTAIN], 5, "#1r announce", around=only()),
        tap("step:#1refuse", "Refusals come before anyone looks for a way out."),
        proves="no CF destroyed",
    ),
    example(
        "ng-order",
        "These points would kill the Lancers.",
        scene([CHAMPION, LANCERS], 9, around={"e": "enemy", "nw": "forest"}),
        tap("pick:#1r", "You stake them all on moving the Champion."),
        tap("step:announce", "Only now is the owner asked."),
        tap("step:#1refuse", "Nothing happens, and the points are not returned."),
        proves="9 points spent for nothing",
    ),
    what_if(
        "What if one result is refused? Do the others stand?",
        "Yes. And you cannot change them once you have heard the refusal.",
        scene([CHIEFTAIN, RIDERS], 9, "#1r #2x"),
        tap("step:announce", "Both results are fixed."),
        tap("step:#1refuse", "The Chieftain stays, and the Riders are still dead."),
        proves=("spent for nothing", "Settled: 4 CF destroyed"),
    ),
    what_if(
        "What if I disrupt a hero instead?",
        "That cannot be refused. Only a retreat can.",
        tap("pick:#1d", "It is cheaper, too."),
        tap("step:announce", "The owner is not asked."),
        proves="Settled: 1 unit disrupted",
    ),
    example(
        "ng-carry",
        "The Porters must retreat, and they can carry the Idol.",
        scene(
            [PORTERS, IDOL], 3, "#1r announce", around={"w": "enemy", "nw": "enemy", "se": "hill"}
        ),
        tap("hex:e", "The selecting player moves the Porters. Then the owner is asked."),
        refused("hex:ne"),
        tap("hex:e", "It goes along, and costs no points."),
        proves=("Nothing that could carry", "Carried east by Porters: Idol"),
    ),
    what_if(
        "What if I would rather leave it?",
        "You may. It is the owner's choice.",
        tap("hex:e", "The Porters retreat."),
        tap("step:#2stay", "The Idol stays, and so the hex is not clear."),
        proves="Left behind: Idol",
    ),
    what_if(
        "What if the carrier is destroyed on the way?",
        "Then it carries nothing.",
        scene([PORTERS, IDOL], 3, "#1r", around=only()),
        tap("step:announce", "The Porters have no way out. The Idol stays, unharmed."),
        proves=("no way out: Porters", "Settled: 4 CF destroyed."),
    ),
    what_if(
        "What if the carrier fills the hex?",
        "The load stays behind. Stacking limits hold.",
        scene([PORTERS, IDOL], 3, "#1r announce", limit=1),
        tap("hex:e", "There is no room for the Idol."),
        proves="for want of room: Idol",
    ),
    what_if(
        "What if the unit that retreats could not normally carry it?",
        "Then it cannot now.",
        scene([RIDERS, IDOL], 3, "#1r announce"),
        tap("hex:e", "The owner is not asked about the Idol."),
        proves="Settled: 1 unit retreated.",
    ),
)
