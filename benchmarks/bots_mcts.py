"""Gaol28's search against OpenSpiel's MCTS, given as much time and then five times as much.

python benchmarks/bots_mcts.py
"""

import sys
from math import ceil
from random import Random

import numpy as np
import pyspiel
from bots_contest import HEADING, Row, Timed, measure
from open_spiel.python.algorithms import mcts

from gaolkit import bots, gaol28
from gaolkit.core import Step
from gaolkit.gaol28.bots import openspiel
from gaolkit.gaol28.engine.deployment import Deploying


class Mcts:
    """OpenSpiel's MCTS with random rollouts, and so many simulations for each step.

    With `helped`, greedy deploys for it, since a few rollouts cannot rank 320 placements.
    """

    def __init__(self, simulations: int, helped: bool) -> None:
        self.game = pyspiel.load_game(openspiel.NAME)
        self.simulations, self.helped = simulations, helped

    def choose(self, state: gaol28.State, rng: Random) -> Step:
        if self.helped and isinstance(state.phase, Deploying):
            return bots.make("gaol28", "greedy").choose(state, rng)
        dice = np.random.RandomState(rng.getrandbits(32))
        rollouts = mcts.RandomRolloutEvaluator(1, dice)
        bot = mcts.MCTSBot(self.game, 2, self.simulations, rollouts, random_state=dice)
        return openspiel.step_of(bot.step(openspiel.Gaol28State(self.game, state)))


def simulations_for(times: int, helped: bool) -> int:
    """Enough simulations for MCTS to think at least so many times as long as search."""
    trial, spare = 20, 1.15
    search, rival = Timed(bots.make("gaol28", "search")), Timed(Mcts(trial, helped))
    bots.match(gaol28.new_game(), search, rival, 6, Random(0))
    return ceil(spare * trial * times * sum(search.seconds) / sum(rival.seconds))


def main() -> None:
    print(HEADING)
    met = []
    for times, helped, games in (1, False, 60), (5, True, 40):
        rival = Mcts(simulations_for(times, helped), helped)
        name = f"search-mcts/{times}×-{rival.simulations}-simulations"
        row = Row(bots.make("gaol28", "search"), rival, lambda _: gaol28.new_game(), games, 0.6)
        met.append(measure(name, row))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
