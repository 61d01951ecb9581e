"""Examples of warbands, the board, deployment and the first turn."""

from typing import Any

from gaolkit.gaol28 import Options, Warband, arrange, new_game
from gaolkit.gaol28.engine.deployment import RollingToStart
from gaolkit.gaol28.panels.calculators.maps import Distances
from gaolkit.gaol28.panels.examples.scenes import scene
from gaolkit.gaol28.panels.play import WarbandBuilder
from gaolkit.kit.play import Table
from gaolkit.kit.teaching import example, example_board, examples, later, refused, tap, what_if


@later
def _deploying(opening: str, options: str = "") -> Table[Any]:
    return example_board(new_game(options=Options.parse(options)), opening, turns=0)


def _mirror() -> Table[Any]:
    warband = Warband("watch", "hero hunter, hunter, hunter, hunter, hunter")
    return example_board(new_game(warband, warband), "[5,2]", turns=0)


@later
def _deployed(real_dice: bool = False) -> Table[Any]:
    state = arrange(
        "hero skirmisher d3, brawler c4, brawler e4, hunter c2, hunter f3",
        "hero brawler e6, brawler d6, skirmisher g5, skirmisher b6, hunter f7",
    )
    return example_board(state._replace(phase=RollingToStart()), turns=1, real_dice=real_dice)


EXAMPLES = examples(
    example(
        "g28-warband",
        "A fighter's type gives it its die and its range.",
        WarbandBuilder(),
        tap(
            "edit:type 2=hunter",
            "As a Hunter it shoots much farther, and rolls a smaller die.",
            do="make fighter 2 a Hunter",
        ),
        tap(
            "edit:hero 3",
            "There is just one hero, so the crown moves, and the larger die with it.",
            do="crown fighter 3",
        ),
        proves=("Hunter D{hunter_die} range {hunter_range}, Brawler", "hero Brawler D12"),
        assumes="hunter_die",
    ),
    what_if(
        "What if we both want the same faction, or all of one type?",
        "You may. There is no limit on either.",
        _mirror,
        tap("d3", "White fields nothing but Hunters of the Watch."),
        tap("e6", "So does Black."),
        proves=("White's hero Hunter 1 is placed", "Black's hero Hunter 1 is placed"),
    ),
    what_if(
        "What if we want a shorter game with fewer fighters?",
        "Set “Fighters a side” in your house rules. Nothing else changes.",
        _deploying("[5,2] 1@d3 1@e6 2@c4 2@d6 3@e4", "warband_size=3"),
        tap("f6", "With {warband_size} a side, that was the last to place.", "6 1"),
        proves="wins the roll-off and starts",
    ),
    example(
        "g28-board",
        "Each number is a distance, in king's steps.",
        Distances("d4"),
        tap("d1", "A square on the edge has fewer neighbours."),
        tap("a1", "A diagonal step counts as one, so h8 is no farther off than h1."),
        proves=("d1 has 5 adjacent", "a1 has 3 adjacent squares. The farthest square is 7"),
    ),
    what_if(
        "What if two squares touch only at a corner?",
        "They are adjacent, for moving, attacking, allies and wandering.",
        scene("brawler d4", "brawler e5"),
        tap("e5", "A Brawler reaches only adjacent squares, and this is one.", "9 3"),
        proves="is banished",
        assumes="brawler_range",
    ),
    what_if(
        "What if our board is smaller?",
        "Set its size in your house rules. The edge is then nearer to everyone.",
        scene("brawler e4", "brawler a1"),
        tap("f4", "With {board_size} squares a side, this is the edge."),
        tap("step:off", "So the Brawler can step off."),
        proves="steps off the board",
        options="board_size=6",
    ),
    example(
        "g28-deploy",
        "The redder a square, the likelier a fighter is to wander off from it.",
        _deploying(""),
        tap("roll", "White rolls higher, and places first.", "5 2"),
        tap("d4", "Any empty square will do. The middle is safest."),
        refused("d4", "It is Black's turn to place, and that square is taken."),
        tap("e6", "Then White again, one fighter each until all are down."),
        proves=("places first", "a square holds one figure", "White: place a fighter"),
    ),
    what_if(
        "What if I place a fighter right next to an enemy?",
        "You may. There are no deployment zones.",
        _deploying("[2,5] 1@e7"),
        tap("e8", "White sets its hero down behind Black's, on the far edge."),
        proves="White's hero Skirmisher 1 is placed on e8",
    ),
    what_if(
        "What if I want to place my fighters in another order?",
        "Place whichever you like next.",
        _deploying("[5,2]"),
        tap("fighter:3", "It is picked up out of turn.", do="tap White's fourth fighter"),
        tap("c3", "The hero can wait until Black has shown its hand."),
        proves="Hunter 4 is placed on c3",
    ),
    example(
        "g28-first-turn",
        "Both warbands are down.",
        _deployed(),
        tap("roll", "Black rolls higher and starts. The winner has no choice.", "2 5"),
        refused("d3", "White has to wait."),
        proves=("Black wins the roll-off and starts", "First tap one of Black's"),
    ),
    what_if(
        "What if the roll-off is a tie?",
        "Roll again.",
        _deployed(real_dice=True),
        tap("dice:4", "That is White's die."),
        tap("dice:4", "Black's matches it, so both are picked up again."),
        tap("dice:6", "White rolls again."),
        tap("dice:5", "This time there is a winner."),
        proves="(6 5) White wins the roll-off",
    ),
    what_if(
        "What if I placed first?",
        "It makes no difference. The second roll-off is a fresh one.",
        _deploying("[5,2] 1@d3 1@e6 2@c4 2@d6 3@e4 3@g5 4@c2 4@b6 5@f3"),
        tap("f7", "White placed first, yet Black wins this roll and starts.", "1 2"),
        proves="Black wins the roll-off and starts",
    ),
)
