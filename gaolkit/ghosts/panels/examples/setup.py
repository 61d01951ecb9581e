"""Examples of the battlefield and the armies."""

from gaolkit.ghosts import BASHI_BAZOUKS, PARATROOPS, arrange, new_game
from gaolkit.ghosts.engine.forces import SAMPLE_COVER
from gaolkit.ghosts.panels.armies import ArmyBuilder
from gaolkit.ghosts.panels.board import Board
from gaolkit.ghosts.panels.calculators.studies import Survey
from gaolkit.ghosts.panels.examples.scenes import scene
from gaolkit.kit.rules import Game
from gaolkit.kit.teaching import example, examples, refused, tap, what_if


def _midway() -> Survey:
    state = arrange(
        "c3: officer, flag bearer, 14 rifleman; e4: 4 machine gunners, 2 rifleman; "
        "f5: 6 submachine gunners; g2: officer, bugler, 9 rifleman",
        "b6: chieftain, standard bearer, 20 bashi-bazouks; f5: 5 bashi-bazouks; "
        "e7: chieftain, drummer, 7 bashi-bazouks; h6: bashi-bazouk",
        troops=PARATROOPS.troops + BASHI_BAZOUKS.troops,
        cover=SAMPLE_COVER,
        turn=3,
        actions=3,
    )
    return Survey(state, "c3")


def _before_deploying() -> Board:
    return Board(Game(new_game()), full=False)


EXAMPLES = examples(
    example(
        "gh-board",
        "Each token is a stack, and its number counts heads.",
        _midway,
        tap("b6", "One square holds any number of figures."),
        tap("f5", "It can even hold both sides. Then it is contested."),
        proves=("b6: Black has", "f5: White has"),
    ),
    what_if(
        "What if two squares touch only at a corner?",
        "They are adjacent.",
        scene("d4: 4 troopers; e5: 20 troopers", "g5: leader"),
        tap("e5", "A diagonal is one step, and a crowd is no obstacle."),
        proves="moves 4 figures from d4 to e5",
    ),
    what_if(
        "What if our table is smaller?",
        "Set the board's size in your house rules.",
        scene("d4: leader, 2 troopers", "a5: leader", actions=2),
        tap("e5", "With {board_size} squares a side, this is the corner."),
        tap("e5", "So the stack has only three ways to go."),
        proves="open: e4 d4 d5",
        options="board_size=5",
    ),
    example(
        "gh-army",
        "These are the author's two forces, with our values.",
        ArmyBuilder(),
        tap("sample:1", "This army shoots less, and is better hand to hand."),
        tap(
            "edit:count 1=5", "Each leader adds a command die.", do="open its first row and add one"
        ),
        proves=("Bashi-Bazouks: 50 figures", "5 leaders"),
    ),
    what_if(
        "What if we cannot agree who sets up first?",
        "Roll off. The winner deploys first, in their {home_ranks} home ranks, and starts.",
        _before_deploying,
        tap("roll", "White wins.", "5 2"),
        refused("d3", "That is too far forward."),
        tap("d2", "You may heap the whole army on one square, or split it."),
        proves=("White wins the roll-off", "White deploys"),
    ),
    what_if(
        "What if we want the armies to start closer?",
        "Give each side more ranks to deploy in.",
        _before_deploying,
        tap("roll", "White wins.", "5 2"),
        tap("d3", "With {home_ranks} ranks, this is home ground."),
        proves="on d3",
        options="home_ranks=3",
    ),
)
