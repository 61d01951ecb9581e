"""How well the coach's estimates match results, and how long it takes. See docs/figures.md.

    python benchmarks/bots_coach.py [--games N]

The search bot plays both sides, from starts that the fit never saw.
"""

import argparse
import gc
from collections import defaultdict
from collections.abc import Callable
from random import Random
from statistics import mean, median
from time import process_time
from typing import Any

from bots_starts import assorted_game, set_position

from gaolkit import Game, Side, bots, gaol28
from gaolkit.bots.tally import wilson
from gaolkit.core.words import percent
from gaolkit.gaol28.activation import CHOOSING
from gaolkit.gaol28.bots import analysis, coach, review

BANDS = 5
TIMED_GAMES = 30
# Returns, targets and bids multiply, so this has about as many lines of play as a turn can.
WIDEST = gaol28.arrange(
    "hero hunter ether, hunter ether, hunter ether, hunter ether, hunter ether",
    "hero brawler d4, brawler d5, hunter e4, hunter e5, skirmisher c4",
    white_faction="watch",
    options=gaol28.Options(bids=3),
)


def calibrate(start: Callable[[Random], gaol28.State], games: int, rng: Random) -> list[Game]:
    """A game gives each band one forecast at most, so a band's results are independent."""
    bot, played, draws = bots.make("gaol28", "search"), [], []
    said: dict[int, list[float]] = defaultdict(list)
    results: dict[int, bots.Tally] = defaultdict(bots.Tally)
    for _ in range(games):
        played.append(game := bots.play(start(rng), bot, bot, rng))
        side = rng.choice(list(Side))
        turns = [coach.chances(state, side) for state in game.states if state.phase == CHOOSING]
        estimates = [found for found in turns if not found.exact]
        draws.append(mean(found.draw for found in estimates))
        # The first in each band, because a later pick would depend on what happened in between.
        firsts = {int(found.score * BANDS): found.score for found in reversed(estimates)}
        for band, score in firsts.items():
            said[band].append(score)
            results[band] = results[band].after(game.state.winner, side)
    for band in sorted(said):
        print(f"  said {percent(mean(said[band]), 1)}, scored {results[band]}")
    drawn = sum(game.state.winner is None for game in played)
    low, high = (percent(end) for end in wilson(drawn, games))
    print(f"  draws: said {percent(mean(draws))}, saw {percent(drawn / games)} ({low} to {high})")
    return played


def clock(title: str, work: Callable[[Any], object], cases: list[Any]) -> None:
    times = []
    gc.freeze()  # or the collector's passes over all the stored games would be clocked too
    for case in cases:
        analysis.step_values.cache_clear()
        review._assess.cache_clear()
        began = process_time()
        work(case)
        times.append(1000 * (process_time() - began))
    print(f"{title}: median {median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)}")


def search_turn(state: gaol28.State) -> None:
    bot, rng, turn = bots.make("gaol28", "search"), Random(0), state.turn
    while state.turn == turn:
        step = state.chances().sample(rng) if state.is_chance else bot.choose(state, rng)
        state = state.apply(step)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach.")
    parser.add_argument("--games", type=int, default=300)
    games, rng = parser.parse_args().games, Random(1)
    print("Whole games")
    played = calibrate(assorted_game, games, rng)
    print("Set positions")
    calibrate(set_position, games, rng)
    turns = [state for game in played for state in game.states if state.phase == CHOOSING]
    early = [state for state in turns if not analysis.is_exact(state)][: 9 * TIMED_GAMES]
    clock("Solving a final turn", coach.chances, list(filter(analysis.is_exact, turns)))
    clock("Estimating", coach.chances, early)
    clock("A hint", coach.hint, early)
    clock("A whole turn of the search bot", search_turn, early)
    clock("The same in a contrived position", search_turn, [WIDEST])
    clock("A review", coach.review, played[:TIMED_GAMES])


if __name__ == "__main__":
    main()
