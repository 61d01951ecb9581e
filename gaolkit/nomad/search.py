"""The planner's search: a knapsack, taken one unit at a time from the highest CF down.

In that order the owner's best reply needs no search of its own. The first units to retreat are
the ones that get the room, and any more are trapped.
"""

from bisect import bisect_left
from collections import defaultdict
from fractions import Fraction
from math import lcm
from typing import NamedTuple, TypeAlias

from gaolkit.nomad.combat import Combat
from gaolkit.nomad.ground import WAYS
from gaolkit.nomad.prices import Result
from gaolkit.nomad.tables import LARGEST_FACTOR, LARGEST_STACK

Selection: TypeAlias = tuple[Result | None, ...]

MOST_WORK = 12_000_000
"""How many partial selections one search may weigh."""

_CODES = (None, Result.ELIMINATE, Result.DISRUPT, Result.RETREAT)  # a tie goes to the earlier
_OUTWEIGHS = LARGEST_FACTOR * LARGEST_STACK + 1  # more than any one total can be
_MERITS = 1 << (_OUTWEIGHS**2).bit_length()


class Question(NamedTuple):
    """Selections are always kept apart by how many units they retreat. Within that:"""

    apart_by_disrupted: bool = False
    disrupted_first: bool = False
    """Whether one more unit disrupted outweighs any CF destroyed, instead of the reverse."""
    clearing: bool = False
    """Whether every unit has to leave the hex."""


def search(combat: Combat, points: int, question: Question) -> list[Selection] | None:
    """The best selection of each kind that the question keeps apart, at its lowest cost.

    It gives None once it has done `MOST_WORK`.
    """
    units = combat.units
    room = sum(map(combat.room, WAYS))
    scale = lcm(*(Fraction(prices.eliminate).denominator for prices in combat.prices))
    per_cf, per_disrupted = (1, _OUTWEIGHS) if question.disrupted_first else (_OUTWEIGHS, 1)

    # A partial selection is one integer. From the top it holds its cost, how far it falls short
    # of the greatest merit, and two bits a unit. Extending it is then one addition, and plain
    # sorting puts the cheapest first and the best of those first.
    merit_place = 1 << 2 * len(units)
    cost_place = merit_place * _MERITS
    too_dear = (points * scale + 1) * cost_place
    fronts = {(0, 0): [cost_place - merit_place]}
    work = 0

    for index in sorted(range(len(units)), key=lambda index: -units[index].cf):
        added = {
            result: int((combat.prices[index].of(result) if result else 0) * scale) * cost_place
            + (_CODES.index(result) << 2 * index)
            for result in _worth_buying(combat, index, question.clearing)
        }
        kill = units[index].cf * per_cf * merit_place
        grown: dict[tuple[int, int], list[int]] = defaultdict(list)
        for (retreated, disrupted), front in fronts.items():
            for result, step in added.items():
                kind = retreated, disrupted
                if result is Result.DISRUPT:
                    kind = retreated, disrupted + question.apart_by_disrupted
                    step -= per_disrupted * merit_place
                elif result is Result.RETREAT and retreated < room:
                    kind = retreated + 1, disrupted
                elif result:
                    step -= kill
                if affordable := bisect_left(front, too_dear - step):
                    grown[kind] += [partial + step for partial in front[:affordable]]
                    work += affordable
            if work > MOST_WORK:
                return None
        merit_bits = cost_place - merit_place
        fronts = {kind: _unbeaten(partials, merit_bits) for kind, partials in grown.items()}

    return [
        tuple(_CODES[front[-1] >> 2 * index & 3] for index in range(len(units)))
        for front in fronts.values()
    ]


def _worth_buying(combat: Combat, index: int, clearing: bool) -> list[Result | None]:
    results: list[Result | None] = [Result.ELIMINATE]
    # Refusing never leaves an owner worse off, so a retreat that can be refused buys nothing.
    if not (combat.spirit or combat.right_to_refuse(index)):
        results.append(Result.RETREAT)
    return results if clearing else [*results, Result.DISRUPT, None]


def _unbeaten(partials: list[int], merit_bits: int) -> list[int]:
    """Those with more merit than every cheaper one, cheapest first."""
    partials.sort()
    kept, least = [], merit_bits + 1
    for partial in partials:
        if (shortfall := partial & merit_bits) < least:
            kept.append(partial)
            least = shortfall
    return kept
