"""The batch simulator against the engine, in one run on one core: `python benchmarks/batch.py`.

It exits with 1 if a target is missed. `--quick` ends the memory run at a million games.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from random import Random

from batch_duel import duels, record

from gaolkit import balance, gaol28
from gaolkit.core.game import random_steps
from gaolkit.gaol28.batch.policy import Policy

FULL_BATCHES = 24 * Policy.at_once
"""The fewest games that are played in batches of the largest size."""
ROUNDS = 3
PEAK_MEGABYTES = """
import resource, sys
from gaolkit import balance
balance.simulate("gaol28", sys.argv[1], sys.argv[1], games=int(sys.argv[2]), jobs=1)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1e6 if sys.platform == "darwin" else 1e3))
"""


def bare_engine(games: int) -> None:
    """The engine at its fastest, with no bot in between."""
    start, rng = gaol28.new_game(), Random(0)
    for _ in range(games):
        for _ in random_steps(start, rng):
            pass


def simulated(bot: str, batch: bool) -> Callable[[int], object]:
    return lambda games: balance.simulate("gaol28", bot, bot, games=games, batch=batch, jobs=1)


def games_a_second(play: Callable[[int], object], games: int) -> float:
    seconds = []
    for _ in range(ROUNDS):
        started = time.process_time()
        play(games)
        seconds.append(time.process_time() - started)
    return games / min(seconds)


def peak_megabytes(bot: str, games: int) -> float:
    return float(subprocess.check_output([sys.executable, "-c", PEAK_MEGABYTES, bot, str(games)]))


def held(what: str, figure: str, target: str, holds: bool) -> bool:
    print(f"{'ok  ' if holds else 'MISS'} {what}: {figure}; target {target}", flush=True)
    return holds


def faster(bot: str, engine: float, games: int, target: int) -> bool:
    batch = games_a_second(simulated(bot, True), games)
    figure = f"{batch / engine:,.0f}× ({batch:,.0f} against {engine:,.0f} games a second)"
    return held(f"{bot} play", figure, f"{target}×", batch >= target * engine)


def stronger(rival: str, games: int, target: float) -> bool:
    tally = record(duels("greedy", rival, games))
    what = f"batch greedy against the engine's {rival}"
    return held(what, str(tally), f"{target:.0%}", tally.score >= target)


def flat_memory(bot: str, few: int, many: int) -> bool:
    before, after = peak_megabytes(bot, few), peak_megabytes(bot, many)
    figure = f"{before:.0f} MB for {few:,} games, {after:.0f} MB for {many:,}"
    return held("peak memory", figure, "within 10%", after <= 1.1 * before)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    most = 10**6 if parser.parse_args().quick else 10**7
    checks = [
        faster("random", games_a_second(bare_engine, 1000), FULL_BATCHES, 50),
        faster("greedy", games_a_second(simulated("greedy", False), 50), FULL_BATCHES, 25),
        stronger("greedy", 2000, 0.45),
        stronger("random", 1000, 0.9),
        flat_memory("random", 10**5, most),
    ]
    return not all(checks)


if __name__ == "__main__":
    sys.exit(main())
