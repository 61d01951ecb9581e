"""The expert's pairing: it starts from the suggested one, and swaps figures while that helps."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from math import sqrt

from gaolkit.ghosts.bots.bodies import normal
from gaolkit.ghosts.engine.fights import ways
from gaolkit.ghosts.engine.pairing import Lineup
from gaolkit.ghosts.engine.setup import Setup
from gaolkit.ghosts.engine.stacks import minus, plus
from gaolkit.ghosts.engine.steps import Fight, Pair
from gaolkit.ghosts.engine.verdict import size_of_dead

_MOST_TRIED = 5000


@lru_cache(maxsize=8)
def next_pairs(setup: Setup, fresh: Lineup) -> dict[Lineup, Pair]:
    """The pair to make in each line-up on the way from one that has none."""
    fights, steps, lineup = _best(setup, fresh), {}, fresh
    for made in range(max(len(fight.group) for fight in fights)):
        for lone, group in fights:
            if made < len(group):
                steps[lineup] = step = Pair(group[made], Fight(lone, group[:made]))
                lineup = lineup._adding([step])
    return steps


def _best(setup: Setup, fresh: Lineup) -> list[Fight]:
    us, them = fresh.side, fresh.side.other

    @cache
    def stakes(fight: Fight) -> tuple[float, float, float, float]:
        """The mean and variance of our lead in dead, and of our lead in size."""
        wins, losses = ways(fresh.bonus(us, fight, setup) - fresh.bonus(them, fight, setup))
        win, loss, group = wins / (wins + losses), losses / (wins + losses), fight.group
        (ours, our_dead), (theirs, their_dead) = (
            (setup.size(side, stack), size_of_dead(setup, side, stack))
            for side, stack in ((us, group), (them, (fight.lone,)))
        )
        if_won, if_lost = ours - their_dead, our_dead - theirs
        heads = win - loss * len(group), win * loss * (1 + len(group)) ** 2
        return *heads, win * if_won + loss * if_lost, win * loss * (if_won - if_lost) ** 2

    def promise(totals: list[float]) -> float:
        """The chance to wipe the enemy out, and the chance not to be wiped out."""
        leads = [totals[n] / sqrt(totals[n + 1]) for n in (0, 2)]
        return round(sum(map(normal, leads)), 9)

    fights, tried = [*fresh.completed(setup).fights], 0
    while tried < _MOST_TRIED:
        totals = [sum(each) for each in zip(*map(stakes, fights), strict=True)]
        merits: dict[tuple[Fight, ...], float] = {(): promise(totals)}
        for swap in _swaps(fights):
            changes = zip(totals, *map(stakes, swap), strict=True)
            merits[swap] = promise([total - a - b + c + d for total, a, b, c, d in changes])
        if not (best := max(merits, key=merits.__getitem__)):
            break
        tried += len(merits)
        for old, new in zip(best[:2], best[2:], strict=True):
            fights[fights.index(old)] = new
    return fights


def _swaps(fights: list[Fight]) -> Iterator[tuple[Fight, Fight, Fight, Fight]]:
    """Two fights, and what they become when they trade a figure or the larger gives one up."""
    for one, other in permutations(dict.fromkeys(fights), 2):
        back = [(figure,) for figure in dict.fromkeys(other.group)] if one < other else []
        for figure in dict.fromkeys(one.group):
            for traded in [*back, ()] if len(one.group) > len(other.group) else back:
                ours = plus(minus(one.group, [figure]), traded)
                theirs = plus(minus(other.group, traded), [figure])
                yield one, other, Fight(one.lone, ours), Fight(other.lone, theirs)
