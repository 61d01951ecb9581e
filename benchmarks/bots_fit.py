"""Fit the weights of Gaol28's estimate, and write them into the package.

    python benchmarks/bots_fit.py [--games N] [--seed N]

It works backwards from the end of the game. The weights for one turn left are fitted to the exact
solver; those for two turns left, to a one-turn search that uses the first; and so on. Positions
come from bot games, which use the weights as they stand: some are whole games between assorted
warbands, and some start from set positions.
"""

import argparse
import textwrap
from pathlib import Path
from random import Random

import numpy as np
from bots_starts import assorted_game, set_position

from gaolkit import bots, gaol28
from gaolkit.core import Game, Step
from gaolkit.gaol28.activation import CHOOSING
from gaolkit.gaol28.bots import analysis, estimate, estimate_weights
from gaolkit.gaol28.bots.features import FEATURES
from gaolkit.gaol28.bots.values import ONE
from gaolkit.gaol28.wandering import Wandering

TURNS = 2 * gaol28.Options().turns
RIDGE = 0.03


class Erratic:
    """Lapses into weaker bots, so that the fit also sees positions that good play avoids."""

    def __init__(self, rng: Random) -> None:
        self.bots = [bots.make("gaol28", name) for name in bots.names("gaol28")]
        self.habits = rng.choice([(1, 1, 18), (1, 9, 0), (3, 4, 3)])

    def choose(self, state: gaol28.State, rng: Random) -> Step:
        return rng.choices(self.bots, self.habits)[0].choose(state, rng)


def turn_changes(game: Game[gaol28.State]) -> dict[int, tuple[gaol28.State, gaol28.State]]:
    """By turns left: the position as the last activation ended, and as the next turn began."""
    changes, wandering = {}, None
    for state in game.states:
        if state.phase == CHOOSING:
            changes[TURNS - state.turn] = wandering or state, state
            wandering = None
        elif isinstance(state.phase, Wandering):
            wandering = wandering or state
    return changes


def fit(features: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, float]:
    """Least squares on the chances of a win and of a loss, by Gauss-Newton."""
    ones = np.ones((len(features), 1))
    design = np.block([[-ones, ones, features], [-ones, -ones, -features]])
    wanted, weights = targets.T.ravel(), np.zeros(design.shape[1])
    for _ in range(60):
        chances = 1 / (1 + np.exp(-design @ weights))
        slopes = design * (chances * (1 - chances))[:, None]
        curvature = slopes.T @ slopes + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slopes.T @ (wanted - chances) - RIDGE * weights) / 2
    wins, losses = (chances - wanted).reshape(2, -1)
    return weights, float(np.sqrt(np.mean(((wins - losses) / 2) ** 2)))


def write(rows: list[tuple[float, ...]]) -> None:
    lines = [
        '"""The weights of the estimate. benchmarks/bots_fit.py writes this file.',
        "",
        "There is a row for each number of turns left, from one: the width of a draw, a bias,",
        "then the weights of FEATURES for the side that has just acted and for its opponent.",
        '"""',
        "",
        "# fmt: off",
        "WEIGHTS = (",
    ]
    for row in rows:
        lines += textwrap.wrap(f"{row},", 100, initial_indent=" " * 4, subsequent_indent=" " * 5)
    Path(estimate_weights.__file__).write_text("\n".join([*lines, ")", "# fmt: on", ""]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of Gaol28's estimate.")
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=28)
    arguments = parser.parse_args()
    rng = Random(arguments.seed)
    starts = [(assorted_game if n % 4 else set_position)(rng) for n in range(arguments.games)]
    games = [turn_changes(bots.play(start, Erratic(rng), Erratic(rng), rng)) for start in starts]
    rows = list(estimate.WEIGHTS)
    for left in range(1, TURNS + 1):
        features, targets = [], []
        analysis.step_values.cache_clear()
        for ended, begun in (changes[left] for changes in games if left in changes):
            judge = estimate.Estimate(begun.setup, begun.active.other, left)
            features.append(judge.features(judge.scene(ended), ended.debts))
            edge, wins, _ = analysis.position_value(begun)
            targets.append(((wins - edge) / ONE, wins / ONE))
        weights, error = fit(np.array(features, float), np.array(targets))
        assert len(weights) == 2 + 2 * len(FEATURES)
        rows[left - 1] = tuple(round(float(weight), 3) + 0.0 for weight in weights)
        estimate.WEIGHTS = tuple(rows)
        print(f"{left:2} turns left: root mean square error {error:.3f}", flush=True)
    write(rows)


if __name__ == "__main__":
    main()
