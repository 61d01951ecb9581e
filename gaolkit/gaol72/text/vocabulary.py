"""Gaol72's glossary, and the words that players ask for its rules by."""

from gaolkit.gaol72.engine.options import Options
from gaolkit.kit.text import Term, Vocabulary, counted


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
    "g72-stats": "how many minis, stats, points, create, make, maximum, minimum, highest, legal, "
    "trade off, downside, numbers mean, 2 numbers, attack mean, speed mean, attack stat, "
    "speed stat, character, design, assign, budget, cost, all the same, identical, everyone, "
    "team size, lowest, allowed, number of minis, need to play, high attack, low attack, "
    "high speed, low speed, speed be, attack be, be the same, minis be",
    "g72-terrain": "size, how big, how many objectives, how many obstructions, generate, place, "
    "where do, put, terrain, how much, lay out, layout, randomly, positions, roll for, 6x6, "
    "dimensions, overlap, rolled the same, how many walls, how many flags, number of objectives, "
    "board size, number of squares, rolled on the",
    "g72-deploy": "zone, deploy first, put, near, close, anywhere, alternate, take turns, "
    "no legal, nowhere, at the start, starting position, restriction, own side, half",
    "g72-deploy-on-terrain": "start on, deploy on, set up on, on top, directly, inside, "
    "get back on, start in, deploy in, deploy onto",
    "g72-speed-steps": "go first, acts first, moves first, activates first, activation order, "
    "what order, who starts, delay, wait, hold, phase, how many times, before, turn order, "
    "round structure, all my, his, then he, take turns, alternate, fastest, slowest, first, next, "
    "when does, when do, early, already, yet, per round, each round, countdown, round work, "
    "a round work, in a round, we take turns",
    "g72-tied-speed": "same speed, equal speed, both, simultaneous, both have, both speed, "
    "equally, share, matching, alternate, more minis, every round, each round",
    "g72-activate": "move after, attack after, move and attack, move and shoot, then move, "
    "then attack, attack twice, shoot twice, move twice, how many actions, on its turn, "
    "on my turn, have to, double move, sprint, charge, options, 2 attacks, 2 moves, its go, "
    "my go, what can, do on, do in, instead, nothing, hit and run, both, stay, must i, "
    "move again, shoot then, make 2 attacks, stand still, stay put, do nothing",
    "g72-move": "how far, how many squares, move through, jump, climb, over, far, edge, leave, "
    "disengage, squeeze, share, onto, sideways, backwards, direction, move further, move faster, "
    "move more, does speed, through, between, swap, walk away, off the board, engaged, "
    "the same square, on the same, share a square, 2 minis be",
    "g72-range": "how far, far, away, line of sight, see, through, nearest, which enemy, "
    "any enemy, block, hide, behind, distant, maximum range, closest, choose, who can i, "
    "squares away, ranged, melee, across, the nearest, attack the nearest, have to target",
    "g72-hit": "to hit, i hit, need to roll, target number, succeed, how do attacks, "
    "how does combat, equal, chance, accurate, roll to attack, miss, exactly, equal to, "
    "higher or, roll over, roll under, roll high, easier, harder, make an attack, what roll, "
    "rolled a 2, rolled a 3, rolled a 4, rolled a 5",
    "g72-critical": "natural 6, 6 to hit, instant, automatic, auto, outright, unsaveable, "
    "roll a 6, without a save, no save, ignore, bypass, 1 shot",
    "g72-save": "survive, get hit, is hit, fail, avoid, dodge, block, health, hit points, damage, "
    "tough, got hit, been hit, being hit, after a hit, was hit, i'm hit, defend, defence, "
    "tougher, wounds, hp, stay alive, roll to save, what number",
    "g72-parry": "6 to save, 6 on, attacker dead, kill the attacker, defender, retaliate, "
    "own attack, my own, attacker die, attacker get, backfire, back and forth, each other, "
    "forever, loop, again, roll a 6, at range, reflect, my own attack, from my own",
    "g72-brutal": "1 to save, 1 on, run away, break, test, check, fumble, scared, fear, nerve, "
    "leadership, come back, roll a 1, critical fail, fail badly, ran, desert, coward, nearby, "
    "chain, cascade, set off, whole team, rest of, friend dies, gory, minis rout, fleeing minis",
    "g72-end": "game end, game last, game over, how many rounds, how many turns, how long, "
    "who wins, i win, to win, capture, claim, contest, wipe out, tabled, all, tiebreak, points, "
    "condition, object of, aim of, point of, goal, purpose, decided, stand on, stay on, walk off, "
    "keep, held, take an objective, kills count, kills score, no minis left, everyone, early, "
    "turn limit, level, same number, same number of, equal objectives",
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
