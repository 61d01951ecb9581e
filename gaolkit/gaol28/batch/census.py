"""What goes on inside games of Gaol28: who gains, how many wander, and what Debt costs."""

from math import inf

import numpy as np

from gaolkit.gaol28.batch.lanes import Ints, Mask, count, ones
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.bots.network.layers import CERTAIN
from gaolkit.kit.simulation import Measure, Measures


def measures(table: Table, scores: Ints) -> Measures:
    """The figures of `balance.census`, from finished games and their scores without the luck."""
    first, second = table.bands
    turns, size = 2 * table.options.turns, table.options.warband_size
    wanderers = np.array(first.wanderers + second.wanderers)

    def share_of_turns(among: Mask) -> Measure:
        return Measure(count(among).tolist(), turns)

    def for_a_side(both: Ints, most: float) -> Measure:
        return Measure(both.tolist(), len(table.bands), most)

    return {
        "wanderers": Measure(wanderers.sum(0).tolist(), turns, size),
        "one_or_two": share_of_turns((wanderers == 1) | (wanderers == 2)),
        "three_or_more": share_of_turns(wanderers >= 3),
        "debts": for_a_side(first.debts.astype(int) + second.debts, inf),
        "claimed": for_a_side(first.claimed + second.claimed, size),
        "spared": for_a_side(ones(first.claimed == 0) + ones(second.claimed == 0), 1),
        "draws": Measure(ones(first.score == second.score).tolist()),
        "seat_score": Measure(scores.tolist(), CERTAIN),
        "turns_with": tuple(share_of_turns(wanderers == n) for n in range(size + 1)),
    }
