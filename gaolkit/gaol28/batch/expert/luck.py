"""Scores with most of the dice's luck taken out, so that a few games say as much as many.

A roll's luck is the attacker's chances after it, less their average over all rolls. That averages
to nothing whoever plays, and however well the network judges. So taking it from each result leaves
the mean score as it was, and only narrows its spread.
"""

import numpy as np

from gaolkit.gaol28.batch.expert.fights import Fights
from gaolkit.gaol28.batch.expert.judges import Endgame, judge_after
from gaolkit.gaol28.batch.expert.policy import Expert
from gaolkit.gaol28.batch.lanes import Ints, picked
from gaolkit.gaol28.batch.table import Rolled, Table
from gaolkit.kit.rules import WHITE


class Umpire:
    """Watches one table."""

    def __init__(self, games: int) -> None:
        self.scores: Ints = np.zeros(games, np.int64)
        """The first seat's, out of CERTAIN. One game's can lie outside that range."""

    def see_attack(self, table: Table, roll: Rolled) -> None:
        game = np.flatnonzero(roll.attacking)
        ours, theirs, bids = table.ours, table.theirs, table.options.bids
        attacker, target = roll.attacker.take(game, 1), roll.target.take(game, 1)
        places = ours.places.take(game, 1), theirs.places.take(game, 1)
        debts = ours.debts[game], theirs.debts[game]
        judge = judge_after(Expert.weights, table.setup, table.turn)
        fights = Fights(table, judge, places, attacker, target, debts)
        par = fights.average(
            picked(attacker, ours.die), picked(target, theirs.die), roll.bonus[game]
        )
        outcomes = [fights.bidding(lead, (0, 0)) for lead in range(-bids - 1, bids + 1)]
        luck = np.choose(roll.lead[game] + bids + 1, outcomes, mode="clip") - par
        self.scores[game] += luck if table.seat else -luck

    def see_last_turn(self, table: Table) -> None:
        """The collection's average is known exactly."""
        judge, (first, second) = Endgame(table.setup, WHITE), table.bands
        scene = judge.scene(first.places, second.places, np.zeros(first.places.shape, bool))
        self.scores += judge.value(scene, first.debts, second.debts)
