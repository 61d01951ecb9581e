"""The exact odds of a whole melee, beside Icepool: `python benchmarks/melee.py`."""

import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from random import Random
from statistics import median

import icepool

from gaolkit import ghosts
from gaolkit.core.game import random_steps
from gaolkit.ghosts import Army, Options, Role, Troop, odds
from gaolkit.ghosts.engine.melee_odds import to_a_finish

ROUNDS = 7
AGAIN = Options(equal_losses="again")


def icepool_survivors(each: int) -> dict[tuple[int, int], Fraction]:
    """Equal sides of plain troopers, in the quickest way that we found to ask Icepool."""
    fight = (icepool.d6 - icepool.d6).reroll([0], depth="inf") > 0

    def left(wins: int) -> tuple[int, int]:
        losses = each - wins
        return 0 if losses > wins else wins, 0 if wins > losses else losses

    ends = (each @ fight.simplify()).map(left)
    return {end: ends.probability(end) for end in ends}


def motley(figures: int, kinds: int, shift: int = 0) -> Army:
    """The dearest sort of army to count: every kind differs, and most count for more than 1."""
    roles = list(Role)
    troops = (
        Troop("", figures // kinds, roles[(n + shift) % len(roles)], melee_bonus=n - 3)
        for n in range(kinds)
    )
    return Army("", troops)


def seconds(job: Callable[[], object], rounds: int = ROUNDS) -> float:
    """The median CPU time. A quick job is repeated until the clock can see it."""
    times = []
    for _ in range(rounds):
        start, runs = time.process_time(), 0
        while not runs or time.process_time() - start < 0.05:
            to_a_finish.cache_clear()
            job()
            runs += 1
        times.append((time.process_time() - start) / runs)
    return median(times)


def beside(name: str, job: Callable[[], object], each: int) -> None:
    ours, theirs = seconds(job), seconds(partial(icepool_survivors, each))
    peer = f"Icepool, {each} v {each} plain, {theirs * 1e3:.2f} ms"
    print(f"{name}: {ours * 1e3:.2f} ms; {peer}; {theirs / ours:.1f}×")


def main() -> None:
    for each in 5, 50, 500:
        assert dict(odds.survivors(each, each)) == icepool_survivors(each)
        beside(f"{each} v {each} plain", lambda n=each: dict(odds.survivors(n, n)), each)
    boxes = ghosts.PARATROOPS, ghosts.BASHI_BAZOUKS
    beside("50 v 50 mixed", lambda: dict(odds.melee(*boxes)), 50)

    limits = {
        "1000 v 667 plain": partial(odds.survivors, 1000, 667),
        "200 v 170 plain, fought again": partial(odds.survivors, 200, 170, options=AGAIN),
        "96 v 72 of 12 kinds": partial(odds.melee, motley(96, 12), motley(72, 12, 1)),
        "10 v 10 of 10 kinds, fought again": partial(
            odds.melee, motley(10, 10), motley(10, 10, 1), options=AGAIN
        ),
    }
    for name, job in limits.items():
        print(f"{name}: {seconds(job, 3) * 1e3:.0f} ms")

    start = time.process_time()
    lengths = [len(list(random_steps(ghosts.new_game(), Random(seed)))) for seed in range(200)]
    rate = sum(lengths) / (time.process_time() - start)
    print(
        f"random battles: {median(lengths):.0f} steps, at most {max(lengths)}; {rate:,.0f} a second"
    )


if __name__ == "__main__":
    main()
