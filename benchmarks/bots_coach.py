"""How well the coach's estimates match results, in every game. See docs/figures.md.

    python benchmarks/bots_coach.py [GAME...] [--games N] [--bot NAME]

A bot plays itself from Play's set-up, and the coach forecasts White's score at a few moments.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random
from statistics import mean
from typing import NamedTuple

from gaolkit import Side, bots, coach
from gaolkit.core.text.words import percent
from gaolkit.systems.registry import SYSTEMS

BANDS = 5
MOMENTS = 4
"""One from each quarter of a game."""


class Forecast(NamedTuple):
    game: int
    said: float
    result: bots.Tally


def forecasts(name: str, bot: str, games: int) -> Iterator[Forecast]:
    """Exact chances are left out, as they are no estimates."""
    system, player = SYSTEMS[name], bots.make(name, bot)
    start = system.lobby(options=system.options()).first_position(real_dice=True)
    for number in range(games):
        rng = Random(f"calibration {number}")
        game = bots.play(start, player, player, rng)
        result = bots.Tally().after(game.state.winner, Side.WHITE)
        for part in range(MOMENTS):
            state = game.states[int((part + rng.random()) / MOMENTS * len(game.steps))]
            if not (found := coach.chances(state)).exact:
                yield Forecast(number, float(found.score), result)


def brier(made: Iterable[Forecast], always: float | None = None) -> float:
    """The mean squared error of the forecasts, or else of saying one figure `always`."""
    return mean(
        ((each.said if always is None else always) - each.result.score) ** 2 for each in made
    )


def reliability(made: Iterable[Forecast]) -> list[tuple[float, bots.Tally]]:
    """For each band of forecasts, their mean and the results. A game counts once in a band."""
    bands: dict[int, dict[int, Forecast]] = defaultdict(dict)
    for each in made:
        bands[min(int(each.said * BANDS), BANDS - 1)].setdefault(each.game, each)
    return [
        (mean(f.said for f in band.values()), sum((f.result for f in band.values()), bots.Tally()))
        for _, band in sorted(bands.items())
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the coach's estimates against results.")
    parser.add_argument("systems", nargs="*", default=[s for s in SYSTEMS if bots.names(s)])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bot", default="greedy")
    given = parser.parse_args()
    for name in given.systems:
        made = list(forecasts(name, given.bot, given.games))
        usual = mean(each.result.score for each in made)
        blind = f"{brier(made, usual):.3f} for always saying {percent(usual)}"
        print(f"{name}: Brier score {brier(made):.3f}, against {blind}")
        for said, results in reliability(made):
            print(f"  said {percent(said)}, scored {results}")


if __name__ == "__main__":
    main()
