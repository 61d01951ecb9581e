"""Examples, a lesson and a guided game. A rule with no example gets one from random play."""

from gaolkit.kit import example, examples, refused, scene, tap, what_if
from gaolkit.kit.teaching import Beat, Course, FirstGame, Stage, Task, achieve
from newgame.rules import Options
from newgame.state import SAMPLE, State, new_game

EXAMPLES = examples(
    example(
        "newgame-sight",
        "Both enemies are in range of White's bow, but one is behind the rocks.",
        scene(State.arrange(units="(white b3 (bow) 2) (black d3 (spear) 3) (black b5 (bow) 2)")),
        tap("b3", "Only the enemy that it can see is marked."),
        tap("b5", "It needs {hit} or more, and hits.", dice="5"),
        proves="Black's bow is down to 1",
    ),
    what_if(
        "What if it shoots at the other?",
        "It cannot, from there.",
        refused("drag:b3 d3", "The line between them crosses c3."),
        proves="Rocks hide d3",
    ),
)

LESSON = Task(
    id="newgame-finish",
    title="Finish it off",
    rule="newgame-attack",
    idea="A fighter can move and then attack.",
    goal="Clear the enemy off the beacon in one turn.",
    why="A spear does more damage than a bow, but it has to get close.",
    hints=("The badge on a fighter is its hit points.",),
    start=State.arrange(
        units="(white d2 (spear) 3) (white b4 (bow) 2) (black d4 (spear) 2) (black e7 (bow) 2)"
    ),
    judge=achieve(lambda state: not state.on("d4"), "The beacon is clear.", "It is still there."),
    route="d2 d3 d4",
    dice={"White": (6,)},
)
COURSE = Course((Stage("Lessons", "newgame/lessons", (LESSON,)),))

FIRST_GAME = FirstGame(
    start=new_game(SAMPLE[:2], SAMPLE[:2], options=Options(points=2)),
    beats=(
        Beat("This short game is for two points. Head for the beacon.", "move", "d1-d3"),
        Beat("Black wants it too.", "move", "d7-d5"),
        Beat("Take the beacon, and then strike.", "attack", "d3-d4 d5 [5]"),
        Beat("Hold on until your turn, and you score.", "beacon", "d5-d4 [2]"),
        Beat("That is one point. Bring up your bow, and shoot.", "sight", "e1-e3 d5 [4]"),
        Beat("Black has one last shot, and one arrow is not enough.", "win", "e7-e5 d4 [6]"),
    ),
    onward={"Play a whole game": "newgame/play.html"},
)
