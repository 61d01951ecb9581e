"""Each rule's own example."""

from typing import Any

from gaolkit.core import Game
from gaolkit.ghosts import BASHI_BAZOUKS, PARATROOPS, State, arrange, melee
from gaolkit.ghosts.forces import SAMPLE_COVER
from gaolkit.ghosts.options import PRINTED
from gaolkit.ghosts.panels.armies import ArmyBuilder
from gaolkit.ghosts.panels.board import Board
from gaolkit.ghosts.panels.calculators import CommandOdds, FightOdds, GangUp, LongShot, VolleyOdds
from gaolkit.ghosts.panels.melee import MeleeTable
from gaolkit.ghosts.panels.studies import Sizes, Survey
from gaolkit.panels.registry import Example


def _scene(start: State, opening: str = "", **more: Any) -> Board:
    return Board(Game(start, opening), opening=opening, **{"turns": 1, "full": False, **more})


def _midway() -> State:
    return arrange(
        "c3: officer, flag bearer, 14 rifleman; e4: 4 machine gunners, 2 rifleman; "
        "f5: 6 submachine gunners; g2: officer, bugler, 9 rifleman",
        "b6: chieftain, standard bearer, 20 bashi-bazouks; f5: 5 bashi-bazouks; "
        "e7: chieftain, drummer, 7 bashi-bazouks; h6: bashi-bazouk",
        troops=PARATROOPS.troops + BASHI_BAZOUKS.troops,
        cover=SAMPLE_COVER,
        turn=3,
        actions=3,
    )


EXAMPLES = {
    "gh-board": Example(
        "Each token is a stack, and its number counts heads. Tap one to look inside.",
        Survey(_midway(), "c3"),
    ),
    "gh-army": Example(
        "Compare the author's two forces. Tap a row to change it, or add a leader.", ArmyBuilder()
    ),
    "gh-command": Example(
        "Add leaders one by one. Each buys less than the one before.", CommandOdds()
    ),
    "gh-move": Example(
        "Press Half and tap c5. Then tap e5 with the rest: two charges for one action.",
        _scene(
            arrange(
                "d4: 8 troopers +1; d1: leader", "c5: trooper; e5: trooper; d8: leader", actions=1
            ),
            "#d4",
        ),
    ),
    "gh-twice": Example(
        "Tap d3 to march. Pick the stack up again for d4, then try a third time. "
        "The three on c4 can still go.",
        _scene(
            arrange("d2: leader, 4 troopers; c4: 3 troopers", "d8: leader, 5 troopers", actions=4),
            "#d2",
        ),
    ),
    "gh-fire": Example(
        "Try to shoot into the melee on f5. Then choose between b5 and d7.",
        _scene(
            arrange(
                "d3: leader, 11 troopers; f5: 3 troopers",
                "b5: 5 troopers; d7: leader, 2 troopers; f5: 3 troopers",
                actions=1,
            ),
            "#d3",
        ),
    ),
    "gh-volley": Example(
        "Step the range out from 1. Close in, the Kill Rate limits you; far off, the range does.",
        VolleyOdds(distance=1),
    ),
    "gh-cover": Example(
        "Three like targets at one range: compare their numbers. You have two volleys.",
        _scene(
            arrange(
                "d3: leader, 17 troopers",
                "b5: leader, 8 troopers; d5: leader, 8 troopers; f5: leader, 8 troopers",
                cover={"d5": "soft", "f5": "hard"},
                actions=2,
            ),
            "#d3",
        ),
    ),
    "gh-pairing": Example(
        "Set one figure on Black's leader, then try to add a second before the others have one.",
        MeleeTable(
            Game(melee("leader +1, 2 troopers +2, 2 troopers", "leader +2, banner, trooper")),
            full=False,
        ),
    ),
    "gh-fight": Example("Give White +1, and watch the line of ties move.", FightOdds()),
    "gh-outnumbered": Example(
        "Go from two figures to three. You win more often, yet lose more figures on average.",
        GangUp(enemy=3),
    ),
    "gh-long-shot": Example(
        "Widen the gap. From 5 on, one roll is left, and it never goes away.", LongShot()
    ),
    "gh-loser": Example(
        "Roll, then try again a few times. Four against four often ends two dead to two.",
        MeleeTable(Game(melee("4 troopers", "4 troopers")), full=False, flips=("equal_losses",)),
    ),
    "gh-wipe-out": Example(
        "Charge d5. With seven a side, whoever loses the melee loses all seven.",
        _scene(
            arrange("d4: 7 troopers; d1: leader", "d5: 7 troopers; d8: leader", actions=1),
            "#d4",
            aimed="d5",
        ),
    ),
    "gh-fall-back": Example(
        "You lost, but are still the larger. Try e5, then pick a dotted square.",
        _scene(
            arrange(
                "d4: 6 troopers; d1: leader",
                "d5: 2 troopers; e5: 3 troopers; c6: 2 troopers; d8: leader",
                cover={"c4": "hard"},
                actions=1,
            ),
            "#d4 d5 [1,5] [4,2]",
        ),
    ),
    "gh-size": Example(
        "Give White a banner, and it escapes. Then let its leader be killed.", Sizes()
    ),
    "gh-victory": Example(
        "It is the last action of the battle, and you are behind. Only Black's leader will do.",
        _scene(
            arrange(
                "d4: leader, 3 troopers",
                "e5: leader +2; b6: 9 troopers",
                first="black",
                turn=PRINTED.turns,
                actions=1,
            ),
            "#d4",
            flips=("turns",),
        ),
    ),
}
