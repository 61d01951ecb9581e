"""The glossary of Commanding Ghosts, and the words that players ask for its rules by."""

from gaolkit.ghosts.engine.options import Options
from gaolkit.kit.text import Term, Vocabulary


def _terms(options: Options) -> list[Term]:
    return [
        Term(
            "Action",
            "gh-command",
            "One order, to move or to fire. Leaders roll for how many you get.",
        ),
        Term(
            "Activation",
            "gh-twice",
            f"A figure's part in an action. It may have {options.activations} in a turn.",
            r"activat\w+",
        ),
        Term("Contested square", "gh-move", "A square that holds figures of both sides."),
        Term("Cover", "gh-cover", "Ground that lets figures save against shooting."),
        Term(
            "Falling back", "gh-fall-back", "A beaten group gives up the square.", r"fall\w* back"
        ),
        Term("Fire Power", "gh-volley", "How many dice a figure adds to a volley."),
        Term("Kill Rate", "gh-volley", "How many of a volley's hits a figure can account for."),
        Term("Kit", "gh-kit", "Optional equipment, bought with points before the battle."),
        Term("Long shot", "gh-long-shot", "The one roll that wins a hopeless fight."),
        Term(
            "Melee",
            "gh-pairing",
            "The fighting in a square that holds both sides.",
            "melees?(?! Bonus)",
        ),
        Term("Melee Bonus", "gh-fight", "What a figure adds to its die in a fight."),
        Term(
            "Pairing", "gh-pairing", "Matching every figure in a melee with an opponent.", "pairs?"
        ),
        Term(
            "Size",
            "gh-size",
            "A group's strength after a melee, in which some figures count extra.",
            "sizes?|smaller|larger?",
        ),
        Term("Wipe-out", "gh-wipe-out", "A beaten group that is now the smaller is destroyed."),
    ]


_SYNONYMS = {
    "action": "order, command point, pip, ap",
    "banner": "flag, standard, colours",
    "musician": "drummer, bugler, piper",
    "melee": "combat, fight",
    "Fire Power": "firepower, fp",
    "Kill Rate": "kr",
    "gh-board": "size, how big, same square, in a square, in one square, fit, limit, ruler, tape, "
    "inches, chess, playing area, dimensions, 8x8, stacking, measure, crowd, adjacent",
    "gh-army": "how many figures, deploy, zone, go first, who starts, first turn, scale, points, "
    "build, need to play, types, how big, army size, size of, what figures, bring, recruit, "
    "composition, must have, need a leader, at the start, starting position, rows, edge, begin, "
    "how many leaders, leaders can i, number of figures",
    "gh-command": "how many actions, how many orders, add, sum, together, more leaders, "
    "carry over, save, bank, on my turn, start of, order dice, command dice, what can, spent on, "
    "spend, use all, all my actions, my turn, turn sequence, leaders do, several leaders, "
    "multiple, extra, no leader, alternate, end my turn, every action, use every, use my actions, "
    "dice for orders, dice for actions, number of actions, second leader, another leader, "
    "2 leaders",
    "gh-move": "how far, how many squares, diagonal, disengage, leave, start a melee, into, "
    "engage, enter, behind, have to go, have to move, all move, whole square, some, "
    "when are melees, when do melees, when is melee, trigger, attack, close, through, "
    "off the board, speed, movement, spread out, merge, join, escape, split up, group split, "
    "melee fought, is the melee, merge 2, combine",
    "gh-twice": "same square, same figure, same group, again, how many times, how often, 3 times, "
    "third, more than once, move and shoot, shoot twice, move twice, then shoot, activate again, "
    "activating, repeatedly, in a row, 1 unit, 1 square, already, fresh, keep moving, fire again, "
    "with the same, the same figures, an activation, use up",
    "gh-fire": "shoot into, split fire, line of sight, through, over, friend, engaged, locked, "
    "different targets, 2 targets, see, who can i, own men, in combat, in melee, behind, "
    "obstacle, hills, several squares, different squares, facing, arc",
    "gh-volley": "how far, to hit, how many dice, how does shooting, maximum, long, away, "
    "who dies, which figures, allocate, remove, resolve, distance, max range, far, successes, "
    "shooting roll, need to roll, on the dice, rounding, fraction, kills, damage, number of hits, "
    "ranged",
    "gh-cover": "forest, trees, building, hedge, trench, protection, shelter, armour, "
    "saving throw, hills, houses, behind, dug in, directional, light, heavy, place, lay out",
    "gh-pairing": "who fights, pair up, match up, assign, allocate, distribute, extra, uneven, "
    "line up, line them, match them, sort, organise, arrange, more figures, outnumber, all on, "
    "gang, whom, leftover, odd, pile, onto 1, all my spare, spare men, everyone on",
    "gh-fight": "how does melee, how does combat, resolve, 1 on 1, close combat, opposed, "
    "who wins, add to, roll in, melee roll, melee dice, same total, individual, single combat, "
    "kill in melee, what dice",
    "gh-outnumbered": "2 on 1, 3 on 1, against 1, 2 against, 3 against, versus, vs, outnumbering, "
    "overwhelm, alone, support, numbers, more men, each man, each get, roll each, extra, lone, "
    "single, 1 man, all die, kill them all, many, mob, 2v1, 3v1, having more, bonus for",
    "gh-long-shot": "hopeless, underdog, chance, always, automatic, miracle, too high, huge, "
    "t win, cannot win, beat a, ever, never, no chance, no way, outclassed, outmatched, weak, "
    "stronger, difference, gap, upset, elite, auto, guaranteed, 6 against 1, 6 against, 6 vs 1, "
    "against a 1",
    "gh-loser": "who wins, who lost, same number, both sides, after, stalemate, tell who, decide, "
    "determine, winner of, won the, equal, same casualties, draw, neither, count, "
    "equal casualties, equal losses, melee was a, melee is a, drawn melee, melee won, won on",
    "gh-wipe-out": "lose a melee, losing side, fewer, overrun, break, whole, rest, after losing, "
    "i lost, lose the melee, lose combat, loser, all die, survivors, eliminated, wiped, massacre, "
    "entire, to the loser, the loser of, whole stack, whole group, my whole",
    "gh-fall-back": "lose a melee, losing side, where, direction, flee, pushed, after losing, "
    "i lost, lose the melee, lose combat, loser, still outnumber, still bigger, still have more, "
    "give ground, no room, edge, t retreat, to the loser, the loser of, i retreat, do i retreat, "
    "retreat into, with friends",
    "gh-size": "worth, count as, how much, what do banners, what do musicians, strength, value, "
    "dead leader, standard bearer, banner do, banners for, musician do, point of, good for, "
    "bigger, compare, count, triple, leader dies, leader is killed, penalty, leader worth, "
    "a leader worth",
    "gh-victory": "game end, game last, game over, battle end, how many turns, how many rounds, "
    "how long, i win, to win, all my leaders, last leader, objective, goal, condition, "
    "battle over, battle last, is over, win the game, win the battle, object of, aim of, purpose, "
    "decided, turn limit, both leaders, no leaders, leaders are dead, leaders die, tiebreak, "
    "points, number of turns, many turns, all his leaders, all the leaders, every leader, "
    "kill all his",
}

_SEE_ALSO = {
    "gh-board": "gh-move gh-cover",
    "gh-army": "gh-command gh-size gh-victory",
    "gh-command": "gh-move gh-fire gh-twice",
    "gh-move": "gh-twice gh-pairing",
    "gh-twice": "gh-command gh-move gh-fire",
    "gh-fire": "gh-volley gh-cover gh-twice",
    "gh-volley": "gh-fire gh-cover",
    "gh-cover": "gh-volley gh-fire",
    "gh-pairing": "gh-fight gh-outnumbered",
    "gh-fight": "gh-outnumbered gh-long-shot gh-loser",
    "gh-outnumbered": "gh-pairing gh-long-shot",
    "gh-long-shot": "gh-fight gh-outnumbered",
    "gh-loser": "gh-wipe-out gh-fall-back",
    "gh-wipe-out": "gh-loser gh-size gh-fall-back",
    "gh-fall-back": "gh-loser gh-size gh-wipe-out",
    "gh-size": "gh-wipe-out gh-fall-back gh-victory",
    "gh-victory": "gh-size gh-command",
}

VOCABULARY = Vocabulary(terms=_terms, synonyms=_SYNONYMS, see_also=_SEE_ALSO)
