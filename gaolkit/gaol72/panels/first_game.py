"""Gaol72's guided first game: what the guide says, with every step and every die."""

from collections.abc import Sequence

from gaolkit.gaol72 import new_game
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.steps import Activate, Attack
from gaolkit.gaol72.engine.tables import DIE
from gaolkit.gaol72.panels.board import Board
from gaolkit.kit.rules import WHITE, Step
from gaolkit.kit.teaching import Beat, FirstGame, Tap, tap
from gaolkit.kit.text import spelt

_START = new_game()
_MINIS = {mini.name: mini for mini in _START.setup.minis}
_GUNTER, _BONES = _MINIS["Gunter"], _MINIS["Bones"]


def _instruction(board: Board, steps: Sequence[Step]) -> Tap | None:
    setup, places = board.state.setup, board.state.places
    match steps[0]:
        case Activate(number):
            mini = setup.members[WHITE][number - 1]
        case Attack(square):
            mini = places.index(square)
        case _:
            return None
    return tap(places[mini], do=f"tap {setup.name(mini)} on {places[mini]}")


FIRST_GAME = FirstGame(
    start=_START,
    instruction=_instruction,
    opponent="greedy",
    last_words="Next time, give your minis stats of your own.",
    onward={"Take the lessons": "gaol72/lessons.html", "Play a bot": "gaol72/play.html"},
    beats=(
        Beat(
            f"You are White, with {spelt(PRINTED.warband_size)} minis. Whoever stands on more "
            f"objectives after {spelt(PRINTED.rounds)} rounds wins. Dice lay out the ground, and "
            "say who places first.",
            "terrain end",
            "[1,3] [4,4] [6,3] [3,3] [2,5] [5,1] [4,6] [5,2]",
            "Roll the battlefield",
        ),
        Beat(
            "The flags are objectives. You may not start next to one, but you may start on it. "
            "Put Chopper there.",
            "deploy-on-terrain deploy",
            "1@f3",
            rolls="deploy",
        ),
        Beat(
            "The players take turns to place the rest, and never next to an enemy.",
            "deploy",
            "1@a5 2@c1 2@c6 3@c2 3@f5 4@d2 4@e6 5@d1 5@b6",
            "Place the rest",
        ),
        Beat(
            "Each mini has an Attack, on its left, and a Speed, on its right. The fastest act "
            f"first, whichever side they are on: your two with Speed {_GUNTER.speed}.",
            "speed-steps stats",
            "#2",
        ),
        Beat(
            f"Attack is reach. Gunter's is {_GUNTER.attack}, and nothing blocks a shot. The number "
            "on an enemy is your chance to slay it.",
            "range",
            "xa5",
        ),
        Beat(
            f"Reach has its price: to hit, Gunter must roll above {_GUNTER.attack} on a D{DIE}.",
            "hit",
            "[5]",
            "Roll to hit",
        ),
        Beat(
            f"A hit! To live, Bones must roll above his own Speed, which is {_BONES.speed}.",
            "save",
            "[2]",
            "Roll for Bones",
        ),
        Beat(
            "Bones is slain. A mini moves and attacks in either order, so Gunter still has a step.",
            "activate",
            "b2",
        ),
        Beat(
            "Greta is next. Step first this time, and then shoot. A step is one square, however "
            "fast the mini.",
            "move",
            "#5 e2 xe6",
        ),
        Beat("Greta needs the same roll as Gunter did.", "hit", "[6]", "Roll to hit"),
        Beat(
            f"A {PRINTED.critical_roll} slays outright, with no save. Both sides have minis at "
            "the next Speed, so you roll off, and then take turns.",
            "tied-speed critical",
            "[2,5] #3 f4 xf3 [3]",
            "Roll off",
        ),
        Beat(
            "Black goes first. Jim's short blade is easy to hit with, and Chopper must save.",
            "save",
            "[6]",
            "Roll to save",
        ),
        Beat(
            f"A {PRINTED.parry_roll} against a neighbour is a parry! "
            "Now Jim is the one who must save.",
            "parry",
            "[5]",
            "Roll for Jim",
        ),
        Beat(
            "Jim lives. A mini that does not attack may step twice. Run Davey to the middle flag.",
            "activate",
            "#4 d3 d4",
        ),
        Beat("Black's Geoff is heading for a flag too.", "tied-speed", "#5 a5 a4", "Black's go"),
        Beat("Get there first with Sheldon. Walls cannot be entered.", "move", "#3 b3 a3"),
        Beat("You hold every flag. Now let Chopper hit back.", "hit", "#1 xf4"),
        Beat("With so short a reach, he can hardly miss.", "hit", "[1]", "Roll to hit"),
        Beat("He misses. He need not use his step, so keep him on the flag.", "activate", "stop"),
        Beat("The slowest acts last: Hacker.", "speed-steps", "#2 c5 xd4 [4] [1]", "Black's go"),
        Beat(
            f"A save of {PRINTED.brutal_roll} is a brutal death. Each of Davey's friends rolls, "
            f"and runs away on a {PRINTED.flight_roll}.",
            "brutal",
            "[3] [1] [4] [5]",
            "Roll for their nerve",
        ),
        Beat(
            "Gunter has fled. In the new round everybody acts again. Have Greta shoot Jim.",
            "speed-steps",
            "#5 xf4",
        ),
        Beat("The quick wear little armour.", "save", "[5] [3]", "Roll"),
        Beat("Jim is slain. Step towards the empty flag.", "move", "d3"),
        Beat("Geoff wants Sheldon's flag.", "end", "#5 xa3 [4] [2] a3", "Black's go"),
        Beat("He has it. Chopper has nobody to hit, and a flag to keep.", "end", "#1 stop"),
        Beat("Hacker is a step from the middle.", "end", "#2 d4 xd3 [1]", "Black's go"),
        Beat(
            "The last round, and Black has two flags to your one. Only flags count, not the slain. "
            "Attack first, so that Greta keeps her step.",
            "end",
            "#5 xd4",
            rolls="",
        ),
        Beat("Everything hangs on this.", "hit", "[5] [2]", "Roll"),
        Beat("Hacker falls. Take the flag.", "end", "d4"),
        Beat("Geoff can reach nobody, and stays on his flag.", "end", "#5 stop", "Black's go"),
        Beat("Hold your ground, and the game is yours.", "end", "#1 stop"),
    ),
)
