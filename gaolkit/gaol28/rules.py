"""The rules of Gaol28 in our words. Every number in them is read from the engine."""

from gaolkit.core.dice import ROLL_OFF_DIE
from gaolkit.core.rulebook import Rule, Rulebook, house, reading
from gaolkit.core.words import counted, spelt
from gaolkit.gaol28 import tables
from gaolkit.gaol28.factions import FACTIONS, PERK_TEXT, Perk
from gaolkit.gaol28.options import PRINTED
from gaolkit.gaol28.tables import ALLY_BONUS, PERK_BONUS, RANGES, STANCE_BONUS
from gaolkit.gaol28.warband import Fighter, FighterType

_SIZE = tables.BOARD.size
_FIGHTERS = spelt(tables.WARBAND_SIZE)
_THRESHOLD = tables.COLLECTION_THRESHOLD


def _dice(hero: bool) -> str:
    return ", ".join(f"{kind.title()} D{Fighter(kind, hero).die()}" for kind in FighterType)


_SETUP = [
    Rule(
        "g28-warband",
        "The warband",
        f"You lead {_FIGHTERS} fighters from a single faction. Each is a Hunter, a Skirmisher or a "
        "Brawler, and you name one of them your hero. Have a D6, a D8, a D10 and a D12 to hand.",
        (
            reading(
                "Take any mix of types. Both players may take the same faction.",
                "The author sets no limit on either.",
            ),
        ),
        f"{_FIGHTERS.title()} fighters of one faction, in any mix. One is the hero.",
        "army gang team list roster build minis models",
    ),
    Rule(
        "g28-board",
        "The board",
        f"Play on {_SIZE} squares by {_SIZE}: a chessboard will do. A square holds one figure.",
        (
            reading(
                "Squares that touch at a corner are adjacent. Count distance in king's steps.",
                f"Wandering picks an adjacent square with a D{tables.WANDER_DIE}, so there are "
                f"{spelt(tables.WANDER_DIE)} of them.",
            ),
        ),
        f"{_SIZE}×{_SIZE}, one figure a square. Diagonals are adjacent.",
        "grid diagonal measure distance chessboard",
    ),
    Rule(
        "g28-deploy",
        "Deployment",
        "Roll off. The winner sets down one fighter, the loser sets down one, and so on until "
        "both warbands are on the board.",
        (
            reading("Any empty square will do.", "The author names no deployment zones."),
            house(
                f"To roll off, each player rolls a D{ROLL_OFF_DIE}. Roll again on a tie.",
                "The author does not say which die to use or what a tie means.",
            ),
        ),
        f"Roll off (a D{ROLL_OFF_DIE} each). The winner places first; alternate, on any square.",
        "setup set up place placement start",
    ),
    Rule(
        "g28-first-turn",
        "Who starts",
        "With every fighter placed, roll off again to settle who has the first turn.",
        (
            house(
                "The winner starts, and has no choice in it.",
                "The author does not say whether the winner starts or chooses.",
            ),
        ),
        "Roll off again. The winner starts.",
        "initiative goes first roll-off priority",
    ),
]

_TURN = [
    Rule(
        "g28-activate",
        "Activate one fighter",
        "On your turn, activate one fighter. It moves and then attacks, or attacks and then "
        "moves, or makes two moves.",
        (
            reading(
                "You may skip either half, and may pick the same fighter every turn. You may also "
                "pass, but then nobody is influenced, and your fighters still wander.",
                "The author says what a fighter can do, never what it must do.",
            ),
        ),
        "One fighter: move and attack in either order, or move twice. You may do less, or pass.",
        "action activation turn order skip",
    ),
    Rule(
        "g28-move",
        "Moving",
        "A move is a single step to an adjacent square. No fighter, friend or foe, can be entered "
        "or jumped.",
        (),
        "One step, diagonals included, to an empty square.",
        "movement walk run blocked through",
    ),
    Rule(
        "g28-exit",
        "Stepping off",
        "A fighter on the edge may use a move to leave the board. It is then in the Ether.",
        (
            reading(
                "Leaving costs no Debt, and it ends the activation.",
                "The author charges only for coming back, which takes an activation's first move.",
            ),
        ),
        "A step off the edge leads to the Ether, free, and ends the activation.",
        "exit leave flee escape retreat",
    ),
]

_ATTACKING = [
    Rule(
        "g28-range",
        "Range",
        f"A Brawler reaches {counted(RANGES['brawler'], 'square')}, a Skirmisher up to "
        f"{RANGES['skirmisher']} and a Hunter up to {RANGES['hunter']}.",
        (reading("Nothing blocks a shot.", "The author has no rule for line of sight."),),
        ", ".join(f"{kind.title()} {RANGES[kind]}" for kind in FighterType) + ". Nothing blocks.",
        "reach shoot shooting line of sight los cover",
    ),
    Rule(
        "g28-closest",
        "The nearest enemy",
        "You may attack only an enemy that is nearest to the attacker.",
        (
            reading(
                "Measure at the moment of the attack. If several are equally near, you choose.",
                "A fighter can move before it attacks, and the author allows for several nearest.",
            ),
        ),
        "Target a nearest enemy. You settle ties.",
        "closest target targeting priority",
    ),
    Rule(
        "g28-dice",
        "The dice",
        "Attacker and defender each roll one die. A fighter uses the same die for both jobs: "
        f"{_dice(hero=False)}.",
        (),
        f"Both roll: {_dice(hero=False)}.",
        "combat fight opposed roll melee defense",
    ),
    Rule(
        "g28-hero",
        "Heroes",
        f"A hero's die is one size larger, in attack and in defence: {_dice(hero=True)}.",
        (),
        f"One size up: {_dice(hero=True)}.",
        "leader champion captain boss",
    ),
    Rule(
        "g28-brawler",
        "Brawlers charge",
        f"A Brawler that moves before it attacks gets +{STANCE_BONUS}.",
        (
            reading(
                "This bonus, like the Skirmisher's and the Hunter's, helps only the attack.",
                "All three are earned in the fighter's own activation, when it never defends.",
            ),
        ),
        f"+{STANCE_BONUS} to attack after moving.",
        "charge stance bonus modifier",
    ),
    Rule(
        "g28-skirmisher",
        "Skirmishers withdraw",
        f"A Skirmisher that attacks first and moves afterwards gets +{STANCE_BONUS}.",
        (
            reading(
                "Claim the bonus before you roll. The Skirmisher needs a legal step at that moment "
                "(off the board counts) and must then move, hit or miss. Without the bonus it may "
                "move or stay.",
                "The bonus comes before the move that earns it, so the move has to be a promise.",
            ),
        ),
        f"+{STANCE_BONUS} to attack if it promises to move afterwards.",
        "hit and run stance bonus modifier",
    ),
    Rule(
        "g28-hunter",
        "Hunters aim",
        f"A Hunter that stays on its square for its whole activation gets +{STANCE_BONUS}.",
        (
            reading(
                "Claiming the bonus gives up the move.",
                "Otherwise a Hunter could take the bonus and then walk away.",
            ),
        ),
        f"+{STANCE_BONUS} to attack if it gives up its move.",
        "aiming still stationary stance bonus modifier",
    ),
    Rule(
        "g28-attack-allies",
        "Allies in attack",
        f"The attacker gets +{ALLY_BONUS} for every ally standing next to the target.",
        (
            reading(
                "The attacker is not its own ally. Shots from a distance get the bonus too.",
                "An ally is somebody else, and the author does not limit this to Brawlers.",
            ),
        ),
        f"+{ALLY_BONUS} to attack for each other friend next to the target.",
        "support assist gang up flank outnumber friends",
    ),
    Rule(
        "g28-defence-allies",
        "Allies in defence",
        f"The defender gets +{ALLY_BONUS} for every ally standing next to it.",
        (),
        f"+{ALLY_BONUS} to defend for each friend next to the defender.",
        "support guard defense friends protect",
    ),
    Rule(
        "g28-debt-bid",
        "Bidding Debt",
        "Once the dice are seen, either player may raise their own roll by 1. The price is one "
        "Debt to the Forgotten Darkness.",
        (
            reading(
                f"Each player may buy at most {counted(PRINTED.bids, 'point')} in an attack.",
                "The author offers a single point, and says nothing of buying more.",
            ),
            house(
                "The side that is losing is asked first, and only if paying would turn the result. "
                "The other side may answer. Both keep the Debts they took.",
                "The author gives no order, and a bid that changes nothing only does harm.",
            ),
        ),
        "After the roll, the loser may take a Debt for +1. The other side may answer.",
        "pay boost reroll owe darkness",
    ),
    Rule(
        "g28-banish",
        "Banishing",
        "If the attack total equals or beats the defence total, the defender is banished to the "
        "Ether. A lower total does nothing.",
        (
            reading(
                "Ties stand as above, with the attacker. A banished fighter can come back.",
                "The author's introduction speaks of beating the roll, but the rules themselves "
                "allow a tie. They also let any fighter in the Ether be activated.",
            ),
        ),
        "Attack equal to defence or higher: the defender goes to the Ether.",
        "kill dead die slain hit wound tie draw equal",
    ),
]

_WANDERING = [
    Rule(
        "g28-wander-who",
        "Who wanders",
        "When your activation is over, every fighter of yours wanders, unless it was influenced, "
        "has an enemy next to it, or is in the Ether.",
        (
            reading(
                "The influenced fighter is the one you just activated. Banishing an enemy can set "
                "your own fighters loose, and they wander on the last turn too.",
                "The author never defines the word. Activating is the only hold that a player has "
                "over a fighter.",
            ),
        ),
        "All of yours, except the one activated, those next to an enemy, and those in the Ether.",
        "influence influenced drift scatter random engaged",
    ),
    Rule(
        "g28-wander-roll",
        "Which way",
        f"Roll a D{tables.WANDER_DIE} for each wanderer. It takes one step in that direction.",
        (
            house(
                f"A 1 points towards rank {_SIZE}, and the numbers run clockwise. Roll for one "
                "fighter at a time, in warband order.",
                "The author gives no compass and no order, and order matters when one wanderer "
                "blocks another.",
            ),
        ),
        f"A D{tables.WANDER_DIE} each, in warband order: 1 towards rank {_SIZE}, then clockwise.",
        "compass direction scatter wander",
    ),
    Rule(
        "g28-wander-blocked",
        "Blocked",
        "A wanderer that would walk into another fighter stays where it is.",
        (),
        "Into a fighter: it stays put.",
        "collide bump occupied wander",
    ),
    Rule(
        "g28-wander-off",
        "Wandering off",
        "A wanderer that crosses the edge of the board is lost to the Ether.",
        (),
        "Over the edge: it goes to the Ether.",
        "fall edge corner risk",
    ),
    Rule(
        "g28-return",
        "Returning",
        "A fighter in the Ether can be activated like any other. Its first move puts it on an edge "
        f"square of your choice, and you take {counted(PRINTED.return_debt, 'Debt')}.",
        (
            reading(
                "The square must be empty. The fighter may then attack or move. Only a Brawler can "
                "earn its stance bonus this way.",
                "Appearing is a move: a Brawler has charged, a Hunter has not stayed still, and a "
                "Skirmisher has no move left for afterwards.",
            ),
        ),
        f"First move: onto an empty edge square, for {counted(PRINTED.return_debt, 'Debt')}.",
        "respawn revive resurrect come back reinforce ether",
    ),
    Rule(
        "g28-last-return",
        "The last return",
        "On the second player's final turn, a return costs "
        f"{counted(PRINTED.last_return_debt, 'Debt')}.",
        (
            reading(
                f"That is {spelt(PRINTED.last_return_debt)} in all, not on top of the usual price.",
                "The author states it as the whole amount owed.",
            ),
        ),
        f"{counted(PRINTED.last_return_debt, 'Debt')} on the second player's final turn.",
        "respawn final ether",
    ),
]

_ENDING = [
    Rule(
        "g28-length",
        "The last turn",
        f"Each player has {spelt(PRINTED.turns)} turns. Then the game is over.",
        (
            reading(
                "Play goes on even if a side has nobody on the board.",
                "Its fighters can still return, and the author gives no other ending.",
            ),
        ),
        f"{spelt(PRINTED.turns).title()} turns each, whatever happens.",
        "end game length rounds how long wiped out",
    ),
    Rule(
        "g28-collect",
        "The Darkness collects",
        f"Before you score, roll a D{tables.COLLECTION_DIE} and add your Debts. Every point above "
        f"{_THRESHOLD} drags one of your fighters into the Ether. Your hero goes last.",
        (
            reading(
                f"Only fighters on the board can pay. The limit stays {_THRESHOLD} for a faction "
                f"that rolls a D{tables.SMALL_COLLECTION_DIE}.",
                "The rest are in the Ether already, and the smaller die would be no perk if the "
                "limit fell with it.",
            ),
        ),
        f"D{tables.COLLECTION_DIE} + Debts: lose a fighter per point over {_THRESHOLD}, hero last.",
        "collection debt claimed pay repay",
    ),
    Rule(
        "g28-score",
        "Winning",
        f"Score 1 for each fighter you have on the board, or {tables.HERO_SCORE} for your hero. "
        "The higher score wins.",
        (house("Equal scores are a draw.", "The author gives no tie-break."),),
        f"1 a fighter on the board, {tables.HERO_SCORE} for the hero. Equal scores draw.",
        "victory win points scoring tie",
    ),
]

_PERK_RULES = {
    Perk.ANY_TARGET: "Its fighters may attack any enemy within range, nearest or not.",
    Perk.SMALL_COLLECTION: f"It rolls a D{tables.SMALL_COLLECTION_DIE} when Debts are collected.",
    Perk.TWO_WANDER_ROLLS: "Its wanderers may roll twice and follow the roll that you prefer.",
    Perk.ATTACK: f"Every attack it makes gets +{PERK_BONUS}.",
    Perk.DEFENCE: f"Its fighters defend with +{PERK_BONUS}.",
}
_TWO_ROLLS = reading(
    "You see both rolls and may take either, one fighter at a time.",
    "The author has you pick between the rolls, which is more than a re-roll.",
)


def _faction(key: str) -> Rule:
    perks = [perk for perk in Perk if perk in FACTIONS[key].perks]
    summary = "; ".join(PERK_TEXT[perk] for perk in perks)
    return Rule(
        f"g28-{key}",
        f"The {FACTIONS[key].name}",
        " ".join(_PERK_RULES[perk] for perk in perks),
        (_TWO_ROLLS,) if Perk.TWO_WANDER_ROLLS in perks else (),
        f"{summary[0].upper()}{summary[1:]}.",
        "faction perk ability special",
    )


RULES = Rulebook(
    "gaol28",
    {
        "setup": _SETUP,
        "turn": _TURN,
        "attacking": _ATTACKING,
        "wandering": _WANDERING,
        "ending": _ENDING,
        "factions": [_faction(key) for key in FACTIONS],
    },
)
