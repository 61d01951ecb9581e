"""The variant's rules in our words. They are written for the options `o`."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from gaolkit.kit.text import Chapters, Rule, Rulebook, elsewhere, house, listed, reading
from gaolkit.nomad.engine import tables
from gaolkit.nomad.engine.amounts import mixed
from gaolkit.nomad.engine.options import PRINTED, Options

_RETREAT, _DISRUPT = mixed(tables.RETREAT_SHARE), mixed(tables.DISRUPT_SHARE)
_SHARES = listed((mixed(s) if s < 1 else "all" for s in tables.POINTS_SHARES.values()), "or")


def _giving(multiplier: Fraction, ground: Mapping[str, Fraction]) -> str:
    kinds = (kind for kind in ground if ground[kind] == multiplier and kind != tables.DEVILS_MARSH)
    return listed(kinds, "or")


_TERRAINS = {str(kind): each for kind, each in tables.TERRAINS.items()}
_STRUCTURES = {str(kind): each for kind, each in tables.STRUCTURES.items()}
_GROUND = "; ".join(
    f"×{mixed(each)} in {_giving(each, _TERRAINS)}, or inside a {_giving(each, _STRUCTURES)}"
    for each in sorted(set(_STRUCTURES.values()))
)


def _casualties(o: Options) -> Iterator[Rule]:
    fraction, rounding = "stays exact", ""
    if o.fractions != "exact":
        fraction, rounding = f"is rounded {o.fractions}", f", and round it {o.fractions},"
    yield Rule(
        "ng-points",
        "Casualty points",
        "",
        reading(
            "Work out a combat's casualty points just as the base game tells you to. The "
            "variant changes only what they buy.",
            "The author prices the results, and never says where the points come from.",
        )
        + elsewhere(
            f"In Dragon Pass a D{tables.POINTS_DIE} gives {_SHARES} of the attack's total "
            "factor, rounded down. We could not confirm that Nomad Gods does the same, so you "
            "can always type your points in.",
            "From an unofficial Dragon Pass player aid. The last two shares are worked out "
            "from its table.",
        ),
        "Get the points from the base game.",
        "losses attack roll die total table results",
        disputed=True,
    )
    yield Rule(
        "ng-select",
        "Selecting casualties",
        "In melee and in spirit magic, the selecting player spends the points on units of the "
        "stack. Each can be eliminated, retreated or disrupted.",
        reading("A unit takes one result at most.", "The author offers the three as alternatives.")
        + house(
            "Make any selection that the points cover. Points left over are lost.",
            "The author does not say that you must spend all that you can.",
        ),
        "Eliminate, retreat or disrupt: one result a unit. Spare points are lost.",
        "choose spend kill losses mêlée",
    )
    yield Rule(
        "ng-costs",
        "What each result costs",
        "Eliminating a unit costs its combat factor (CF), or in spirit magic its magic factor "
        f"(MgF). Retreating it costs {_RETREAT} of that, and disrupting it {_DISRUPT}. Round both "
        "up, for each unit by itself.",
        summary=f"Eliminate: CF or MgF. Retreat: {_RETREAT}. Disrupt: {_DISRUPT}. "
        "Round up, unit by unit.",
        keywords="price table half three quarters rounding",
    )
    yield Rule(
        "ng-terrain",
        "Terrain and fortification",
        "Where terrain or fortification applies, modify a unit's CF first, and take its costs "
        "from the modified figure.",
        elsewhere(
            f"CF is {_GROUND}. Spirit magic ignores the ground.",
            "From a page on Dragon Pass at doves.demon.co.uk.",
        )
        + house(
            f"A CF that comes to a fraction {fraction}. We count the Devil's Marsh as marsh. "
            "Where terrain and a structure both apply, give the multiplier yourself.",
            "The author leaves all this to the base game, and we do not know how it combines "
            "two multipliers.",
        ),
        f"Modify CF for the ground{rounding} before taking costs. Never in spirit magic.",
        "forest hill mountain fortress town double multiplier defence fraction",
        disputed=True,
    )
    yield Rule(
        "ng-spirit",
        "Spirit magic",
        "Spirit combat can eliminate or disrupt a unit, but can never make it retreat.",
        summary="No retreats in spirit combat.",
        keywords="mgf magic factor shaman",
    )


def _retreats() -> Iterator[Rule]:
    yield Rule(
        "ng-retreat",
        "Retreating",
        "The attacker moves each retreating unit one hex.",
        reading(
            "“The attacker” is the selecting player, who may send the units different ways. "
            "Any unit can be made to retreat, whatever its MF.",
            "The variant exists so that the side doing the damage can push its enemy into the "
            "Devil's Marsh. The author neither keeps a stack together nor excepts any unit.",
        ),
        "The selecting player moves each unit one hex, and may split the stack.",
        "push back devil's marsh direction split",
    )
    yield Rule(
        "ng-no-path",
        "No way out",
        "A retreating unit that has nowhere legal to go is destroyed. If that befalls only some "
        "of them, their owner picks which.",
        reading("As many retreat as can.", "The author destroys only the units that have no path.")
        + house(
            "No unit retreats off the map, into a hex that the enemy holds, or into one that "
            "you have marked as barred.",
            "Legal paths are set by 7.10.5 of the base game. Bar whatever else it forbids.",
        ),
        "With no legal hex, a unit is destroyed. The owner picks who is lost.",
        "trapped surrounded blocked path zone of control",
    )
    yield Rule(
        "ng-decline",
        "Refusing to retreat",
        "The owner may refuse a retreat for a hero, a superhero, any unit stacked with a "
        "superhero, and any unit in a structure.",
        reading(
            "A hero covers only itself. A superhero covers its whole stack, even if the same "
            "selection eliminates it.",
            "The author extends the right to a superhero's companions alone, and all the "
            "results are announced together.",
        ),
        "Heroes, superheroes, a superhero's stack and units in a structure may refuse.",
        "decline stand hold fortress",
    )
    yield Rule(
        "ng-order",
        "Announce, then refuse",
        "The selecting player first announces the result for every unit. Only then does the "
        "owner answer for those that may refuse. A unit that accepts is retreated, and nothing "
        "happens to one that refuses.",
        reading(
            "Points spent on a refused retreat are not given back.",
            "The selection is closed before anybody refuses.",
        ),
        "Announce everything first. A refused retreat wastes its points.",
        "sequence timing refund waste",
    )
    yield Rule(
        "ng-carry",
        "Carrying the baggage",
        "After the retreats, look in the stack for units with a movement factor (MF) below 0. If "
        "a retreated unit could have carried one in normal movement, the owner may send it along.",
        reading(
            "The carrier must have survived its retreat, and stacking limits still hold.",
            "A destroyed unit goes nowhere, and the author lets no retreat overfill a hex.",
        ),
        "The owner may send units with MF below 0 after a retreated carrier.",
        "negative movement transport accompany",
    )


def _amendments(o: Options) -> Iterator[Rule]:
    limit, room = "You set the limit", ""
    if o.stacking_limit:
        limit = f"The limit is {o.stacking_limit} to a hex"
        room = f", which holds {o.stacking_limit}"
    yield Rule(
        "ng-disrupted-move",
        "Where a disrupted unit stops",
        "This amends 6.3. When a disrupted unit is outside a structure and can reach a hex with "
        "no inactive unit next to it, it has to finish its move in a hex like that.",
        house(
            "You say which units are inactive. We take them to be those of the side that is "
            "not moving.",
            "The author uses the word without defining it.",
        ),
        "Outside a structure, a disrupted unit must stop clear of inactive units if it can.",
        "movement adjacent withdraw",
    )
    yield Rule(
        "ng-stacking",
        "Stacking limits",
        "This amends 7.10.5.3. No unit may be retreated into a hex if that would break a "
        "stacking limit.",
        house(
            f"{limit}, and every unit counts as one.",
            "The limits belong to the base game. If yours counts some units differently, "
            "adjust the number of friends in the hex, or bar it.",
        ),
        f"No retreat may overfill a hex{room}.",
        "full room overstack",
    )
    yield Rule(
        "ng-before-combat",
        "Retreat before combat",
        "This amends 7.10.5.5. Nothing retreats a hero, a superhero or a unit stacked with a "
        "superhero before combat. A combat result can retreat them, but only if their owner "
        "accepts it.",
        summary="Heroes, superheroes and a superhero's stack are never retreated before combat.",
        keywords="withdraw evade",
    )


def _chapters(o: Options) -> Chapters:
    return {
        "casualties": _casualties(o),
        "casualties#retreats": _retreats(),
        "casualties#amendments": _amendments(o),
    }


RULES = Rulebook("nomad", _chapters, PRINTED)
