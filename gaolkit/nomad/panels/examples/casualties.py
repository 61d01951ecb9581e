"""Examples of casualty points, and of what they buy."""

from gaolkit.kit.teaching import example, examples, refused, tap, what_if
from gaolkit.nomad.panels.examples.scenes import scene
from gaolkit.nomad.panels.prices import Ground, PriceFinder
from gaolkit.nomad.panels.samples import ARCHERS, LANCERS, RIDERS, SCOUTS, SHAMAN

EXAMPLES = examples(
    example(
        "ng-points",
        "Each roll is worth a share of the attack's total.",
        scene([LANCERS, RIDERS], total=23, around={"w": "enemy", "sw": "enemy"}),
        tap("total:24", "A stronger attack makes every roll worth more."),
        tap("roll", "These are the points to spend on the stack.", "4"),
        proves="of 24: 12 points",
    ),
    what_if(
        "What if the share is not a whole number?",
        "Round it down.",
        tap("roll", "The odd fraction of a point is lost.", "2"),
        proves="of 23: 5 points",
    ),
    what_if(
        "What if my edition gives the points another way?",
        "Work them out as it says, and type them into the resolver. Nothing else needs the roll.",
        scene([LANCERS, RIDERS], 10),
        tap("pick:#1x", "Typed points are spent like rolled ones."),
        proves="8 points to eliminate Lancers",
    ),
    example(
        "ng-select",
        "You have too few points to kill everybody.",
        scene([LANCERS, RIDERS, ARCHERS], 8, around={"nw": "enemy", "se": "hill"}),
        tap("pick:#2x", "Half of the points will kill the Riders."),
        refused("pick:#1r", "You cannot overspend."),
        tap("pick:#1d", "The rest just pays for a disruption."),
        tap("step:announce", "Only now does anything happen."),
        proves=("you have 4 left", "4 CF destroyed and 1 unit disrupted"),
    ),
    what_if(
        "What if I want to disrupt a unit and retreat it too?",
        "You cannot. A unit takes one result.",
        tap("pick:#2d", "The Riders are to be disrupted."),
        tap("pick:#2r", "A second pick takes the first one's place."),
        proves=lambda end: end.game.notation == "#2r",
    ),
    what_if(
        "What if I have points left over?",
        "They are lost. You need not spend them, even if you could.",
        tap("pick:#3d", "Much more could be bought."),
        tap("step:announce", "Nothing is saved for a later combat."),
        proves="with 6 points unspent",
    ),
    example(
        "ng-costs",
        "Each counter shows a factor.",
        PriceFinder(),
        tap("hex:e", "Here the shares come out exactly.", do="tap the counter with CF 4"),
        tap("hex:w", "Here both are rounded up.", do="tap the one with CF 3"),
        tap("factor:25", "The same sums serve beyond the author's table."),
        proves=("4, retreat 3, disrupt 2", "3, retreat 3, disrupt 2", "25, retreat 19, disrupt 13"),
    ),
    what_if(
        "What if I pick several units? Do I round once, at the end?",
        "No. Each unit's price is rounded up by itself.",
        scene([ARCHERS, ARCHERS], 3),
        tap("pick:#1d", "Half of this unit's CF is rounded up."),
        refused("pick:#2d", "Half of the two together would have been just enough."),
        proves="you have 1 left",
    ),
    what_if(
        "What if a retreat costs as much as a kill?",
        "For small units it can, and on rough ground it can even cost more. You still choose.",
        scene([SHAMAN], 2, here="forest"),
        tap("pick:#1r", "A retreat is rounded up."),
        tap("pick:#1x", "An elimination is not."),
        proves=("2 points to retreat Shaman", "1½ points to eliminate"),
    ),
    example(
        "ng-terrain",
        "Terrain changes a unit's CF before it is priced.",
        Ground(),
        tap("hex:e", "The CF may be a fraction. Only the prices are rounded.", do="tap the forest"),
        tap("hex:nw", "A mountain is stronger still.", do="tap the mountain"),
        proves=("retreat 8, disrupt 6", "eliminate 14, retreat 11, disrupt 7"),
    ),
    what_if(
        "What if the unit is inside a structure?",
        "That raises its CF too.",
        tap("structure:stockade", "Most structures count like a forest."),
        tap("structure:fortress", "A fortress counts like a mountain."),
        proves=("retreat 8, disrupt 6", "eliminate 14"),
    ),
    what_if(
        "What if it has both terrain and a structure?",
        "We do not know how the base game combines them, so type the multiplier that you use.",
        tap("hex:e", "The unit is in a forest.", do="tap the forest"),
        tap("structure:fortress", "Now there are two multipliers."),
        tap("multiplier:3", "Yours takes the place of both."),
        proves="eliminate 21",
    ),
    what_if(
        "What if I am half a point short of a kill?",
        "You cannot afford it. A fractional CF stays exact.",
        scene([SCOUTS], 10, here="forest"),
        refused("pick:#1x", "Your group may choose to round the CF first."),
        proves="costs 10½ points",
    ),
    what_if(
        "What if we round a fractional CF down first?",
        "Every price then comes from the rounded CF.",
        scene([SCOUTS], 10, here="forest"),
        tap("pick:#1x", "The half point no longer saves the Scouts."),
        proves="10 points to eliminate",
        options="fractions=down",
    ),
    what_if(
        "What if we round it up first?",
        "Then a retreat can cost a point more.",
        scene([SCOUTS], 10, here="forest"),
        tap("pick:#1r", "The CF is rounded up, and so is its share."),
        proves="9 points to retreat",
        options="fractions=up",
    ),
    example(
        "ng-spirit",
        "In spirit magic, MgF sets the prices.",
        scene([LANCERS, SHAMAN], 5, here="forest", around={"ne": "forest"}, spirit=True),
        refused(
            "pick:#2r", "Only the other two results are on offer.", do="try to retreat the Shaman"
        ),
        tap("pick:#1x", "The strongest fighters have little magic, and so die cheaply."),
        proves=("cannot make a unit retreat", "2 points to eliminate Lancers"),
    ),
    what_if(
        "What if the stack is in a fortress?",
        "It is no help. Terrain and structures never change MgF.",
        scene([SHAMAN], 5, here="mountain fortress", spirit=True),
        tap("pick:#1d", "This is the price on open ground."),
        proves="3 points to disrupt Shaman",
    ),
)
