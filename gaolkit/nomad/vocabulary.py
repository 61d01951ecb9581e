"""The glossary of the Nomad Gods variant, and the words that players ask for its rules by."""

from gaolkit.core.vocabulary import Term, Vocabulary
from gaolkit.core.words import listed
from gaolkit.nomad.options import Options
from gaolkit.nomad.tables import DISRUPT_SHARE, STRUCTURES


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
    "spirit": "magic, magical, spell",
    "ng-points": "how many points, how many casualty, calculate, work out, come from, determine, "
    "crt, damage, generate",
    "ng-select": "who chooses, who picks, who decides, allocate, assign, left over, "
    "all my points, all the points, same unit, both, options, carry over, save, buy",
    "ng-costs": "how much, how many points, round up, round down, cheap, expensive, odd",
    "ng-terrain": "cover, woods, swamp, bonus, multiply, affect, defender",
    "ng-spirit": "ghost, cause, force",
    "ng-retreat": "how far, how many hexes, who moves, where, which hex, which way, "
    "different hexes, together, swamp",
    "ng-no-path": "t retreat, cannot retreat, cant retreat, unable, no room, no legal, edge, "
    "off the map, impassable, zoc, enemy hex, sea, river",
    "ng-decline": "have to retreat, stand firm, stand ground, hold ground, immune, stay, "
    "which units, who can refuse, forced",
    "ng-order": "points back, get back, reassign, reallocate, respend, change, declare, when, "
    "first, before, lost",
    "ng-carry": "herd, wagon, immobile, bring, take along, drag, left behind, minus, treasure, "
    "with them",
    "ng-disrupted-move": "disrupted unit move, disrupted units move, end, away, restriction, "
    "effect, enemy, near",
    "ng-stacking": "how many units, exceed, too many, crowded, overstacking, overstacked",
    "ng-before-combat": "before combat, before the, pre combat, prior, avoid, early",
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
