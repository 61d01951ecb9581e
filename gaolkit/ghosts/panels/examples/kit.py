"""The example of kit, and a what-if for each item."""

from typing import Any

from gaolkit.ghosts import Options
from gaolkit.ghosts.panels.examples.scenes import scene
from gaolkit.ghosts.panels.kit import KitList
from gaolkit.kit.teaching import Scene, example, examples, refused, tap, what_if


def _scene(white: str, black: str, opening: str = "#d3", **position: Any) -> Scene:
    return scene(white, black, opening, options=Options(kit_points=50), **position)


EXAMPLES = examples(
    example(
        "gh-kit",
        "The Paratroops have no kit, until you agree on a budget.",
        KitList(),
        tap("option:kit_points=50", "Each army now has the same points to spend."),
        tap("kit:3=sights", "The price is paid for every figure of the kind."),
        tap("kit:4=bayonets", "These two are fitted out for another job."),
        proves=("0 of 50 points spent", "Melee +0 · sights", "Melee +1 · bayonets"),
    ),
    what_if(
        "What if I run out of points?",
        "You cannot take the item. Points that are left over do nothing.",
        refused("kit:3=sights", "All seven would need them."),
        proves="an army has 25",
        options="kit_points=25",
    ),
    what_if(
        "What does ammunition do?",
        "It adds dice but no Kill Rate, so it tells most at long range.",
        _scene("d3: 2 troopers with ammunition; a1: leader", "d5: 3 troopers; h8: leader"),
        tap("d5", "Two figures roll four dice.", "4 5 6 4"),
        proves="4 successes from 4 D6",
    ),
    what_if(
        "What do bayonets do?",
        "They add to the Melee Bonus.",
        _scene("d3: trooper with bayonets; a1: leader", "d4: trooper; h8: leader"),
        tap("d4", "You could shoot or charge."),
        tap("go:d4", "Level dice would have been a tie.", "3 3"),
        proves="4 beats 3",
    ),
    what_if(
        "What do sights do?",
        "The volley is divided by one less, if every trooper that fires has them.",
        _scene("d3: 2 troopers with sights; a1: leader", "d6: 3 troopers; h8: leader"),
        tap("d6", "The target is three squares off.", "4 5"),
        proves="divided by range 2: 1 hit",
    ),
    what_if(
        "What do spades do?",
        "The ground is one grade better for a square whose troopers all have them.",
        _scene("d3: 2 troopers; a1: leader", "d5: 3 troopers with spades; h8: leader"),
        tap("d5", "They are dug in, so even on open ground they save.", "4 5 5"),
        proves="Soft cover saves 1 of 1 hit",
    ),
    what_if(
        "What do boots do?",
        "They allow one more activation. It still takes an action.",
        _scene("d1: 3 troopers with boots; a1: leader", "h8: leader", "#d1 d2 #d2 d3", actions=4),
        tap("d3", "Others would be spent by now."),
        tap("d4", "That is their third step this turn."),
        proves="from d3 to d4",
        assumes="activations",
    ),
    what_if(
        "What do flares do?",
        "A leader with flares rolls two dice for command. The best die still counts alone.",
        _scene("d3: leader with flares, 3 troopers", "h8: leader", "", actions=None),
        tap("roll", "One leader, two dice.", "2 5"),
        proves="has 5 actions from 1 leader",
    ),
)
