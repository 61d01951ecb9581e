"""The glossary of the Nomad Gods variant, and the words that players ask for its rules by."""

from gaolkit.kit.text import Term, Vocabulary, listed
from gaolkit.nomad.engine.options import Options
from gaolkit.nomad.engine.tables import DISRUPT_SHARE, STRUCTURES


def _terms(_options: Options) -> list[Term]:
    return [
        Term("Casualty points", "ng-points", "What a combat gives the selecting player to spend."),
        Term("CF", "ng-costs", "A unit's combat factor, which sets its costs."),
        Term(
            "Disrupt",
            "ng-costs",
            f"The cheapest result, at {DISRUPT_SHARE} of a unit's factor. "
            "It limits where the unit may stop.",
            r"disrupt\w*",
        ),
        Term(
            "MF",
            "ng-carry",
            "A unit's movement factor. "
            "A unit with MF below 0 can be made to retreat like any other. "
            "If it is not, its owner may send it along with a retreated unit that could carry it.",
        ),
        Term("MgF", "ng-costs", "A unit's magic factor, which sets its costs in spirit magic."),
        Term(
            "Refusal",
            "ng-decline",
            "An owner's right to turn down a retreat for certain units.",
            r"refus\w+",
        ),
        Term(
            "Retreat",
            "ng-retreat",
            "The selecting player pushes a unit into the next hex.",
            r"retreat\w*",
        ),
        Term("Selecting player", "ng-select", "Whoever spends the casualty points."),
        Term("Stacking limit", "ng-stacking", "The most units that one hex may hold."),
        Term("Structure", "ng-terrain", f"A {listed(STRUCTURES, 'or')}."),
        Term("Trapped", "ng-no-path", "Chosen to retreat, with nowhere to go."),
    ]


_SYNONYMS = {
    "structure": "fort, fortress, building, town, castle, stockade, temple, city",
    "retreat": "push, rout, drive back, force back, shove",
    "disrupt": "disorder, shaken, stun, flip, pin",
    "CF": "combat factor, strength",
    "spirit": "magic, spell",
    "ng-points": "how many points, how many casualty, calculate, work out, come from, determine, "
    "crt, damage, generate, number of, get points, combat results, attack strength, odds, "
    "base game, results table",
    "ng-select": "who chooses, allocate, assign, left over, all my points, all the points, "
    "same unit, both, options, carry over, save, buy, choose casualties, which units, what can, "
    "spend all, spend every, have to spend, must i spend, wasted, multiple, twice, mix, "
    "distribute, attacker or defender, losses, own losses, his own losses",
    "ng-costs": "how much, how many points, round up, round down, cheap, expensive, odd, cheaper, "
    "cheapest, dearer, cost to, cost of, take to, points to, need to, formula, fraction, percent, "
    "together, total",
    "ng-terrain": "cover, woods, swamp, bonus, multiply, affect, defender, hills, mountains, "
    "marsh, walls, fortified, harder, more expensive, cost more, increase, whole number, "
    "before or after, both apply, terrain count, against spirit, against magic",
    "ng-spirit": "ghost, cause, force, magic combat, magic attack, results, allowed in, "
    "different, shaman, priest, sorcery",
    "ng-retreat": "how far, how many hexes, who moves, where, which hex, which way, "
    "different hexes, together, swamp, who chooses, defender choose, attacker choose, "
    "defender or, owner or, distance, scatter, break up, send, into the marsh, no movement, "
    "owner move, defender move, attacker move",
    "ng-no-path": "t retreat, cannot retreat, cant retreat, unable, no room, no legal, edge, "
    "off the map, impassable, zoc, enemy hex, sea, river, only room, only some, not all, "
    "not enough room, which die, who dies, blocked, all the, water, cliff, stuck, enemy occupied, "
    "can not",
    "ng-decline": "have to retreat, stand firm, stand ground, hold ground, immune, stay, "
    "which units, who can refuse, forced, safe from, exempt, opt out, forced to, made to, "
    "stacked with, with a hero, protect, inside, garrison, voluntary, optional, their ground, "
    "ignore a retreat, who can, allowed to refuse",
    "ng-order": "points back, get back, reassign, reallocate, respend, change, declare, when, "
    "first, before, lost, my points, wasted, lose the points, change my, after he, after the, "
    "in what order, what order, sequence, see, reveal, simultaneous, spend again, when do i, "
    "when does the, when to refuse",
    "ng-carry": "herd, wagon, immobile, bring, take along, drag, left behind, minus, treasure, "
    "with them, escort, carried, animals, cattle, supplies, slow, t move, cannot move, "
    "can not move, abandon, along, follow, negative, less than 0",
    "ng-disrupted-move": "disrupted unit move, end, away, restriction, effect, enemy, near, "
    "what does disrupt, disrupted mean, disrupted do, disrupted units, finish, stop, next to, "
    "must move, inactive, 6 3",
    "ng-stacking": "how many units, exceed, too many, crowded, overstacking, full hex, already, "
    "friendly hex, with friends, maximum, capacity, apply, over the limit",
    "ng-before-combat": "before combat, before the, pre combat, prior, avoid, early, "
    "before the fight, before battle, before melee, before an attack, before being, ahead of, "
    "pre battle",
}

_SEE_ALSO = {
    "ng-points": "ng-select ng-costs",
    "ng-select": "ng-costs ng-order",
    "ng-costs": "ng-terrain ng-spirit",
    "ng-terrain": "ng-costs ng-decline",
    "ng-spirit": "ng-costs ng-terrain",
    "ng-retreat": "ng-no-path ng-decline ng-stacking",
    "ng-no-path": "ng-retreat ng-stacking",
    "ng-decline": "ng-order ng-before-combat",
    "ng-order": "ng-decline ng-select",
    "ng-carry": "ng-retreat ng-stacking",
    "ng-disrupted-move": "ng-select ng-costs",
    "ng-stacking": "ng-no-path ng-carry",
    "ng-before-combat": "ng-decline ng-order",
}

VOCABULARY = Vocabulary(terms=_terms, synonyms=_SYNONYMS, see_also=_SEE_ALSO)
