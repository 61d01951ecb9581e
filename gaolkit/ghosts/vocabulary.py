"""The glossary of Commanding Ghosts, and the words that players ask for its rules by."""

from gaolkit.core.vocabulary import Term, Vocabulary
from gaolkit.ghosts.options import Options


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
    "gh-board": "size, how big, how large, same square, in a square, in one square, fit, limit, "
    "ruler, tape, inches",
    "gh-army": "how many figures, how many models, deploy, zone, go first, who starts, "
    "first turn, scale, points, build, need to play, types",
    "gh-command": "how many actions, how many orders, add, sum, together, more leaders, "
    "carry over, save, bank, on my turn, start of",
    "gh-move": "how far, how many squares, diagonal, disengage, leave, start a melee, into, "
    "engage, enter, behind",
    "gh-twice": "same square, same figure, same unit, same group, again, how many times, "
    "how often, 3 times, third, more than once, move and shoot, shoot twice, move twice, "
    "then shoot",
    "gh-fire": "shoot into, split fire, line of sight, through, over, friend, engaged, locked, "
    "different targets, 2 targets, see",
    "gh-volley": "how far, to hit, how many dice, how does shooting, maximum, long, away, "
    "who dies, which figures, allocate, remove, resolve",
    "gh-cover": "forest, trees, building, hedge, trench, protection, shelter, armour",
    "gh-pairing": "who fights, pair up, match up, assign, allocate, distribute, extra, uneven, "
    "line up",
    "gh-fight": "how does melee, how does combat, resolve, 1 on 1, close combat, opposed, who wins",
    "gh-outnumbered": "2 on 1, 3 on 1, against 1, 2 against, 3 against, versus, vs, outnumbering, "
    "overwhelm, alone, support, numbers",
    "gh-long-shot": "hopeless, underdog, chance, always, automatic, miracle, too high, huge, "
    "t win, cannot win",
    "gh-loser": "who wins, who won, who lost, who loses, same number, both sides, after, stalemate",
    "gh-wipe-out": "lose a melee, losing side, fewer, overrun, break, whole, rest",
    "gh-fall-back": "lose a melee, losing side, where, direction, flee, pushed",
    "gh-size": "worth, count as, how much, what do banners, what do musicians, strength, value, "
    "dead leader",
    "gh-victory": "game end, game last, game over, battle end, how many turns, how many rounds, "
    "how long, i win, to win, all my leaders, last leader, objective, goal, condition",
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
