"""Gaol28's glossary, and the words that players ask for its rules by."""

from gaolkit.gaol28.engine.options import Options
from gaolkit.kit.text import Term, Vocabulary, counted


def _terms(options: Options) -> list[Term]:
    near = " or by standing next to the one that was" * (options.influence == "adjacent")
    return [
        Term(
            "Activation",
            "g28-activate",
            "What the one fighter whom you command does in your turn.",
            r"activat\w+",
        ),
        Term("Adjacent", "g28-board", "Touching at a side or at a corner."),
        Term("Aiming", "g28-hunter", "A Hunter gives up its move for a bonus."),
        Term(
            "Ally",
            "g28-attack-allies",
            "Another fighter of the same warband. Allies help in attack and in defence.",
            "ally|allies",
        ),
        Term("Banish", "g28-banish", "To send a defender to the Ether.", r"banish\w*"),
        Term("Bid", "g28-debt-bid", "To raise your roll by taking a Debt."),
        Term("Charging", "g28-brawler", "A Brawler moves before it attacks, for a bonus."),
        Term(
            "Collection",
            "g28-collect",
            "The roll at the end in which Debts can cost you fighters.",
            "collected",
        ),
        Term(
            "Debt",
            "g28-debt-bid",
            "What you owe the Darkness for a bid or a return. "
            "When the game ends, Debts can cost you fighters.",
        ),
        Term(
            "Ether",
            "g28-return",
            "Where fighters go when they are banished or leave the board. "
            "They score nothing there, "
            f"but can return for {counted(options.return_debt, 'Debt')}.",
        ),
        Term("Faction", "g28-watch", "Whom a warband serves. Each faction has its own perks."),
        Term(
            "Hero",
            "g28-hero",
            f"Your leader, who has a larger die and scores {options.hero_score}.",
            "hero|heroes",
        ),
        Term(
            "Influenced", "g28-wander-who", f"Kept from wandering by having been activated{near}."
        ),
        Term("Perk", "g28-watch", "A faction's special rule."),
        Term(
            "Roll-off", "g28-deploy", "Each player rolls a die, and the higher wins.", "roll[ -]off"
        ),
        Term(
            "Stance bonus",
            "g28-brawler",
            "What a Brawler gets for charging, "
            "a Skirmisher for withdrawing and a Hunter for aiming.",
        ),
        Term("Wander", "g28-wander-roll", "To take a step in a random direction.", r"wander\w*"),
        Term(
            "Withdrawing",
            "g28-skirmisher",
            "A Skirmisher promises to move after it attacks, for a bonus.",
        ),
    ]


_SYNONYMS = {
    "banish": "kill, die, wound, damage, defeat",
    "hero": "leader, champion",
    "Ether": "aether, limbo, void, reserve, off board",
    "return": "come back, bring back, get back, back on, back in, respawn, revive, re enter, "
    "reenter",
    "wander": "drift, scatter, stray, roam, shamble, random move, move randomly",
    "Debt": "owe, loan, borrow, token",
    "attack": "shoot, hit, fight",
    "Hunter": "archer, sniper",
    "g28-warband": "how many fighters, need to play, same faction, same type, all hunters, "
    "all brawlers, duplicate, composition, points, class, make, equipment, mirror, enough, own, "
    "bring, recruit, hire, muster, mix, all the same, both play, both be, both use, both pick, "
    "must have, required, components, gang size, legal, choose a hero, 2 heroes, fewer, "
    "number of fighters, have a hero, need a hero, my hero be, hero be a, be the hero, take 2, "
    "take 3, 3 hunters, 2 hunters, we both, my warband, points values, points cost, "
    "pick the hero, what minis, which minis, minis should",
    "g28-board": "size, how big, dimensions, same square, share, stack, corner, inches, "
    "count as adjacent, chess, checkers, draughts, playing area, arena, 8x8, count distance, "
    "what counts as, what is adjacent, end on, the same square, share a square, "
    "number of squares, squares is the, squares on the, board size, size of the, special mat, "
    "a mat",
    "g28-deploy": "zone, deploy first, sets up first, put, anywhere, starting position, "
    "at the start, alternate, take turns, half, own side, my side, restriction, enemy at, "
    "before the game, place all, place my, do i place, do we place, place fighters, start on, "
    "start next to, start in",
    "g28-first-turn": "who goes first, first turn, first player, who starts, moves first, "
    "go second, plays first, after deployment, after set up, opening, kick off, turn order, "
    "starting player, acts first, who moves first, who plays first, first move",
    "g28-activate": "move after, attack after, move and attack, move and shoot, then move, "
    "then attack, attack twice, shoot twice, move twice, how many actions, on my turn, in a turn, "
    "per turn, in a row, same fighter, every turn, more than one, options, sequence, "
    "have to attack, double move, run, sprint, whole, everyone move, each turn, my go, his go, "
    "2 attacks, 2 moves, move again, both, must i, split, instead, nothing, what can, do on, "
    "phase, alternate, structure, move after attacking, move after shooting, attack after moving, "
    "shoot after moving, i have to, attack without, move without, only attack, only move, "
    "just attack, move all, move all my, attack without moving, can i run",
    "g28-move": "how far, how many squares, move through, jump, over, diagonal, speed, fast, "
    "swap, push, disengage, engaged, past, sideways, backwards, forwards, direction, walk away, "
    "free attack, opportunity, squeeze, between, hop, move into, move onto, fighter move, "
    "brawler move, hunter move, skirmisher move, movement range, movement rate, a brawler move, "
    "a hunter move, a skirmisher move, same speed, locked in, locked in combat, pinned",
    "g28-exit": "voluntarily, deliberately, on purpose, walk off, run off, leave the board, hide, "
    "choose to leave, intentionally, willingly, duck, dodge, bail, safety, get out, out of the, "
    "myself, own fighter, leaving, into the ether, go into the, by choice, enter the ether",
    "g28-range": "how far, far, away, line of sight, wall, see, through, minimum, point blank, "
    "long, distant, too far, across, squares away, maximum range, straight line, cover, ranged, "
    "diagonally, how close, adjacent enemy, block attacks, block shots, fighters block, "
    "be adjacent, close range, melee only, only melee, brawler shoot",
    "g28-closest": "who can i, which enemy, any enemy, choose, same distance, equally, "
    "equidistant, far, behind, screen, ignore, forced, must i attack, have to attack, "
    "have to shoot, have to target, other enemy, pick out, single out, whoever, bypass, past, "
    "instead, valid, eligible, friend, closer, nearer, somebody else, someone else, "
    "another enemy, in my face, choose my target",
    "g28-dice": "what dice, which dice, how do attacks, how does combat, resolve, stats, "
    "strength, roll to attack, roll to defend, defender roll, attacker roll, size, type, d6, d8, "
    "d10, d12, an attack work, attack work, combat work, do i attack",
    "g28-hero": "special, better, upgrade, stronger, different, bigger die, benefit, hero hunter, "
    "hero skirmisher, hero brawler, hero roll, hero die",
    "g28-brawler": "run in, rush, charging, after moving, move then, move to get, when defending, "
    "brawlers have, brawler special, brawler ability",
    "g28-skirmisher": "kite, move away, retreat, fall back, forced, trapped, hit and run, "
    "shoot and scoot, step back, still have to, must it, commit, declare, then step, "
    "skirmisher ability",
    "g28-hunter": "stand still, not move, t move, hold, steady, aimed, camp, without moving, "
    "didn t, shot, hunter ability",
    "g28-attack-allies": "help, surround, flanking, ganging up, several, multiple, more, nearby, "
    "stack, touching the target, adjacent to the, around the target, near the target, 2 of my, "
    "combine, together, count itself, count myself, mob",
    "g28-defence-allies": "help, shield, bodyguard, huddle, together, formation, nearby, bunch, "
    "harder, around him, around it, around my, next to me, next to my, defensive, safe, survive, "
    "close together, clump, cluster, defence bonus, bonus in defence, bonus to defence, "
    "bonus when defending, protect my, defence roll, am attacked, is attacked, being attacked, "
    "when attacked",
    "g28-debt-bid": "take debt, take a debt, add, increase, improve, modify, change, fudge, "
    "cheat, after rolling, bump, push, bargain, how many debts, spend, short, 1 short, miss by, "
    "by 1, off by, nearly, almost, buy, extra point, outbid, counter, respond, rescue, save my, "
    "bad roll, after the roll, after seeing, after the dice, luck, deal, forgotten, gain, "
    "go into debt, what is debt, reroll an attack, reroll my attack, reroll the dice",
    "g28-banish": "tie, lose, miss, fail, hurt, health, hit points, succeed, beat, win a fight, "
    "back, counterattack, roll high, roll low, defender wins, both roll, same roll, who wins, "
    "loses the fight, lose a fight, lose a combat, attack fails, wounds, hp, injured, "
    "what does banished, successful, need to beat, match, greater, attacker die, attacker get, "
    "defender rolls higher",
    "g28-wander-who": "stop, prevent, avoid, keep, when do, other, rest, unactivated, "
    "not activate, t activate, control, have to wander, locked, themselves, on their own, "
    "end of turn, end of my, who wanders, which fighters, everybody, everyone, does the hero, "
    "does my hero, hero wander, exempt, immune, still wander, not wander, t wander, "
    "from wandering, opponent's, in combat, idle, by themselves, uncontrolled, what is wandering, "
    "activated fighter, when does wandering, moved wander, activated wander, fighters wander, "
    "wander on my, must wander",
    "g28-wander-roll": "which way, which direction, where, north, how far, how does wandering, "
    "order, read, wander die, wander roll, roll for wandering, south, east, west, clockwise, "
    "first, d8, for wandering, die for wandering, wander direction",
    "g28-wander-blocked": "wander into, collision, crash, onto, another, someone, into another, "
    "into a friend, into an enemy, push, swap, occupied, stuck, obstructed, way is blocked",
    "g28-wander-off": "wander off, falls off, out of bounds, stumble, out of the, over the edge, "
    "off the edge, drop, accident, playing area, arena, wandered",
    "g28-return": "permanent, for good, forever, dead, banished, summon, redeploy, appear, "
    "arrive, reinforcement, rejoin, into play, into the game, from the ether, leave the ether, "
    "middle, anywhere, cost to, how much, same turn, recover, rez, spawn, fighter back, "
    "hero back, hero come back, them back, him back, it back, to respawn",
    "g28-last-return": "last turn, last round, second player, double, extra, more, expensive, "
    "at the end, very end, dearer, 2 debts, cost more, late, fifth, turn 5, going second, "
    "last minute",
    "g28-length": "game end, game last, game over, how many turns, how many rounds, how long, "
    "all my, everyone, tabled, early, duration, no fighters, turn limit, time limit, "
    "number of turns, wiped, all dead, all banished, nobody left, none left, sudden death, "
    "stop playing, concede, we stop",
    "g28-collect": "end of the, at the end, too many, too much, downside, penalty, consequence, "
    "reckoning, safe, risk, bad, debt do, settle, pay off, pay back, catch, owe, debt roll, "
    "final roll, after the game, after the last, game ends, dragged, taken, claim, punish, "
    "matter, get rid, clear, danger, debts paid, pay debts, pay my debts, are debts, is too many, "
    "too many debts, i owe, will i lose, lose to, to debts, claimed first, gets claimed",
    "g28-score": "who wins, i win, to win, you win, worth, goal, objective, aim of, tiebreak, "
    "tie break, vp, condition, same score, object of, point of, purpose, decided, determine, "
    "count for, count towards, tally, total, level, survivors, kills count, kills score, most, "
    "same points, equal points, ether count, ether score, game is tied, the same score",
    "g28-watch": "ignore, which faction, what faction, factions, any target, smaller die",
    "g28-chapel": "reroll, which faction, what faction, factions, offensive, reroll wandering",
    "g28-infirmary": "tough, which faction, what faction, factions, defensive, better defence, "
    "best defence, smaller die, infirmary defence",
    "g28-solitary": "ignore, which faction, what faction, factions, any target, offensive",
    "g28-mortuary": "reroll, which faction, what faction, factions, defensive, better defence, "
    "best defence, reroll wandering, mortuary defence",
}

_SEE_ALSO = {
    "g28-warband": "g28-dice g28-hero g28-watch",
    "g28-board": "g28-move g28-range",
    "g28-deploy": "g28-first-turn g28-wander-off",
    "g28-first-turn": "g28-activate g28-last-return",
    "g28-activate": "g28-move g28-banish g28-wander-who",
    "g28-move": "g28-activate g28-exit",
    "g28-exit": "g28-return g28-score",
    "g28-range": "g28-closest g28-board",
    "g28-closest": "g28-range g28-watch g28-solitary",
    "g28-dice": "g28-hero g28-banish",
    "g28-hero": "g28-dice g28-collect g28-score",
    "g28-brawler": "g28-activate g28-return",
    "g28-skirmisher": "g28-move g28-exit",
    "g28-hunter": "g28-range g28-closest",
    "g28-attack-allies": "g28-defence-allies g28-wander-who",
    "g28-defence-allies": "g28-attack-allies g28-wander-blocked",
    "g28-debt-bid": "g28-banish g28-collect",
    "g28-banish": "g28-dice g28-debt-bid g28-return",
    "g28-wander-who": "g28-activate g28-wander-roll",
    "g28-wander-roll": "g28-wander-blocked g28-wander-off g28-chapel",
    "g28-wander-blocked": "g28-wander-roll g28-move",
    "g28-wander-off": "g28-return g28-wander-who",
    "g28-return": "g28-last-return g28-collect g28-brawler",
    "g28-last-return": "g28-return g28-collect",
    "g28-length": "g28-collect g28-score",
    "g28-collect": "g28-debt-bid g28-return g28-score",
    "g28-score": "g28-length g28-collect",
    "g28-watch": "g28-closest g28-collect",
    "g28-chapel": "g28-wander-roll g28-banish",
    "g28-infirmary": "g28-collect g28-banish",
    "g28-solitary": "g28-closest g28-banish",
    "g28-mortuary": "g28-wander-roll g28-banish",
}

VOCABULARY = Vocabulary(terms=_terms, synonyms=_SYNONYMS, see_also=_SEE_ALSO)
