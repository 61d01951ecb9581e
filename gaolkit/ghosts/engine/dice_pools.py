"""Many D6 rolled at once, without listing their faces."""

from collections.abc import Iterator
from functools import lru_cache
from math import gcd

from gaolkit.ghosts.engine.tables import DIE
from gaolkit.kit.rules import Distribution


def binomial(trials: int, good: int, bad: int) -> Iterator[int]:
    """The weight of each number of successes, from none up, when one is `good` to `bad` on."""
    good, bad = good // gcd(good, bad), bad // gcd(good, bad)
    weight = bad**trials
    for successes in range(trials + 1):
        yield weight
        weight = weight * good * (trials - successes) // (bad * (successes + 1))


@lru_cache(maxsize=256)
def best_of(dice: int) -> Distribution[int]:
    """The highest face. With no dice it is 0."""
    if not dice:
        return Distribution({0: 1})
    return Distribution({face: face**dice - (face - 1) ** dice for face in range(1, DIE + 1)})


@lru_cache(maxsize=256)
def passes(dice: int, needed: int) -> Distribution[int]:
    """How many dice show `needed` or more."""
    return Distribution(enumerate(binomial(dice, DIE + 1 - needed, needed - 1)))
