"""A guided skirmish of Commanding Ghosts: what the guide says, with every step and every die."""

from collections.abc import Sequence

from gaolkit.ghosts import SKIRMISH_ARMIES, new_game
from gaolkit.ghosts.engine.options import PRINTED
from gaolkit.ghosts.engine.steps import Activate, Fire, Go, Lose, Pair, Take
from gaolkit.ghosts.engine.tables import DIE
from gaolkit.ghosts.panels.board import Board
from gaolkit.kit.rules import Step
from gaolkit.kit.teaching import FirstGame, Tap, narrated, tap, then
from gaolkit.kit.text import signed, spelt, spelt_count


def _instruction(board: Board, steps: Sequence[Step]) -> Tap | None:
    match steps[0]:
        case Take() if board.staying != board.waiting[1::2]:
            return tap("share:half")
        case Take():
            return tap(next(step.square for step in steps if isinstance(step, Go)))
        case Go() | Fire() if board.staying:
            return tap("share:all")
        case Go(square) if board.aimed == square:
            return tap(f"go:{square}")
        case Activate(square):
            return tap(square, do=f"tap your figures on {square}")
        case Fire(square):
            return tap(square, do=f"tap the enemy on {square}")
        case Pair() | Lose():
            return tap("suggest")
    return None


_BEATS = narrated(
    f"You are White, with {spelt(SKIRMISH_ARMIES[0].figures)} paratroops. Kill every "
    "enemy leader and you win. A roll-off settles who deploys first, and who starts.",
    then("[5,2]", "army victory", "Roll off"),
    f"Deploy anywhere in your {spelt_count(PRINTED.home_ranks, 'nearest rank')}. Any "
    "number of figures can share a square, so keep them together.",
    then("e2", "army board"),
    f"Black deploys, and then you roll a D{DIE} for each of your leaders. The best die "
    "alone is your number of actions.",
    then("1C 3B c7 e7 [1,3]", "command", "Roll for command"),
    "One action moves a square's figures one step.",
    then("#e2 e3", "move"),
    "Spend another to get behind the walls, which are hard cover.",
    then("#e3 e4", "cover"),
    f"You have an action left, but no figure may act more than "
    f"{spelt_count(PRINTED.activations, 'time')} in a turn.",
    then("end", "twice"),
    "Black advances, and has an action left to fire with.",
    then("[3,2] #c7 c6 #e7 e6 #e6 xe4 [4,1,6,5,3,4,6]", "fire", "Black's turn"),
    f"Shooters roll their Fire Power in dice, and each {PRINTED.success}+ succeeds. Divide by the "
    f"range for the hits. Your walls stop each hit on a {PRINTED.hard_save}+.",
    then("[5,2]", "volley cover", "Roll to save", rolls="volley"),
    "One hit gets through. You choose who falls.",
    then("-1R", "volley"),
    "Your turn again.",
    then("[2,1]", "command", "Roll for command"),
    "Fire back at the larger band, which is in the open. Its tag shows how many you can "
    "expect to kill.",
    then("#e4 xe6", "fire"),
    "Everybody in the square fires together.",
    then("[6,2,4,4,1,5,3,6,2,5,4,1] -3B", "volley", "Roll"),
    "Three fall. A square's figures need not all go the same way. Send half to the other walls.",
    then("#e4 1F' 1O' 3R' 1S' d5 stay", "move"),
    "Black's smaller band sees its chance. Moving into an enemy's square is a charge.",
    then("[1,1] #c6 d5", "move", "Black's turn"),
    "Every figure gets an opponent. The larger side makes the pairs, and spreads its "
    "spare figures evenly among them.",
    then("O/B' F/B' R/C' R/B' R/C'+R S/B'+R", "pairing"),
    f"Each pair rolls a D{DIE} apiece and adds its Melee Bonus, and the lower dies. A "
    f"group rolls once, at {signed(PRINTED.outnumber_bonus)} for each extra figure.",
    then("[1,5] [5,2] [6,2]", "fight", "Fight"),
    "Two of yours face Black's chieftain. A group that loses dies together.",
    then("[1,4]", "outnumbered", "Fight"),
    "You have more dead, so you have lost the melee. But you are not the smaller side, "
    f"with a leader counting {PRINTED.command_size}, so you only fall back.",
    then("e4", "fall-back loser size"),
    "Your figures are together again.",
    then("[2,4]", "command", "Roll for command"),
    "Now the numbers are yours. Charge.",
    then("#e4 d5", "move"),
    "Share your figures out.",
    then("O'/B O'/C R'/C+O' R'/B+O' R'/C+O',R' R'/B+O',R'", "pairing"),
    f"However long the odds, a {DIE} against a 1 would still win for Black.",
    then("[4,2] [5,3]", "long-shot", "Fight"),
    "Black has one leader left, and you can act again. The odds on the square are against "
    "a charge, but these dice are set to show how a battle ends.",
    then("#d5 e6", "twice", rolls=""),
    "Share them out once more.",
    then("O''/D O''/B R''/C R''/B R''/B R''/C+R'' S''/B+R'' S''/B+R''", "pairing"),
    "A loser that is left the smaller side is wiped out, even a leader who won his own fight.",
    then("[4,2] [6,1] [3,1] [1,4] [5,2]", "wipe-out", "Fight"),
)

FIRST_GAME = FirstGame(
    start=new_game(*SKIRMISH_ARMIES),
    instruction=_instruction,
    opponent="greedy",
    last_words="A full battle has a whole box of figures a side, and the same rules.",
    onward={"Take the lessons": "ghosts/lessons.html", "Play a bot": "ghosts/play.html"},
    beats=_BEATS,
)
