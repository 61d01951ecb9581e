"""Examples of the stats, the battlefield and deployment."""

from gaolkit.gaol72.panels.battlefield import Battlefield
from gaolkit.gaol72.panels.examples.scenes import empty_table, scene
from gaolkit.gaol72.panels.stats import Tuner
from gaolkit.kit.teaching import Scene, example, examples, refused, tap, what_if


def _deploying(white: str, black: str, objectives: str = "") -> Scene:
    """White is to place, and the example ends with the deployment."""
    return scene(white, black, "", objectives=objectives, to_play="white", activations=0)


EXAMPLES = examples(
    example(
        "g72-stats",
        "Each number cuts both ways.",
        Tuner(),
        tap("set:attack=4", "It reaches further, but has a higher number to beat."),
        tap("set:speed=5", "It acts sooner, but has a higher number to beat when it is hit."),
        proves=("hits 1/3", "saves 1/6"),
    ),
    what_if(
        "What if I give a mini the lowest stats?",
        "It is the surest hitter and the best armoured, but acts last and reaches one square.",
        tap("set:attack=1", "It misses only on a 1."),
        tap("set:speed=2", "It saves two hits in three."),
        proves=("hits 5/6", "saves 2/3"),
    ),
    what_if(
        "What if I give a mini the highest stats?",
        "It acts first and reaches almost everywhere, but seldom hits and never saves.",
        tap("set:attack=5", "Only a 6 hits."),
        tap("set:speed=6", "No roll is above 6."),
        proves=("hits 1/6", "saves 0"),
    ),
    example(
        "g72-terrain",
        "The first die counts across, and the second counts up.",
        Battlefield(),
        tap("set:laid=2", "The second objective. Its file and its rank are shaded."),
        tap("roll:7", "The objectives come first, and then the obstructions."),
        proves=lambda end: (
            tuple(map(len, end.game.state.terrain))
            == (end.options.objectives, end.options.obstructions)
        ),
    ),
    what_if(
        "What if I roll a square that is taken?",
        "Roll both dice again. No square holds two pieces of terrain.",
        empty_table("[3,4]"),
        refused("c4", "A 3 and a 4 give c4, which has an objective."),
        tap("c5", "A 3 and a 5 give a free square."),
        proves="An objective goes on c5",
    ),
    what_if(
        "What if the last objective is down?",
        "Go on with the obstructions, in the same way.",
        empty_table("[1,1] [6,6]"),
        tap("c4", "That is the last objective."),
        tap("d4", "Terrain may touch other terrain."),
        proves="An obstruction goes on d4",
    ),
    example(
        "g72-deploy",
        "The hatched squares are banned.",
        _deploying("Gunter a1, Greta reserve", "Bones e5, Baldy reserve", "c2"),
        refused("c3", "Nobody starts next to an objective."),
        refused("d5", "Nor next to an enemy."),
        tap("a2", "Next to a friend is fine. Now it is Black's turn to place one."),
        proves=("next to the objective on c2", "next to an enemy", "Black: place a mini"),
    ),
    what_if(
        "What if every empty square is banned?",
        "Then both bans are lifted, and any empty square will do.",
        _deploying("Gunter b2, Davey e2, Greta reserve", "Bones b5, Baldy reserve", "b2 e2 b5"),
        tap("e5", "Greta leaves Black no clear square."),
        tap(
            "c3", "Black has no clear square, so Baldy may start beside an objective and an enemy."
        ),
        proves=("both bans are lifted", "Baldy starts on c3"),
    ),
    what_if(
        "What if we cannot agree who places first?",
        "Roll off. The higher die places first, and a tie is rolled again.",
        scene("Greta reserve", "Hacker reserve", "", activations=0),
        tap("roll", "Black rolls higher.", "2 5"),
        proves="Black places first",
    ),
    what_if(
        "What if my opponent has placed all of theirs?",
        "Place the rest of yours one after another.",
        _deploying("Greta reserve, Davey reserve", "Hacker f6"),
        tap("a1", "Black has nobody to place."),
        tap("b1", "So White goes again, and the first round begins."),
        proves="Round 1 begins",
    ),
    example(
        "g72-deploy-on-terrain",
        "There is a wall on c3.",
        scene(
            "Greta reserve", "Hacker f6", "", objectives="e2", obstructions="c3 b5", to_play="white"
        ),
        tap("c3", "Greta may start on it."),
        tap("c4", "She may step off."),
        refused("c3", "So there is no way back."),
        proves=("starts on the obstruction on c3", "moves to c4"),
    ),
    what_if(
        "What if I start on an objective?",
        "You may, although the squares round it are banned.",
        refused("e3"),
        tap("e2", "This is the objective itself."),
        proves="starts on the objective on e2",
    ),
    what_if(
        "What if we read the rule as “cannot”?",
        "Forbid starting on terrain. It then goes for walls and objectives alike.",
        refused("c3"),
        refused("e2"),
        options="start_on_terrain=no",
        proves=("start on an obstruction", "start on an objective"),
    ),
)
