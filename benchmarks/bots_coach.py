"""How well the coach's estimates match results, and how long it takes. See docs/figures.md.

    python benchmarks/bots_coach.py [--games N]

The network, which the coach uses, is compared with the estimate of `search` on the same games.
"""

import argparse
import gc
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from statistics import mean, median, stdev
from time import process_time
from typing import Any

from bots_starts import assorted_game, house_rules

from gaolkit import Game, bots, gaol28
from gaolkit.bots.tally import Z_95
from gaolkit.coach import reviews
from gaolkit.core.text.words import percent
from gaolkit.gaol28 import batch
from gaolkit.gaol28.bots import analysis, coach
from gaolkit.gaol28.bots.network.judge import Network
from gaolkit.gaol28.bots.prospects import as_chances
from gaolkit.gaol28.bots.search.estimate import Estimate
from gaolkit.gaol28.engine.activation import CHOOSING

BANDS = 5
GAMES_A_START = 100
TIMED_GAMES = 10
# Returns, targets and bids multiply, so this has about as many lines of play as a turn can.
WIDEST = gaol28.arrange(
    "hero hunter ether, hunter ether, hunter ether, hunter ether, hunter ether",
    "hero brawler d4, brawler d5, hunter e4, hunter e5, skirmisher c4",
    white_faction="watch",
    options=gaol28.Options(bids=3),
)


def batch_games(pair: tuple[str, str], start: gaol28.State, games: int, rng: Random) -> list[Game]:
    log, setup = [], start.setup
    batch.play(pair, (setup.white, setup.black), setup.options, games, (rng.getrandbits(32),), log)
    return [Game(start, steps) for steps in batch.transcripts(log, games)]


def calibrate(title: str, games: Iterable[Game]) -> None:
    """Each judge forecasts the first player's score as every turn begins."""
    errors: dict[type, list[float]] = {Network: [], Estimate: []}
    said: dict[tuple[type, int], list[float]] = defaultdict(list)
    results: dict[tuple[type, int], bots.Tally] = defaultdict(bots.Tally)
    draws, judges = defaultdict(list), cache(lambda kind, *about: kind(*about))
    for game in games:
        result = bots.Tally().after(game.state.winner, game.state.first)
        for kind, its_errors in errors.items():
            scores = []
            for state in (state for state in game.states if state.phase == CHOOSING):
                left = analysis.turns_after(state) + 1
                judge = judges(kind, state.setup, state.active.other, left)
                found = as_chances(judge.value(judge.scene(state), state.debts), False)
                scores.append(found.score if state.turn % 2 else 1 - found.score)
                draws[kind].append((found.draw, result.draws))
            its_errors.append(mean((score - result.score) ** 2 for score in scores))
            # A game gives a band only its first forecast, so a band's results are independent.
            for band, score in {int(score * BANDS): score for score in scores[::-1]}.items():
                said[kind, band].append(score)
                results[kind, band] += result
    gains = [old - new for new, old in zip(*errors.values(), strict=True)]
    margin = Z_95 * stdev(gains) / len(gains) ** 0.5
    print(f"{title}: the network's squared error is lower by {mean(gains):.4f} ± {margin:.4f}")
    for kind, its_errors in errors.items():
        forecast, drawn = (percent(mean(each), 1) for each in zip(*draws[kind], strict=True))
        print(f"  {kind.__name__}: error {mean(its_errors):.4f}; draws {forecast}, saw {drawn}")
        for key in sorted(key for key in said if key[0] is kind):
            print(f"    said {percent(mean(said[key]), 1)}, scored {results[key]}")


def against_solver(games: list[Game]) -> None:
    """Results are noisy, but as the final turn begins the truth is known."""
    errors = defaultdict(list)
    for game in games:
        state = next(filter(analysis.is_exact, game.states))
        truth = coach.chances(state, state.first).score
        for kind in Network, Estimate:
            judge = kind(state.setup, state.first, 1)
            found = as_chances(judge.value(judge.scene(state), state.debts), False)
            errors[kind].append((found.score - truth) ** 2)
    for kind, squares in errors.items():
        print(f"  {kind.__name__}: {100 * mean(squares) ** 0.5:.1f} points from the solver")


def clock(title: str, work: Callable[[Any], object], cases: list[Any]) -> None:
    times = []
    gc.freeze()  # or the collector's passes over all the stored games would be clocked too
    for case in cases:
        analysis.step_values.cache_clear()
        reviews._assess.cache_clear()
        began = process_time()
        work(case)
        times.append(1000 * (process_time() - began))
    print(f"{title}: median {median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the coach.")
    parser.add_argument("--games", type=int, default=400)
    starts, rng = parser.parse_args().games // GAMES_A_START, Random(1)
    for title, rules in ("House rules", house_rules), ("Printed rules", lambda _: gaol28.Options()):
        played = [
            game
            for _ in range(starts)
            for game in batch_games(
                ("expert", "expert"), assorted_game(rng, rules(rng)), GAMES_A_START, rng
            )
        ]
        calibrate(title, played)
        against_solver(played[::4])
    timed = rng.sample(played, TIMED_GAMES)
    turns = [state for game in timed for state in game.states if state.phase == CHOOSING]
    early = [state for state in turns if not analysis.is_exact(state)]
    clock("Solving a final turn", coach.chances, list(filter(analysis.is_exact, turns)))
    clock("Estimating, or the expert's first step of a turn", coach.chances, early)
    clock("The same in a contrived position", coach.chances, [WIDEST])
    clock("A hint", coach.hint, early[::3])
    clock("A review", coach.review, timed[:3])


if __name__ == "__main__":
    main()
