"""Examples of command, moving, and the limit on activations."""

from gaolkit.ghosts.panels.calculators.rolls import CommandOdds
from gaolkit.ghosts.panels.examples.scenes import BLACK_WINS, WHITE_WINS, scene
from gaolkit.kit.teaching import example, examples, refused, tap, what_if

EXAMPLES = examples(
    example(
        "gh-command",
        "With one leader, any number of actions is as likely as another.",
        CommandOdds(),
        tap("set:leaders=2", "You keep the better of two dice, so a poor turn is rare."),
        tap("set:leaders=3", "Each leader buys less than the one before."),
        proves=("6: 11/36", "6: 91/216"),
    ),
    what_if(
        "What if I have several leaders? Do I add their dice?",
        "No. Only the best die counts, wherever its leader stands.",
        scene("d4: 2 leaders; f4: leader", "h5: leader", "", actions=None),
        tap("roll", "The other two dice are wasted.", "2 4 4"),
        proves="4 actions from 3 leaders",
    ),
    what_if(
        "What if I do not want all my actions?",
        "End the turn when you like. The rest lapse, and your opponent rolls.",
        scene("d4: leader", "h5: leader", "", actions=4, turns=2),
        tap("step:end", "Turns alternate, and nothing is saved up.", "1"),
        proves=("White ends the turn", "Black has 1 action"),
    ),
    example(
        "gh-move",
        "One action can send a stack two ways.",
        scene("d4: 8 troopers +1", "c5: trooper; e5: trooper"),
        tap("share:half", "Only these will go with the next tap."),
        tap("c5", "Nobody fights until the whole move is over."),
        tap("e5", "The rest charge too. The mover picks which melee comes first."),
        tap("e5", "Every contested square then fights.", WHITE_WINS * 2),
        proves=("4 figures from d4 to c5", "4 figures from d4 to e5", "loses the melee on c5"),
    ),
    what_if(
        "What if only some of them move?",
        "The rest may stay, but they count as activated too.",
        scene("d4: 4 troopers", "h5: leader", actions=2),
        tap("share:half", "Half will go."),
        tap("d5", "The others are still waiting for an order."),
        tap("step:stay", "They have used up an activation by standing still."),
        proves=("keeps 2 figures on d4", "d4: 2T'"),
    ),
    what_if(
        "What if my figures are locked in a contested square?",
        "They may walk out of it.",
        scene("d4: 3 troopers", "d4: 2 troopers"),
        tap("d3", "The square is no longer contested, so there is no fight."),
        proves=("moves 3 figures from d4 to d3", "Black rolls"),
    ),
    what_if(
        "What if a square is still contested from before?",
        "It fights after any move, even one elsewhere.",
        scene("d4: 2 troopers; f5: trooper", "f5: trooper"),
        tap("c4", "The move was nowhere near f5, yet f5 fights.", BLACK_WINS),
        proves="White loses the melee on f5",
    ),
    what_if(
        "What if I want to move two squares?",
        "That takes two actions. And nobody may leave the board.",
        scene("d4: 4 troopers", "h5: leader"),
        refused("f4", "One action is one step."),
        proves="f4 is not next to d4",
    ),
    example(
        "gh-twice",
        "White has actions to spare.",
        scene("d2: leader, 4 troopers; c4: 3 troopers", "h5: leader, 5 troopers", "#d2", actions=4),
        tap("d3", "That is the stack's first activation."),
        tap("d3", "It may go again.", do="pick the stack up again"),
        tap("d4", "Now it has had its {activations}."),
        refused("d4", "Spare actions cannot buy more. Those on c4 can still go."),
        proves="Every figure on d4 has been activated twice",
    ),
    what_if(
        "What if spent and fresh figures share a square?",
        "The limit is for each figure. The fresh ones act, and the spent ones sit out.",
        scene("d4: 2 troopers'', 3 troopers", "h5: leader"),
        tap("d5", "Only the fresh three go."),
        proves="moves 3 figures",
    ),
    what_if(
        "What if spent figures are in a melee?",
        "They fight as usual. Fighting and falling back are not activations.",
        scene("d4: trooper; e5: trooper''", "e5: trooper"),
        tap("c4", "The spent trooper on e5 fights, and wins.", WHITE_WINS),
        proves="Black loses the melee on e5",
        assumes="activations",
    ),
    what_if(
        "What if we allow a third activation?",
        "Set the limit in your house rules. A stack can then cross the board much sooner.",
        scene("d3: 4 troopers", "h5: leader", "#d3 d4 #d4", actions=3),
        tap("d5", "That is the stack's second step."),
        tap("d5", "With a limit of {activations}, it can be picked up once more."),
        proves="moves or fires from d5",
        options="activations=3",
    ),
)
