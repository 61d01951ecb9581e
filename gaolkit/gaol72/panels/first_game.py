"""Gaol72's guided first game: what the guide says, with every step and every die."""

from collections.abc import Sequence

from gaolkit.gaol72 import new_game
from gaolkit.gaol72.engine.options import PRINTED
from gaolkit.gaol72.engine.steps import Activate, Attack
from gaolkit.gaol72.engine.tables import DIE
from gaolkit.gaol72.panels.board import Board
from gaolkit.kit.rules import WHITE, Step
from gaolkit.kit.teaching import FirstGame, Tap, narrated, tap, then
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


_BEATS = narrated(
    f"You are White, with {spelt(PRINTED.warband_size)} minis. Whoever stands on more "
    f"objectives after {spelt(PRINTED.rounds)} rounds wins. Dice lay out the ground, and "
    "say who places first.",
    then("[1,3] [4,4] [6,3] [3,3] [2,5] [5,1] [4,6] [5,2]", "terrain end", "Roll the battlefield"),
    "The flags are objectives. You may not start next to one, but you may start on it. "
    "Put Chopper there.",
    then("1@f3", "deploy-on-terrain deploy", rolls="deploy"),
    "The players take turns to place the rest, and never next to an enemy.",
    then("1@a5 2@c1 2@c6 3@c2 3@f5 4@d2 4@e6 5@d1 5@b6", "deploy", "Place the rest"),
    "Each mini has an Attack, on its left, and a Speed, on its right. The fastest act "
    f"first, whichever side they are on: your two with Speed {_GUNTER.speed}.",
    then("#2", "speed-steps stats"),
    f"Attack is reach. Gunter's is {_GUNTER.attack}, and nothing blocks a shot. The number "
    "on an enemy is your chance to slay it.",
    then("xa5", "range"),
    f"Reach has its price: to hit, Gunter must roll above {_GUNTER.attack} on a D{DIE}.",
    then("[5]", "hit", "Roll to hit"),
    f"A hit! To live, Bones must roll above his own Speed, which is {_BONES.speed}.",
    then("[2]", "save", "Roll for Bones"),
    "Bones is slain. A mini moves and attacks in either order, so Gunter still has a step.",
    then("b2", "activate"),
    "Greta is next. Step first this time, and then shoot. A step is one square, however "
    "fast the mini.",
    then("#5 e2 xe6", "move"),
    "Greta needs the same roll as Gunter did.",
    then("[6]", "hit", "Roll to hit"),
    f"A {PRINTED.critical_roll} slays outright, with no save. Both sides have minis at "
    "the next Speed, so you roll off, and then take turns.",
    then("[2,5] #3 f4 xf3 [3]", "tied-speed critical", "Roll off"),
    "Black goes first. Jim's short blade is easy to hit with, and Chopper must save.",
    then("[6]", "save", "Roll to save"),
    f"A {PRINTED.parry_roll} against a neighbour is a parry! Now Jim is the one who must save.",
    then("[5]", "parry", "Roll for Jim"),
    "Jim lives. A mini that does not attack may step twice. Run Davey to the middle flag.",
    then("#4 d3 d4", "activate"),
    "Black's Geoff is heading for a flag too.",
    then("#5 a5 a4", "tied-speed", "Black's go"),
    "Get there first with Sheldon. Walls cannot be entered.",
    then("#3 b3 a3", "move"),
    "You hold every flag. Now let Chopper hit back.",
    then("#1 xf4", "hit"),
    "With so short a reach, he can hardly miss.",
    then("[1]", "hit", "Roll to hit"),
    "He misses. He need not use his step, so keep him on the flag.",
    then("stop", "activate"),
    "The slowest acts last: Hacker.",
    then("#2 c5 xd4 [4] [1]", "speed-steps", "Black's go"),
    f"A save of {PRINTED.brutal_roll} is a brutal death. Each of Davey's friends rolls, "
    f"and runs away on a {PRINTED.flight_roll}.",
    then("[3] [1] [4] [5]", "brutal", "Roll for their nerve"),
    "Gunter has fled. In the new round everybody acts again. Have Greta shoot Jim.",
    then("#5 xf4", "speed-steps"),
    "The quick wear little armour.",
    then("[5] [3]", "save", "Roll"),
    "Jim is slain. Step towards the empty flag.",
    then("d3", "move"),
    "Geoff wants Sheldon's flag.",
    then("#5 xa3 [4] [2] a3", "end", "Black's go"),
    "He has it. Chopper has nobody to hit, and a flag to keep.",
    then("#1 stop", "end"),
    "Hacker is a step from the middle.",
    then("#2 d4 xd3 [1]", "end", "Black's go"),
    "The last round, and Black has two flags to your one. Only flags count, not the slain. "
    "Attack first, so that Greta keeps her step.",
    then("#5 xd4", "end", rolls=""),
    "Everything hangs on this.",
    then("[5] [2]", "hit", "Roll"),
    "Hacker falls. Take the flag.",
    then("d4", "end"),
    "Geoff can reach nobody, and stays on his flag.",
    then("#5 stop", "end", "Black's go"),
    "Hold your ground, and the game is yours.",
    then("#1 stop", "end"),
)

FIRST_GAME = FirstGame(
    start=_START,
    instruction=_instruction,
    opponent="greedy",
    last_words="Next time, give your minis stats of your own.",
    onward={"Take the lessons": "gaol72/lessons.html", "Play a bot": "gaol72/play.html"},
    beats=_BEATS,
)
