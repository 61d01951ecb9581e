"""The Nomad Gods planner beside two peers, in one run: `python benchmarks/planner.py`.

The peers are brute force on 4 and 8 units, and SciPy's integer programming (HiGHS) on 40. It exits
with 1 if their answers differ from the planner's, or if one is the faster on 8 or 40 units.
"""

import sys
import time
from collections.abc import Callable
from itertools import product
from random import Random
from typing import TypeVar

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

from gaolkit import nomad
from gaolkit.nomad import planner

T = TypeVar("T")
Totals = tuple[int, int, int]

ROUNDS = 3


def combat(size: int) -> nomad.State:
    """CFs from 1 to 12 on open ground, with the points to destroy half of them."""
    rng = Random(size)
    units = [nomad.Unit(f"Unit {n}", rng.randint(1, 12)) for n in range(size)]
    return nomad.arrange(units, sum(unit.cf for unit in units) // 2)


def timed(work: Callable[[], T], rounds: int = ROUNDS) -> tuple[T, float]:
    seconds = []
    for _ in range(rounds):
        planner._searched.cache_clear()
        started = time.process_time()
        answer = work()
        seconds.append(time.process_time() - started)
    return answer, min(seconds)


def unbeaten(reached: set[Totals]) -> list[Totals]:
    kept: list[Totals] = []
    for totals in sorted(reached, reverse=True):
        if not any(other[1] >= totals[1] and other[2] >= totals[2] for other in kept):
            kept.append(totals)
    return kept


def brute_force(state: nomad.State) -> list[Totals]:
    """Every selection, as bare sums: nothing is checked and nothing is played."""
    ways = [
        [(0, 0, 0, 0), (kill, unit.cf, 0, 0), (retreat, 0, 1, 0), (disrupt, 0, 0, 1)]
        for unit, (kill, retreat, disrupt) in zip(state.units, state.combat.prices, strict=True)
    ]
    sums = (tuple(map(sum, zip(*selection, strict=True))) for selection in product(*ways))
    return unbeaten({totals[1:] for totals in sums if totals[0] <= state.points})


def integer_programs(state: nomad.State) -> list[Totals]:
    """One program for each number of units retreated and disrupted that the points allow."""
    size = len(state.units)
    each = np.eye(3)
    rows = np.vstack(
        [
            np.kron(np.eye(size), np.ones(3)),
            np.ravel(state.combat.prices),
            np.tile(each[1], size),
            np.tile(each[2], size),
        ]
    )
    destroyed = np.kron([unit.cf for unit in state.units], each[0])
    reached = set()
    for retreated in range(size + 1):
        for disrupted in range(size + 1 - retreated):
            low = [0] * (size + 1) + [retreated, disrupted]
            high = [1] * size + [state.points, retreated, disrupted]
            found = milp(
                -destroyed,
                constraints=LinearConstraint(rows, low, high),
                integrality=1,
                bounds=Bounds(0, 1),
                options={"mip_rel_gap": 0},
            )
            if not found.success:
                break
            reached.add((round(-found.fun), retreated, disrupted))
    return unbeaten(reached)


def compare(size: int, peer: Callable[[nomad.State], list[Totals]], rounds: int) -> bool:
    state = combat(size)
    plans, ours = timed(lambda: planner.trade_offs(state))
    _, aims = timed(lambda: [planner.best(state, aim) for aim in planner.Aim])
    expected, theirs = timed(lambda: peer(state), rounds)
    agree = [plan.totals for plan in plans] == expected
    print(
        f"{size} units, {state.points} points: {len(plans)} trade-offs in {ours * 1e3:.2f} ms, "
        f"four aims in {aims * 1e3:.2f} ms; {peer.__name__} {theirs * 1e3:.2f} ms "
        f"({theirs / ours:.1f}×), {'same answers' if agree else 'DIFFERENT ANSWERS'}"
    )
    return agree and (size == 4 or ours < theirs)


if __name__ == "__main__":
    runs = (4, brute_force, ROUNDS), (8, brute_force, ROUNDS), (40, integer_programs, 1)
    passed = [compare(*run) for run in runs]
    sys.exit(not all(passed))
