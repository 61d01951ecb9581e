"""Gaol28's guided first game: what the guide says, with every step and every die."""

from collections.abc import Sequence

from gaolkit.gaol28 import Fighter, Warband, new_game, odds
from gaolkit.gaol28.engine import tables
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.steps import Activate, Attack
from gaolkit.gaol28.panels.board import Board
from gaolkit.kit.rules import Step
from gaolkit.kit.teaching import FirstGame, Tap, narrated, tap, then
from gaolkit.kit.text import counted, percent, signed, spelt

_STANCE, _ALLY = signed(PRINTED.stance_bonus), signed(PRINTED.ally_bonus)


def _instruction(board: Board, steps: Sequence[Step]) -> Tap | None:
    state = board.state
    match steps[0]:
        case Activate(number):
            fighter = state.setup.numbered(state.active, number)
            name, place = state.setup.fighters[fighter], state.places[fighter]
            if place == ETHER:
                where = "in the Ether, under the board"
                return tap(f"fighter:{fighter}", do=f"tap your {name} {where}")
            return tap(place, do=f"tap your {name} on {place}")
        case Attack(square) if board.aimed == square:
            return tap(f"step:{steps[0]}", do="take the better chance")
        case Attack(square):
            return tap(square, do=f"tap the enemy on {square}")
    return None


_BEATS = narrated(
    f"You are White, with {spelt(PRINTED.warband_size)} fighters and {spelt(PRINTED.turns)} turns. "
    f"Whoever ends with more on the board wins, and a hero counts {spelt(PRINTED.hero_score)}. A "
    "roll-off settles who places first.",
    then("[5,2]", "warband length", "Roll off"),
    "Place your crowned hero on the green ring. Any empty square is allowed, but fighters "
    "with no orders wander, and each square shows their percent chance of falling off.",
    then("1@d3", "deploy board"),
    "The players take turns to place the rest, and roll off again to see who starts.",
    then("1@e7 2@f3 2@g6 3@b3 3@b6 4@e3 4@d7 5@g4 5@h7 [6,3]", "first-turn", "Place the rest"),
    "You start. Each turn you activate just one fighter. Hunters, with the bow, "
    f"shoot up to {PRINTED.hunter_range} squares.",
    then("#3", "activate range"),
    "You may attack only the nearest enemy. The number on it is your chance. "
    f"A Hunter that stays put to aim gets {_STANCE}.",
    then("xb6+", "closest hunter"),
    f"Each fighter rolls its own die: a Hunter a D{PRINTED.hunter_die}, "
    f"a Skirmisher a D{PRINTED.skirmisher_die}, a Brawler a D{PRINTED.brawler_die}.",
    then("[3,4] decline", "dice", "Roll"),
    "A tie, and ties go to the attacker! The loser is banished to the Ether. "
    f"Now your other fighters (marked ?) wander: a D{tables.WANDER_DIE} each picks a step.",
    then("[1] [7] [1] [3]", "wander-roll banish wander-who", "Roll to wander"),
    "Your Skirmisher bumped into a friend, so it stayed. "
    "Your Hunter drifted to h4, where Black's Brawler has noticed it.",
    then("#2 g5 xh4 [7,2]", "wander-blocked", "Black's turn"),
    f"A Brawler that steps and then attacks gets {_STANCE}, and your Hunter is gone. "
    "But Black's fighters wander too, and one is on the edge.",
    then("[5] [5] [3]", "brawler move", "Roll for Black"),
    "A wanderer that crosses the edge is lost to the Ether. Now use your Skirmisher: those with "
    f"the blade reach {PRINTED.skirmisher_range} squares, and get {_STANCE} if they promise to "
    "move afterwards.",
    then("#2 xg5+", "skirmisher wander-off", rolls="wander-off"),
    f"Your chance is {percent(odds.banish('skirmisher', 'brawler', stance=True))}, against the "
    "larger die.",
    then("[5,7]", "dice", "Roll"),
    "One short! You may raise your roll by one if you take a Debt. "
    "Debts do nothing until the end of the game.",
    then("bid", "debt-bid"),
    "That makes a tie. But Black may answer.",
    then("bid", "debt-bid", "See what Black does"),
    "Black takes a Debt too, and holds. You both keep the Debt. "
    "Hit or miss, your Skirmisher must now move. Fall back next to your friends.",
    then("e3", "skirmisher"),
    "As ever, the rest wander.",
    then("[3] [7] [2]", "wander-who", "Roll to wander"),
    "Black's Brawler is coming for your Skirmisher. "
    f"A defender gets {_ALLY} for each ally next to it.",
    then("#2 f4 xe3 [4,4]", "defence-allies", "Black's turn", rolls=""),
    "Your hero's help makes it a tie, but a tie would banish you. A defender can bid too.",
    then("bid", "debt-bid"),
    "Saved, unless Black answers. Then Black wanders, "
    "but a fighter with an enemy next to it stands its ground.",
    then("decline [7]", "wander-who", "Go on"),
    f"Now charge Black's hero with yours. A hero's die is a size larger: yours is a "
    f"D{Fighter('brawler', hero=True).die()}. Each ally next to the target adds {_ALLY}.",
    then("#1 e5 xe6", "attack-allies hero", rolls=""),
    "A charge and an ally give you "
    f"{percent(odds.banish('brawler', 'skirmisher', True, True, True, 1))}.",
    then("[8,5] [1]", "attack-allies", "Roll"),
    "Black's hero is banished, but banished is not dead. For "
    f"{counted(PRINTED.return_debt, 'Debt')} a fighter returns on any edge square.",
    then("#1 @h6 xf5 [9,3] [6]", "return", "Black's turn", rolls="dice"),
    "Black's hero came back and banished your Brawler. Do the same to Black: "
    "a Brawler's return counts as a charge.",
    then("#4 @a6 xb5", "return", rolls="dice"),
    "If you win, nothing will hold your Hunter on a4, and it will have to wander.",
    then("[6,3] [3]", "wander-who", "Roll"),
    "You banished the target, and your Hunter wandered inwards. Black fears for its hero. "
    "From the edge, a fighter may step off into the Ether for nothing.",
    then("#1 off", "exit", "Black's turn"),
    "Your last turn, and you are ahead. A fighter that does not attack may move twice. "
    "Walk your Brawler in from the edge.",
    then("#4 b6 c6", "move length"),
    "Your Hunter wanders, and then Black has the very last turn, when a return costs "
    f"{counted(PRINTED.last_return_debt, 'Debt')}.",
    then("[3] #1 @e1 xe3 [2,7]", "last-return", "Black's turn"),
    f"You hold. Now the Darkness collects: roll a D{PRINTED.collection_die} and add your Debts. "
    f"Each point above {PRINTED.collection_threshold} takes a fighter, the hero last.",
    then("[6]", "collect", "Roll", rolls="dice"),
    "That cost you one. Black rolls too, and then you count who is left. "
    f"A hero counts {PRINTED.hero_score}.",
    then("[5]", "score", "Roll for Black"),
)

FIRST_GAME = FirstGame(
    start=new_game(
        Warband(None, "hero brawler, skirmisher, hunter, brawler, hunter"),
        Warband(None, "hero skirmisher, brawler, hunter, skirmisher, brawler"),
    ),
    instruction=_instruction,
    opponent="greedy",
    last_words="In a real one, each warband also has a faction with two perks.",
    onward={"Take the lessons": "gaol28/lessons.html", "Play with the coach": "gaol28/play.html"},
    beats=_BEATS,
)
