"""The rules of Gaol28 in our words. They are written for the options `o`."""

from collections.abc import Iterator
from dataclasses import replace

from gaolkit.gaol28.engine import tables
from gaolkit.gaol28.engine.factions import FACTIONS, Perk, factions_under
from gaolkit.gaol28.engine.options import PRINTED, Options
from gaolkit.gaol28.engine.profiles import CHARGE, DOING, NO_STANCE, STILL, WITHDRAW
from gaolkit.gaol28.engine.warband import Fighter
from gaolkit.kit.rules import ROLL_OFF_DIE
from gaolkit.kit.text import (
    Chapters,
    Rule,
    Rulebook,
    counted,
    house,
    listed,
    reading,
    spelt,
    spelt_count,
    with_article,
)


def _dice(o: Options, hero: bool) -> str:
    return ", ".join(f"{kind.capitalize()} D{Fighter(kind, hero).die(o)}" for kind in o.types)


def _dice_needed(o: Options) -> str:
    sizes = {Fighter(kind, hero).die(o) for kind in o.types for hero in (False, True)}
    sizes |= {ROLL_OFF_DIE, tables.WANDER_DIE, o.collection_die, o.small_collection_die}
    return listed(f"a D{size}" for size in sorted(sizes))


def _debts(number: int) -> str:
    return counted(number, "Debt") if number else "no Debt"


def _setup(o: Options) -> Iterator[Rule]:
    part_of = "" if o.board_size == PRINTED.board_size else "part of "
    types = listed((with_article(kind.capitalize()) for kind in o.types), "or")
    yield Rule(
        "g28-warband",
        "The warband",
        f"You lead {spelt(o.warband_size)} fighters from a single faction. Each is {types}, and "
        f"you name one of them your hero. Have {_dice_needed(o)} to hand.",
        reading(
            "Take any mix of types. Both players may take the same faction.",
            "The author sets no limit on either.",
        ),
        f"{spelt(o.warband_size).title()} fighters of one faction, in any mix. One is the hero.",
        "army gang team list roster build minis models",
    )
    yield Rule(
        "g28-board",
        "The board",
        f"Play on {o.board_size} squares by {o.board_size}: {part_of}a chessboard will do. A "
        "square holds one figure.",
        reading(
            "Squares that touch at a corner are adjacent. Count distance in king's steps.",
            f"Wandering picks an adjacent square with a D{tables.WANDER_DIE}, so there are "
            f"{spelt(tables.WANDER_DIE)} of them.",
        ),
        f"{o.board_size}×{o.board_size}, one figure a square. Diagonals are adjacent.",
        "grid diagonal measure distance chessboard",
    )
    yield Rule(
        "g28-deploy",
        "Deployment",
        "Roll off. The winner sets down one fighter, the loser sets down one, and so on until "
        "both warbands are on the board.",
        reading("Any empty square will do.", "The author names no deployment zones.")
        + house(
            f"To roll off, each player rolls a D{ROLL_OFF_DIE}. Roll again on a tie.",
            "The author does not say which die to use or what a tie means.",
        ),
        f"Roll off (a D{ROLL_OFF_DIE} each). The winner places first; alternate, on any square.",
        "setup set up place placement start",
    )
    yield Rule(
        "g28-first-turn",
        "Who starts",
        "With every fighter placed, roll off again to settle who has the first turn.",
        house(
            "The winner starts, and has no choice in it.",
            "The author does not say whether the winner starts or chooses.",
        ),
        "Roll off again. The winner starts.",
        "initiative goes first roll-off priority",
    )


def _turn(o: Options) -> Iterator[Rule]:
    yield Rule(
        "g28-activate",
        "Activate one fighter",
        "On your turn, activate one fighter. It moves and then attacks, or attacks and then moves, "
        "or makes two moves. Your other fighters wander, and then it is your opponent's turn.",
        reading(
            "You may skip either half, and may pick the same fighter every turn. You may also "
            "pass, but then nobody is influenced, and your fighters still wander.",
            "The author says what a fighter can do, never what it must do.",
        ),
        "Turns alternate. One fighter moves and attacks in either order, or moves twice. You may "
        "do less, or pass.",
        "action activation turn order skip",
    )
    yield Rule(
        "g28-move",
        "Moving",
        "A move is a single step to an adjacent square. You cannot enter or pass through a "
        "square that holds a fighter, friend or foe.",
        summary="One step, diagonals included, to an empty square.",
        keywords="movement walk run blocked through",
    )
    yield Rule(
        "g28-exit",
        "Stepping off",
        "A fighter on the edge may use a move to leave the board. It is then in the Ether.",
        reading(
            "Leaving costs no Debt, and it ends the activation.",
            "The author charges only for coming back, which takes an activation's first move.",
        ),
        "A step off the edge leads to the Ether, free, and ends the activation.",
        "exit leave flee escape retreat",
    )


def _attacking(o: Options) -> Iterator[Rule]:
    own_ally, friend = "The attacker is not its own ally.", "other friend"
    if o.own_ally:
        own_ally = "An attacker next to its target counts as its own ally."
        friend = "fighter of yours, the attacker too,"
    ranges = {kind.capitalize(): profile.range for kind, profile in o.types.items()}
    others = ("Skirmisher", "Hunter", *list(ranges)[len(PRINTED.types) :])
    reaches = [f"A Brawler reaches {counted(o.brawler_range, 'square')}"]
    reaches += (f"{with_article(kind)} up to {ranges[kind]}" for kind in others)
    yield Rule(
        "g28-range",
        "Range",
        f"{listed(reaches)}.",
        reading("Nothing blocks a shot.", "The author has no rule for line of sight."),
        f"{', '.join(f'{kind} {squares}' for kind, squares in ranges.items())}. Nothing blocks.",
        "reach shoot shooting line of sight los cover",
    )
    yield Rule(
        "g28-closest",
        "The nearest enemy",
        "You may attack only an enemy that is nearest to the attacker.",
        reading(
            "Measure at the moment of the attack. If several are equally near, you choose.",
            "A fighter can move before it attacks, and the author allows for several nearest.",
        ),
        "Target a nearest enemy. You settle ties.",
        "closest target targeting priority",
    )
    yield Rule(
        "g28-dice",
        "The dice",
        "Attacker and defender each roll one die. A fighter uses the same die for both jobs: "
        f"{_dice(o, hero=False)}.",
        summary=f"Both roll: {_dice(o, hero=False)}.",
        keywords="combat fight opposed roll melee defense",
    )
    yield Rule(
        "g28-hero",
        "Heroes",
        f"A hero's die is one size larger, in attack and in defence: {_dice(o, hero=True)}.",
        summary=f"One size up: {_dice(o, hero=True)}.",
        keywords="leader champion captain boss",
    )
    yield Rule(
        "g28-brawler",
        "Brawlers charge",
        f"A Brawler that moves before it attacks gets +{o.stance_bonus}.",
        reading(
            "This bonus, like the Skirmisher's and the Hunter's, helps only the attack.",
            "All three are earned in the fighter's own activation, when it never defends.",
        ),
        f"+{o.stance_bonus} to attack after moving.",
        "charge stance bonus modifier",
    )
    yield Rule(
        "g28-skirmisher",
        "Skirmishers withdraw",
        f"A Skirmisher that attacks first and moves afterwards gets +{o.stance_bonus}.",
        reading(
            "Claim the bonus before you roll. The Skirmisher needs a legal step at that moment "
            "(off the board counts) and must then move, hit or miss. Without the bonus it may "
            "move or stay.",
            "The bonus comes before the move that earns it, so the move has to be a promise.",
        ),
        f"+{o.stance_bonus} to attack if it promises to move afterwards.",
        "hit and run stance bonus modifier",
    )
    yield Rule(
        "g28-hunter",
        "Hunters aim",
        f"A Hunter that stays on its square for its whole activation gets +{o.stance_bonus}.",
        reading(
            "Claiming the bonus gives up the move.",
            "Otherwise a Hunter could take the bonus and then walk away.",
        ),
        f"+{o.stance_bonus} to attack if it gives up its move.",
        "aiming still stationary stance bonus modifier",
    )
    yield Rule(
        "g28-attack-allies",
        "Allies in attack",
        f"The attacker gets +{o.ally_bonus} for every ally standing next to the target.",
        reading(
            f"{own_ally} Shots from a distance get the bonus too.",
            "An ally is somebody else, and the author does not limit this to Brawlers.",
        ),
        f"+{o.ally_bonus} to attack for each {friend} next to the target.",
        "support assist gang up flank outnumber friends",
    )
    yield Rule(
        "g28-defence-allies",
        "Allies in defence",
        f"The defender gets +{o.ally_bonus} for every ally standing next to it.",
        summary=f"+{o.ally_bonus} to defend for each friend next to the defender.",
        keywords="support guard defense friends protect",
    )
    yield _bidding(o)
    tie_banishes = o.ties == "attacker"
    beats = "equals or beats" if tie_banishes else "beats"
    yield Rule(
        "g28-banish",
        "Banishing",
        f"If the attack total {beats} the defence total, the defender is banished to the "
        f"Ether. {'A lower total' if tie_banishes else 'A tie or a lower total'} does nothing.",
        reading(
            f"Ties stand as above, with the {o.ties}. A banished fighter can come back.",
            "The author's introduction speaks of beating the roll, but the rules themselves "
            "allow a tie. They also let any fighter in the Ether be activated.",
        ),
        f"Attack {'equal to defence or higher' if tie_banishes else 'higher than defence'}: the "
        "defender goes to the Ether.",
        "kill dead die slain hit wound tie draw equal",
    )


def _bidding(o: Options) -> Rule:
    points, each, limit, exactly = "1", "", "", ""
    if o.bids > 1:
        points, each, limit = f"up to {o.bids}", " for each point", f", up to {o.bids} in all"
        exactly = "It buys exactly enough. "
    rule = Rule(
        "g28-debt-bid",
        "Bidding Debt",
        f"Once the dice are seen, either player may raise their own roll by {points}. The price "
        f"is one Debt to the Forgotten Darkness{each}.",
        reading(
            f"Each player may buy at most {counted(o.bids, 'point')} in an attack.",
            "The author offers a single point, and says nothing of buying more.",
        )
        + house(
            "The side that is losing is asked first, and only if paying would turn the result. "
            f"{exactly}The other side may answer. Both keep the Debts they took.",
            "The author gives no order, and a bid that changes nothing only does harm.",
        ),
        f"After the roll, the loser may take a Debt for +1{limit}. The other side may answer.",
        "pay boost reroll owe darkness",
        disputed=True,
    )
    if o.bids:
        return rule
    return replace(rule, text="Nobody may bid: the dice stand.", rulings=(), summary="No bids.")


def _wandering(o: Options) -> Iterator[Rule]:
    influenced, neighbours = "The influenced fighter is the one you just activated.", ""
    if o.influence == "adjacent":
        influenced = (
            "The influenced fighters are the one you just activated, and its friends next to the "
            "square where it ends."
        )
        neighbours = " and friends next to it"
    yield Rule(
        "g28-wander-who",
        "Who wanders",
        "When your activation is over, every fighter of yours wanders, unless it was influenced, "
        "has an enemy next to it, or is in the Ether.",
        reading(
            f"{influenced} Banishing an enemy can set "
            "your own fighters loose, and they wander on the last turn too.",
            "The author never defines the word. Activating is the only hold that a player has "
            "over a fighter.",
        ),
        f"All of yours, except the one activated{neighbours}, those next to an enemy, and those "
        "in the Ether.",
        "influence influenced drift scatter random engaged",
        disputed=True,
    )
    yield Rule(
        "g28-wander-roll",
        "Which way",
        f"Roll a D{tables.WANDER_DIE} for each wanderer. It takes one step in that direction.",
        house(
            f"A 1 points towards rank {o.board_size}, and the numbers run clockwise. Roll for "
            "one fighter at a time, in warband order.",
            "The author gives no compass and no order, and order matters when one wanderer "
            "blocks another.",
        ),
        f"A D{tables.WANDER_DIE} each, in warband order: 1 towards rank {o.board_size}, then "
        "clockwise.",
        "compass direction scatter wander",
    )
    yield Rule(
        "g28-wander-blocked",
        "Blocked",
        "A wanderer that would walk into another fighter stays where it is.",
        summary="Into a fighter: it stays put.",
        keywords="collide bump occupied wander",
    )
    yield Rule(
        "g28-wander-off",
        "Wandering off",
        "A wanderer that crosses the edge of the board is lost to the Ether.",
        summary="Over the edge: it goes to the Ether.",
        keywords="fall edge corner risk",
    )
    chargers = (with_article(k.capitalize()) for k, p in o.types.items() if p.stance is CHARGE)
    after_return = (
        f"attack or move. Only {listed(chargers, 'or')} can earn its stance bonus this way."
    )
    if not o.return_attack:
        after_return = "move, but may not attack."
    no_attack = "" if o.return_attack else " It may not attack."
    yield Rule(
        "g28-return",
        "Returning",
        "A fighter in the Ether can be activated like any other. Its first move puts it on an edge "
        f"square of your choice, and you take {_debts(o.return_debt)}.",
        reading(
            f"The square must be empty. The fighter may then {after_return}",
            "Appearing is a move: a Brawler has charged, a Hunter has not stayed still, and a "
            "Skirmisher has no move left for afterwards.",
        ),
        f"First move: onto an empty edge square, for {_debts(o.return_debt)}.{no_attack}",
        "respawn revive resurrect come back reinforce ether",
    )
    yield Rule(
        "g28-last-return",
        "The last return",
        f"On the second player's final turn, a return costs {_debts(o.last_return_debt)}.",
        reading(
            f"That is {spelt(o.last_return_debt) if o.last_return_debt else 'none'} in all, "
            "not on top of the usual price.",
            "The author gives this price straight after the usual one, and does not say that "
            "the two are added.",
        ),
        f"{counted(o.last_return_debt, 'Debt')} on the second player's final turn.",
        "respawn final ether",
    )


def _ending(o: Options) -> Iterator[Rule]:
    yield Rule(
        "g28-length",
        "The last turn",
        f"Each player has {spelt_count(o.turns, 'turn')}. Then the game is over.",
        reading(
            "Play goes on even if a side has nobody on the board.",
            "Its fighters can still return, and the author gives no other ending.",
        ),
        f"{spelt_count(o.turns, 'turn').capitalize()} each, whatever happens.",
        "end game length rounds how long wiped out",
    )
    yield Rule(
        "g28-collect",
        "The Darkness collects",
        f"Before you score, roll a D{o.collection_die} and add your Debts. Every point above "
        f"{o.collection_threshold} drags one of your fighters into the Ether. Your hero goes last.",
        reading(
            f"Only fighters on the board can pay. The limit stays {o.collection_threshold} "
            f"for a faction that rolls a D{o.small_collection_die}.",
            "The rest are in the Ether already, and the smaller die would be no perk if the "
            "limit fell with it.",
        ),
        f"D{o.collection_die} + Debts: lose a fighter per point over {o.collection_threshold}, "
        "hero last.",
        "collection debt claimed pay repay",
    )
    yield Rule(
        "g28-score",
        "Winning",
        f"Score 1 for each fighter you have on the board, or {o.hero_score} for your hero. "
        "The higher score wins.",
        house("Equal scores are a draw.", "The author gives no tie-break."),
        f"1 a fighter on the board, {o.hero_score} for the hero. Equal scores draw.",
        "victory win points scoring tie",
    )


def _factions(o: Options) -> Iterator[Rule]:
    sentences = {
        Perk.ANY_TARGET: "Its fighters may attack any enemy within range, nearest or not.",
        Perk.SMALL_COLLECTION: f"It rolls a D{o.small_collection_die} when Debts are collected.",
        Perk.TWO_WANDER_ROLLS: "Its wanderers may roll twice and follow the roll that you prefer.",
        Perk.ATTACK: f"Every attack it makes gets +{o.perk_bonus}.",
        Perk.DEFENCE: f"Its fighters defend with +{o.perk_bonus}.",
    }
    two_rolls = reading(
        "You see both rolls and may take either, one fighter at a time.",
        "The author has you pick between the rolls, which is more than a re-roll.",
    )
    for number, (key, faction) in enumerate(factions_under(o).items(), 1 - len(FACTIONS)):
        perks, summary = [perk for perk in Perk if perk in faction.perks], faction.in_words(o)
        yield Rule(
            f"g28-{key}" if key in FACTIONS else f"g28-faction-{number}",
            f"The {faction.name}" if key in FACTIONS else faction.name,
            " ".join(sentences[perk] for perk in perks) or "It is a faction with no perks.",
            two_rolls if Perk.TWO_WANDER_ROLLS in perks else (),
            f"{summary[0].upper()}{summary[1:]}.",
            "faction perk ability special",
        )


def _own_types(o: Options) -> Iterator[Rule]:
    bonus = f"It gets +{o.stance_bonus} to attack"
    stances = {
        CHARGE: f"{bonus} if it moves first, as a Brawler does.",
        WITHDRAW: f"{bonus} if it promises to move afterwards, as a Skirmisher does.",
        STILL: f"{bonus} if it gives up its move, as a Hunter does.",
        NO_STANCE: "It has no stance bonus.",
    }
    for number, name in enumerate(o.added("types"), 1):
        plain, hero = Fighter(name), Fighter(name, hero=True)
        die, reach, stance = plain.profile(o)
        yield Rule(
            f"g28-type-{number}",
            f"The {plain}",
            f"{with_article(str(plain), 'A')} rolls a D{die}, or a D{hero.die(o)} as the hero, and "
            f"reaches {counted(reach, 'square')}. {stances[stance]}",
            summary=f"D{die}, range {reach}, {DOING[stance]}.",
            keywords="type fighter stance",
        )


def _chapters(o: Options) -> Chapters:
    return {
        "setup": _setup(o),
        "turn": _turn(o),
        "attacking": _attacking(o),
        "wandering": _wandering(o),
        "ending": _ending(o),
        "types": _own_types(o),
        "factions": _factions(o),
    }


RULES = Rulebook("gaol28", _chapters, PRINTED)
