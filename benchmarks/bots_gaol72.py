"""Teach Gaol72's network by self-play, from nothing, and write its weights.

    OMP_NUM_THREADS=1 python benchmarks/bots_gaol72.py [--rounds N] [--seed N]

A round plays some games under the printed rules and some under house rules, and then learns from
the later rounds. A seed repeats on one machine. Another processor rounds the gradients differently.
"""

import argparse
import json
from math import cos, pi
from pathlib import Path
from random import Random
from time import process_time

import numpy as np
from bots_gaol72_games import Games, Judge
from bots_starts import assorted_gaol72_game, gaol72_house_rules

from gaolkit.gaol72 import Options, new_game
from gaolkit.gaol72.bots.network import FILE, ONE, Weights
from gaolkit.gaol72.engine.options import WARBAND_SIZES

PRINTED_GAMES, HOUSE_GAMES = 160, 60
SAMPLES = 0.3
"""The share of games between the sample warbands. The rest have random ones."""
WIDTHS = 32, 32
REMEMBERED = 400_000
STEPS, BATCH = 250, 256
RATE, DECAY = 3e-3, 0.02


def first_guess(minis: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """Before any training: the forecast's survivors and objectives."""
    white, black = (minis[..., 1] / 2 + minis[..., 5]).sum(2).T
    return 1 / (1 + np.exp(black - white))


def self_play(judge: Judge, trace: float, rng: Random) -> list[np.ndarray]:
    tables = []
    for options, games in (Options(), PRINTED_GAMES), (gaol72_house_rules(rng), HOUSE_GAMES):
        samples = [new_game(options=options)] * round(games * SAMPLES)
        others = [assorted_gaol72_game(rng, options) for _ in range(games - len(samples))]
        minis, *rest = Games(samples + others, judge, rng).lessons(trace)
        missing = WARBAND_SIZES[-1] - options.warband_size
        tables.append([np.pad(minis, [(0, 0), (0, 0), (0, missing), (0, 0)]), *rest])
    return [np.concatenate(parts) for parts in zip(*tables, strict=True)]


class Learner:
    """The network in floats, with Adam."""

    def __init__(self, minis: np.ndarray, sides: np.ndarray, rng: np.random.Generator) -> None:
        first, second = WIDTHS
        shapes = (minis.shape[-1], first), (sides.shape[-1] + 2 * first, second), (second,)
        self.parts = [rng.normal(0, 0.5 * s[0] ** -0.5, s).astype(np.float32) for s in shapes]
        self.moments = [np.zeros((2, *shape), np.float32) for shape in shapes]
        self.steps = 0

    def judge(self, minis: np.ndarray, sides: np.ndarray) -> np.ndarray:
        return self._layers(minis, sides)[-1]

    def _layers(self, minis: np.ndarray, sides: np.ndarray) -> tuple[np.ndarray, ...]:
        first, second, lead = self.parts
        seen = np.maximum(minis.reshape(-1, len(first)) @ first, 0).reshape(*minis.shape[:3], -1)
        sums = seen.sum(2)
        joined = np.concatenate([sides, sums, sums[:, ::-1]], 2).reshape(-1, len(second))
        units = np.maximum(joined @ second, 0)
        white, black = (units @ lead).reshape(-1, 2).T
        return seen, joined, units, (1 + np.tanh((white - black) / 2)) / 2

    def learn(self, minis: np.ndarray, sides: np.ndarray, aims: np.ndarray, rate: float) -> float:
        """One step down the cross-entropy. Gives the mean squared error."""
        first, second, lead = self.parts
        seen, joined, units, scores = self._layers(minis, sides)
        flat, errors = minis.reshape(-1, len(first)), scores - aims
        at_sides = np.outer(errors, np.float32([1, -1])).ravel() / len(aims)
        at_units = np.outer(at_sides, lead) * (units > 0)
        ours, theirs = np.split(
            (at_units @ second[sides.shape[-1] :].T).reshape(len(aims), 2, -1), 2, axis=2
        )
        at_seen = (ours + theirs[:, ::-1])[:, :, None] * (seen > 0)
        slopes = flat.T @ at_seen.reshape(len(flat), -1), joined.T @ at_units, at_sides @ units
        self.steps += 1
        for part, (mean, square), slope in zip(self.parts, self.moments, slopes, strict=True):
            # The tiny constants keep a dead unit's moments out of the slow subnormal range.
            mean += 0.1 * (slope + 1e-15 - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope + 1e-18 - square)
            part -= rate * (mean / np.sqrt(square) + DECAY * part)
        return float((errors**2).mean())

    def weights(self) -> Weights:
        return Weights(*(np.rint(part * ONE).astype(int).tolist() for part in self.parts))


def train(rounds: int, seed: int, file: Path) -> None:
    games, rng = Random(seed), np.random.default_rng(seed)
    lessons, stored = self_play(first_guess, 1, games), 0
    learner = Learner(*lessons[:2], rng)
    known = [np.zeros((REMEMBERED, *part.shape[1:]), np.float32) for part in lessons]
    for number in range(rounds):
        progress = number / rounds
        if number:  # while the network knows little, the results must reach far back
            lessons = self_play(learner.judge, 0.6 + 0.3 * (1 - progress) ** 2, games)
        rows = np.arange(stored, stored := stored + len(lessons[0])) % REMEMBERED
        for part, new in zip(known, lessons, strict=True):
            part[rows] = new
        rate = RATE * (0.52 + 0.48 * cos(pi * progress))
        # Early targets are poor, so only the later two thirds of what was seen are used.
        batches = rng.integers(max(stored // 3, stored - REMEMBERED), stored, (STEPS, BATCH))
        errors = [
            learner.learn(*(part[rows] for part in known), rate * min(1, 2 - 2 * step / STEPS))
            for step, rows in enumerate(batches % REMEMBERED)
        ]
        text = json.dumps(learner.weights()._asdict(), separators=(",", ":"))
        file.write_text(text.replace("],", "],\n") + "\n")
        print(f"round {number + 1}: error {np.mean(errors) ** 0.5:.4f}, {process_time():.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train Gaol72's network.")
    parser.add_argument("--rounds", type=int, default=130)
    parser.add_argument("--seed", type=int, default=72)
    parser.add_argument("--out", type=Path, default=FILE)
    arguments = parser.parse_args()
    train(arguments.rounds, arguments.seed, arguments.out)
