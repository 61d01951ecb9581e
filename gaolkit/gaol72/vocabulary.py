"""Gaol72's glossary, and the words that players ask for its rules by."""

from gaolkit.core.vocabulary import Term, Vocabulary
from gaolkit.core.words import counted
from gaolkit.gaol72.options import Options


def _terms(options: Options) -> list[Term]:
    return [
        Term("Activation", "g72-activate", "All that one mini does in a round.", r"activat\w+"),
        Term(
            "Attack",
            "g72-stats",
            "A mini's range, and also the number that it must beat to hit.",
            "(?-i:Attack)",
        ),
        Term(
            "Brutal hit",
            "g72-brutal",
            "A death so bad that the victim's allies may run away.",
            "brutal",
        ),
        Term("Critical", "g72-critical", "A hit that allows no save."),
        Term(
            "Objective",
            "g72-end",
            "A square that you want to hold when the game ends, "
            f"after {counted(options.rounds, 'round')}.",
        ),
        Term("Obstruction", "g72-terrain", "A square that cannot be entered."),
        Term("Parry", "g72-parry", "A save so good that it hits an adjacent attacker back."),
        Term(
            "Roll-off", "g72-deploy", "Each player rolls a die, and the higher wins.", "roll[ -]off"
        ),
        Term("Save", "g72-save", "The roll that a mini makes to survive a hit."),
        Term(
            "Speed",
            "g72-speed-steps",
            "How early a mini acts, and also the number that it must beat to save.",
        ),
    ]


_SYNONYMS = {
    "obstruction": "obstacle, wall, rock, building, impassable, terrain, ruin",
    "objective": "flag, marker, goal, control point",
    "slain": "kill, die, wound",
    "attack": "shoot, fight",
    "Speed": "fast, slow, quick",
    "parry": "riposte, counterattack, counter attack, hit back, strike back, fight back, deflect",
    "g72-stats": "how many minis, how many models, how many figures, how many units, stats, stat, "
    "points, create, make, maximum, minimum, highest, legal, trade off, downside",
    "g72-terrain": "size, how big, how large, how many objectives, how many obstructions, "
    "generate, place, where do, put, terrain, same square",
    "g72-deploy": "zone, deploy first, place first, put, near, close, anywhere",
    "g72-deploy-on-terrain": "start on, deploy on, set up on, begin on, place on, on top, "
    "directly, inside",
    "g72-speed-steps": "go first, acts first, moves first, activates first, activation order, "
    "what order, who starts, delay, wait, hold, phase, how many times, before",
    "g72-tied-speed": "same speed, equal speed, both, simultaneous",
    "g72-activate": "move after, attack after, move and attack, move and shoot, then move, "
    "then attack, attack twice, shoot twice, move twice, how many actions, on its turn, "
    "on my turn, have to, double move, sprint, charge, options",
    "g72-move": "how far, how many squares, move through, jump, climb, over, far, edge, leave, "
    "disengage, squeeze, share, onto",
    "g72-range": "how far, far, away, line of sight, see, through, nearest, which enemy, "
    "any enemy, block",
    "g72-hit": "to hit, i hit, need to roll, target number, succeed, how do attacks, "
    "how does combat, equal, chance, accurate",
    "g72-critical": "natural 6, 6 to hit, instant, automatic, auto, outright, unsaveable",
    "g72-save": "survive, get hit, is hit, fail, avoid, dodge, block, health, hit points, damage, "
    "tough",
    "g72-parry": "6 to save, 6 on, attacker dead, kill the attacker, defender, retaliate",
    "g72-brutal": "1 to save, 1 on, run away, break, test, check, fumble, scared, fear, nerve, "
    "leadership, come back",
    "g72-end": "game end, game last, game over, how many rounds, how many turns, how long, "
    "who wins, i win, to win, capture, claim, contest, wipe out, tabled, all, tiebreak, "
    "tiebreaker, points, condition",
}

_SEE_ALSO = {
    "g72-stats": "g72-range g72-hit g72-save",
    "g72-terrain": "g72-move g72-end",
    "g72-deploy": "g72-deploy-on-terrain g72-terrain",
    "g72-deploy-on-terrain": "g72-deploy g72-move",
    "g72-speed-steps": "g72-tied-speed g72-activate",
    "g72-tied-speed": "g72-speed-steps g72-activate",
    "g72-activate": "g72-move g72-range g72-hit",
    "g72-move": "g72-activate g72-terrain",
    "g72-range": "g72-stats g72-hit",
    "g72-hit": "g72-critical g72-save",
    "g72-critical": "g72-hit g72-save",
    "g72-save": "g72-parry g72-brutal g72-critical",
    "g72-parry": "g72-save g72-brutal",
    "g72-brutal": "g72-save g72-critical",
    "g72-end": "g72-terrain g72-deploy-on-terrain",
}

VOCABULARY = Vocabulary(terms=_terms, synonyms=_SYNONYMS, see_also=_SEE_ALSO)
