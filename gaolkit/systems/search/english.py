"""What the search knows of English, and of wargamers' English, whatever the game."""

from gaolkit.core.text.words import spelt

_STOP_WORDS = """
a about actually am an and any anybody anyone anything are aren as at be been being but by can
cannot cant could d did didn do does doesn doing don dont doesnt else ever exactly for from get gets
getting got had happen happened happens has have he her here him his how i if im in into is isn it
its just let ll m may me mean means might mine my need needs of okay on or our please really rule
rules s shall she should so some somebody someone something t than that the their them then there
these they thing things this those to us use used using ve was we were what whats when where whether
which while who whom whose why will with work works would you your yours allowed possible able
want wants wanted now having right also too very well like know tell explain question supposed ok
say says said actual basically currently either even yes sure thanks
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
VAGUE_WORDS = ("game",)
"""Words that few rules use, but that a question about any rule may."""

_IRREGULAR = """
sixes:6 ones:1 zero:0 single:1 armor:armour defense:defence gone:go went:go goes:go lost:lose
won:win shot:shoot shots:shoot fought:fight fled:flee ran:run paid:pay held:hold chosen:choose
chose:choose choice:choose slain:slay dies:dead died:dead dying:dead death:dead deaths:dead
tied:tie ties:tie took:take taken:take made:make stood:stand fell:fall fallen:fall spent:spend
came:come brought:bring bought:buy beaten:beat men:man movement:move moved:move heroes:hero
superheroes:superhero higher:high highest:high lower:low lowest:low larger:large largest:large
bigger:big biggest:big smaller:small smallest:small nearer:nearest closer:closest faster:fast
fastest:fast slower:slow slowest:slow further:far farther:far diagonally:diagonal friendly:friend
wanderer:wander wanderers:wander winner:win loser:lose deployment:deploy carrier:carry fire:shoot
fires:shoot fired:shoot firing:shoot shooter:shoot shooters:shoot refusal:refuse
"""
SAME_AS = {spelt(number): str(number) for number in range(1, 13)} | {
    form: word for form, _, word in (pair.partition(":") for pair in _IRREGULAR.split())
}
"""Words that are read as another before they are stemmed."""

ALIKE = (
    "figure, model, mini, miniature, unit, fighter, piece, guy, man, dude, soldier, troop, counter",
    "warband, army, force, team, squad, crew, roster, party",
    "kill, slay, dead, destroy, eliminate, casualty, remove, take out, knock out",
    "enemy, opponent, foe, opposing, hostile",
    "ally, friend, teammate, buddy, comrade, mate, my own",
    "adjacent, next to, beside, neighbour, neighbor, touching, base contact, base to base",
    "square, space, cell, tile, hex, spot",
    "board, table, map, battlefield, grid, field, mat",
    "edge, border, rim, off the board, off the table, off the map",
    "move, walk, step, advance, travel",
    "attack, strike, swing",
    "melee, close combat, hand to hand, assault, brawl",
    "shoot, ranged, missile, gun, bow, arrow, snipe",
    "range, reach, distance, how far",
    "line of sight, los, visibility, sight, shoot through, shoot over, shoot past, behind",
    "block, obstruct, in the way, obstacle",
    "flee, rout, run away, run off, panic, morale, flight, bottle",
    "retreat, fall back, withdraw, pull back, push back",
    "save, armour, saving throw",
    "defence, defend, protect",
    "tie, draw, equal, same number, same score, same total, same result, roll the same, level",
    "bonus, modifier, buff, boost, plus, advantage, benefit",
    "roll, throw",
    "die, dice",
    "again, reroll, re roll",
    "win, victory, victorious",
    "end, finish, game over",
    "last, final",
    "start, begin, go first, initiative",
    "deploy, set up, setup, place, placement, set down",
    "choose, pick, select, decide",
    "nearest, closest",
    "cost, price, pay, spend",
    "refuse, decline, ignore, resist, say no, reject",
    "skip, pass, do nothing, forfeit",
    "stay, remain, stand still, stationary, stay put, not move, without moving",
    "twice, 2 times, double, second time",
    "limit, maximum, max, cap, at most",
    "large, big",
    "leader, commander, officer, general, captain, boss, warlord",
    "terrain, scenery, ground",
    "trapped, surrounded, boxed in, cornered, nowhere, cut off, encircled, hemmed in",
    "occupied, taken, full",
    "leave, exit",
    "wrong, mistake",
    "left over, leftover, unused, spare, unspent, remaining, excess",
    "split, divide, separate, different",
    "critical, crit",
    "stats, profile, values, statline, characteristics, attributes",
)
"""Words that stand for each other at a table. A game adds its own in its `Vocabulary`."""

ASKS_FOR_A_VARIANT = (
    r"\b(house ?rul|variant|homebrew|tweak|seems? to|too (strong|weak|good)|(shorter|longer) game"
    r"|we (change|want|make|give|allow|let|forbid|drop|prefer|play with|play on|use)|our \w+ is)"
)
"""A regular expression, in what Python and JavaScript have in common."""
