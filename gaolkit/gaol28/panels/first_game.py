"""Gaol28's guided first game: what the guide says, with every step and every die."""

from collections.abc import Sequence

from gaolkit.gaol28 import Fighter, Warband, new_game, odds
from gaolkit.gaol28.engine import tables
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.phase import ETHER
from gaolkit.gaol28.engine.steps import Activate, Attack
from gaolkit.gaol28.panels.board import Board
from gaolkit.kit.rules import Step
from gaolkit.kit.teaching import Beat, FirstGame, Tap, tap
from gaolkit.kit.text import counted, percent, signed, spelt

_STANCE, _ALLY = signed(PRINTED.stance_bonus), signed(PRINTED.ally_bonus)


def _instruction(board: Board, steps: Sequence[Step]) -> Tap | None:
    state = board.state
    match steps[0]:
        case Activate(number):
            fighter = state.setup.numbered(state.active, number)
            name, place = state.setup.fighters[fighter], state.places[fighter]
            if place == ETHER:
                return tap(
                    f"fighter:{fighter}", do=f"tap your {name} in the Ether, under the board"
                )
            return tap(place, do=f"tap your {name} on {place}")
        case Attack(square) if board.aimed == square:
            return tap(f"step:{steps[0]}", do="take the better chance")
        case Attack(square):
            return tap(square, do=f"tap the enemy on {square}")
    return None


FIRST_GAME = FirstGame(
    start=new_game(
        Warband(None, "hero brawler, skirmisher, hunter, brawler, hunter"),
        Warband(None, "hero skirmisher, brawler, hunter, skirmisher, brawler"),
    ),
    instruction=_instruction,
    opponent="greedy",
    last_words="In a real one, each warband also has a faction with two perks.",
    onward={"Take the lessons": "gaol28/lessons.html", "Play with the coach": "gaol28/play.html"},
    beats=(
        Beat(
            f"You are White, with {spelt(PRINTED.warband_size)} fighters "
            f"and {spelt(PRINTED.turns)} "
            "turns. Whoever ends with more on the board wins, and a hero counts "
            f"{spelt(PRINTED.hero_score)}. A roll-off settles who places first.",
            "warband length",
            "[5,2]",
            "Roll off",
        ),
        Beat(
            "Place your crowned hero on the green ring. Any empty square is allowed, but fighters "
            "with no orders wander, and each square shows their percent chance of falling off.",
            "deploy board",
            "1@d3",
        ),
        Beat(
            "The players take turns to place the rest, and roll off again to see who starts.",
            "first-turn",
            "1@e7 2@f3 2@g6 3@b3 3@b6 4@e3 4@d7 5@g4 5@h7 [6,3]",
            "Place the rest",
        ),
        Beat(
            "You start. Each turn you activate just one fighter. Hunters, with the bow, "
            f"shoot up to {PRINTED.hunter_range} squares.",
            "activate range",
            "#3",
        ),
        Beat(
            "You may attack only the nearest enemy. The number on it is your chance. "
            f"A Hunter that stays put to aim gets {_STANCE}.",
            "closest hunter",
            "xb6+",
        ),
        Beat(
            f"Each fighter rolls its own die: a Hunter a D{PRINTED.hunter_die}, "
            f"a Skirmisher a D{PRINTED.skirmisher_die}, a Brawler a D{PRINTED.brawler_die}.",
            "dice",
            "[3,4] decline",
            "Roll",
        ),
        Beat(
            "A tie, and ties go to the attacker! The loser is banished to the Ether. "
            f"Now your other fighters (marked ?) wander: a D{tables.WANDER_DIE} each picks a step.",
            "wander-roll banish wander-who",
            "[1] [7] [1] [3]",
            "Roll to wander",
        ),
        Beat(
            "Your Skirmisher bumped into a friend, so it stayed. "
            "Your Hunter drifted to h4, where Black's Brawler has noticed it.",
            "wander-blocked",
            "#2 g5 xh4 [7,2]",
            "Black's turn",
        ),
        Beat(
            f"A Brawler that steps and then attacks gets {_STANCE}, and your Hunter is gone. "
            "But Black's fighters wander too, and one is on the edge.",
            "brawler move",
            "[5] [5] [3]",
            "Roll for Black",
        ),
        Beat(
            "A wanderer that crosses the edge is lost to the Ether. "
            "Now use your Skirmisher: those with the blade reach "
            f"{PRINTED.skirmisher_range} squares, and get {_STANCE} if they "
            f"promise to move afterwards.",
            "skirmisher wander-off",
            "#2 xg5+",
            rolls="wander-off",
        ),
        Beat(
            "Your chance is "
            f"{percent(odds.banish('skirmisher', 'brawler', stance=True))}, "
            "against the larger die.",
            "dice",
            "[5,7]",
            "Roll",
        ),
        Beat(
            "One short! You may raise your roll by one if you take a Debt. "
            "Debts do nothing until the end of the game.",
            "debt-bid",
            "bid",
        ),
        Beat("That makes a tie. But Black may answer.", "debt-bid", "bid", "See what Black does"),
        Beat(
            "Black takes a Debt too, and holds. You both keep the Debt. "
            "Hit or miss, your Skirmisher must now move. Fall back next to your friends.",
            "skirmisher",
            "e3",
        ),
        Beat("As ever, the rest wander.", "wander-who", "[3] [7] [2]", "Roll to wander"),
        Beat(
            "Black's Brawler is coming for your Skirmisher. "
            f"A defender gets {_ALLY} for each ally next to it.",
            "defence-allies",
            "#2 f4 xe3 [4,4]",
            "Black's turn",
            rolls="",
        ),
        Beat(
            "Your hero's help makes it a tie, but a tie would banish you. A defender can bid too.",
            "debt-bid",
            "bid",
        ),
        Beat(
            "Saved, unless Black answers. Then Black wanders, "
            "but a fighter with an enemy next to it stands its ground.",
            "wander-who",
            "decline [7]",
            "Go on",
        ),
        Beat(
            f"Now charge Black's hero with yours. A hero's die is a size larger: yours is a "
            f"D{Fighter('brawler', hero=True).die()}. Each ally next to the target adds {_ALLY}.",
            "attack-allies hero",
            "#1 e5 xe6",
            rolls="",
        ),
        Beat(
            "A charge and an ally give you "
            f"{percent(odds.banish('brawler', 'skirmisher', True, True, True, 1))}.",
            "attack-allies",
            "[8,5] [1]",
            "Roll",
        ),
        Beat(
            "Black's hero is banished, but banished is not dead. For "
            f"{counted(PRINTED.return_debt, 'Debt')} a fighter returns on any edge square.",
            "return",
            "#1 @h6 xf5 [9,3] [6]",
            "Black's turn",
            rolls="dice",
        ),
        Beat(
            "Black's hero came back and banished your Brawler. Do the same to Black: "
            "a Brawler's return counts as a charge.",
            "return",
            "#4 @a6 xb5",
            rolls="dice",
        ),
        Beat(
            "If you win, nothing will hold your Hunter on a4, and it will have to wander.",
            "wander-who",
            "[6,3] [3]",
            "Roll",
        ),
        Beat(
            "You banished the target, and your Hunter wandered inwards. Black fears for its hero. "
            "From the edge, a fighter may step off into the Ether for nothing.",
            "exit",
            "#1 off",
            "Black's turn",
        ),
        Beat(
            "Your last turn, and you are ahead. A fighter that does not attack may move twice. "
            "Walk your Brawler in from the edge.",
            "move length",
            "#4 b6 c6",
        ),
        Beat(
            "Your Hunter wanders, and then Black has the very last turn, when a return costs "
            f"{counted(PRINTED.last_return_debt, 'Debt')}.",
            "last-return",
            "[3] #1 @e1 xe3 [2,7]",
            "Black's turn",
        ),
        Beat(
            f"You hold. Now the Darkness collects: "
            f"roll a D{PRINTED.collection_die} and add your Debts. "
            f"Each point above {PRINTED.collection_threshold} takes a fighter, the hero last.",
            "collect",
            "[6]",
            "Roll",
            rolls="dice",
        ),
        Beat(
            "That cost you one. Black rolls too, and then you count who is left. "
            f"A hero counts {PRINTED.hero_score}.",
            "score",
            "[5]",
            "Roll for Black",
        ),
    ),
)
