"""How strong and how quick the bots are. docs/figures.md gives the figures.

    python benchmarks/bots.py [PART ...] [--scale X]

It exits with 1 if a score is under its target.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from math import ceil
from random import Random
from statistics import mean
from time import process_time

import numpy as np
import pyspiel
from bots_starts import assorted_game
from open_spiel.python.algorithms import mcts

from gaolkit import bots, gaol28
from gaolkit.core import GameState, Step
from gaolkit.gaol28.bots import openspiel
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.systems.registry import SYSTEMS

SEED = 7
TARGETS = {"greedy": 0.9, "search": 0.6, "expert": 0.52}


class Timed:
    """A bot whose thinking is clocked."""

    def __init__(self, bot: bots.Bot) -> None:
        self.bot = bot
        self.seconds: list[float] = []

    def choose(self, state: GameState, rng: Random) -> Step:
        began = process_time()
        step = self.bot.choose(state, rng)
        self.seconds.append(process_time() - began)
        return step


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


def contest(
    title: str, start: Callable[[Random], GameState], pair: list[bots.Bot], games: int
) -> bots.Tally:
    """Each start is played twice, with the seats swapped."""
    rng, tally, (bot, rival) = Random(SEED), bots.Tally(), map(Timed, pair)
    for _ in range(max(games // 2, 1)):
        tally += bots.match(start(rng), bot, rival, 2, rng)
    ours, theirs = (sum(timed.seconds) / tally.games for timed in (bot, rival))
    print(f"{title}: {tally}")
    print(f"  CPU a game: {ours:.3f} s against {theirs:.3f} s")
    print(f"  a step: {1000 * mean(bot.seconds):.0f} ms, at worst {1000 * max(bot.seconds):.0f} ms")
    return tally


def ladder(system: str, games: dict[str, int], scale: float) -> Iterator[bool]:
    """Each bot against the one below it, with the sample forces."""
    start, names = SYSTEMS[system].new_game(), ("random", *games)
    for weaker, name in pairwise(names):
        pair = [bots.make(system, name), bots.make(system, weaker)]
        title = f"{system} {name} against {weaker}"
        tally = contest(title, lambda _: start, pair, round(games[name] * scale))
        yield tally.score >= TARGETS[name]


def assorted(scale: float) -> Iterator[bool]:
    pair = [bots.make("gaol28", "search"), bots.make("gaol28", "greedy")]
    tally = contest("search against greedy, any warbands", assorted_game, pair, round(400 * scale))
    yield tally.score >= TARGETS["search"]


def expert(scale: float) -> Iterator[bool]:
    """On the engine. expert.py measures it in batches."""
    pair = [bots.make("gaol28", "expert"), bots.make("gaol28", "search")]
    games = round(1000 * scale)
    tally = contest("expert against search", lambda _: gaol28.new_game(), pair, games)
    yield tally.score >= TARGETS["expert"]


def against_mcts(scale: float) -> Iterator[bool]:
    search = bots.make("gaol28", "search")
    for times, helped, games in (1, False, 60), (5, True, 40):
        rival = Mcts(simulations_for(times, helped), helped)
        title = f"search against MCTS with {times}× its time ({rival.simulations} simulations)"
        tally = contest(title, lambda _: gaol28.new_game(), [search, rival], round(games * scale))
        yield tally.score >= TARGETS["search"]


def simulations_for(times: int, helped: bool) -> int:
    """Enough simulations for MCTS to think at least so many times as long as search."""
    trial, spare = 20, 1.15
    search, rival = Timed(bots.make("gaol28", "search")), Timed(Mcts(trial, helped))
    bots.match(gaol28.new_game(), search, rival, 6, Random(0))
    return ceil(spare * trial * times * sum(search.seconds) / sum(rival.seconds))


PARTS = {
    "gaol28": partial(ladder, "gaol28", {"greedy": 400, "search": 600}),
    "gaol72": partial(ladder, "gaol72", {"greedy": 400, "search": 800}),
    "ghosts": partial(ladder, "ghosts", {"greedy": 100}),
    "assorted": assorted,
    "expert": expert,
    "mcts": against_mcts,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bots.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of games")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    met = [ok for part in arguments.parts or PARTS for ok in PARTS[part](arguments.scale)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
