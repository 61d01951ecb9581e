"""The planner's search: a knapsack, taken one unit at a time from the highest CF down.

In that order the owner's best reply needs no search of its own. The first units to retreat are
the ones that get the room, and any more are trapped.
"""

from bisect import bisect_left
from collections import defaultdict
from fractions import Fraction
from math import lcm
from typing import NamedTuple, TypeAlias

from gaolkit.nomad.engine.combat import Combat
from gaolkit.nomad.engine.ground import WAYS
from gaolkit.nomad.engine.prices import Result
from gaolkit.nomad.engine.tables import LARGEST_FACTOR, LARGEST_STACK

Selection: TypeAlias = tuple[Result | None, ...]

MOST_WORK = 12_000_000
"""How many partial selections one search may weigh."""

_BITS_A_STEP = 1024  # so that working out the bound is limited too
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

    It gives None, before it starts, if it might have to do more than `MOST_WORK`.
    """
    if work_bound(combat, points, question) > MOST_WORK:
        return None
    units = combat.units
    room = sum(map(combat.room, WAYS))
    scale = _scale(combat)
    per_cf, per_disrupted = (1, _OUTWEIGHS) if question.disrupted_first else (_OUTWEIGHS, 1)

    # A partial selection is one integer. From the top it holds its cost, how far it falls short
    # of the greatest merit, and two bits a unit. Extending it is then one addition, and plain
    # sorting puts the cheapest first and the best of those first.
    merit_place = 1 << 2 * len(units)
    cost_place = merit_place * _MERITS
    too_dear = (points * scale + 1) * cost_place
    fronts = {(0, 0): [cost_place - merit_place]}

    for index in sorted(range(len(units)), key=lambda index: -units[index].cf):
        added = {
            result: int((combat.prices[index].of(result) if result else 0) * scale) * cost_place
            + (_CODES.index(result) << 2 * index)
            for result in worth_buying(combat, index, question.clearing)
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
        merit_bits = cost_place - merit_place
        fronts = {kind: _unbeaten(partials, merit_bits) for kind, partials in grown.items()}

    return [
        tuple(_CODES[front[-1] >> 2 * index & 3] for index in range(len(units)))
        for front in fronts.values()
    ]


def work_bound(combat: Combat, points: int, question: Question) -> int:
    """At least as many partial selections as `search` would weigh, or else over `MOST_WORK`.

    A front has at most one selection for each cost, and one for each CF destroyed if that is all
    of its merit. So it is enough to follow, as bits, which costs and which CFs each kind reaches.
    """
    room, scale = sum(map(combat.room, WAYS)), _scale(combat)
    budget = min(points, int(sum(prices.eliminate for prices in combat.prices)) + 1) * scale
    affordable = (2 << budget) - 1
    reached, work = {(0, 0): (1, 1)}, 0
    for index in sorted(range(len(combat.units)), key=lambda index: -combat.units[index].cf):
        results = worth_buying(combat, index, question.clearing)
        prices = [int((combat.prices[index].of(r) if r else 0) * scale) for r in results]
        grown: dict[tuple[int, int], tuple[int, int]] = defaultdict(lambda: (0, 0))
        for (retreated, disrupted), (costs, kills) in reached.items():
            most = kills.bit_count() if question.apart_by_disrupted else budget + 1
            for result, price in zip(results, prices, strict=True):
                has_room = result is Result.RETREAT and retreated < room
                is_killed = result in (Result.ELIMINATE, Result.RETREAT) and not has_room
                is_apart = result is Result.DISRUPT and question.apart_by_disrupted
                if dearer := costs << price & affordable:
                    old = grown[kind := (retreated + has_room, disrupted + is_apart)]
                    killed = kills << combat.units[index].cf * is_killed
                    grown[kind] = old[0] | dearer, old[1] | killed
                    work += min(dearer.bit_count(), most) + dearer.bit_length() // _BITS_A_STEP
            if work > MOST_WORK:
                return work
        reached = grown
    return work


def _scale(combat: Combat) -> int:
    """What makes every price a whole number."""
    return lcm(*(Fraction(prices.eliminate).denominator for prices in combat.prices))


def worth_buying(combat: Combat, index: int, clearing: bool) -> list[Result | None]:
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
