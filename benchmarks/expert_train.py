"""Teach the expert's network by self-play, from nothing, and write its weights.

    OMP_NUM_THREADS=1 python benchmarks/expert_train.py [--rounds N] [--seed N]

A round plays one table of games under one set of rules, and then learns from recent rounds.
A seed repeats on one machine. Another processor rounds the gradients differently.
"""

import argparse
import json
from math import cos, pi
from pathlib import Path
from random import Random
from time import process_time

import numpy as np
from expert_games import INPUTS, self_play

from gaolkit.gaol28.batch.expert.judges import Matrices
from gaolkit.gaol28.bots.network import inputs, layers, sight
from gaolkit.gaol28.bots.network.weights import FILE, Weights

WIDTHS = 64, 24, 2
REMEMBERED = 2_000_000
STEPS, BATCH = 112, 1024
RATE, DECAY = 2e-3, 0.01
DRAW_WEIGHT = 0.03
"""Draws are learnt from raw results, whose noise would drown the score's finer targets."""


class Learner:
    """The network in floats, on standardised inputs, with Adam."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.mean, self.scale = np.zeros(INPUTS), np.full(INPUTS, 0.1)
        self.parts = []
        for before, width in zip((INPUTS, *WIDTHS), WIDTHS, strict=False):
            self.parts += [rng.normal(0, before**-0.5, (before, width)), np.zeros(width)]
        self.parts = [part.astype(np.float32) for part in self.parts]
        self.parts[-2] *= 0.1
        self.moments = [np.zeros((2, *part.shape), np.float32) for part in self.parts]
        self.steps = 0

    def standardise(self, sample: np.ndarray) -> None:
        self.mean = sample.mean(0).astype(np.float32)
        self.scale = 1 / (sample.std(0) + 0.5).astype(np.float32)

    def learn(self, seen: np.ndarray, targets: np.ndarray, rate: float) -> float:
        """One step down the cross-entropy. Gives the mean squared error of the score."""
        units = [(seen - self.mean) * self.scale]
        for weights, bias in zip(self.parts[:-2:2], self.parts[1::2], strict=False):
            units.append(np.maximum(units[-1] @ weights + bias, 0))
        errors = 1 / (1 + np.exp(-(units[-1] @ self.parts[-2] + self.parts[-1]))) - targets
        slope, slopes = errors * np.float32([1, DRAW_WEIGHT]) / len(seen), []
        for layer in reversed(range(len(WIDTHS))):
            slopes[:0] = units[layer].T @ slope, slope.sum(0)
            if layer:
                slope = slope @ self.parts[2 * layer].T * (units[layer] > 0)
        self.steps += 1
        for part, (mean, square), slope in zip(self.parts, self.moments, slopes, strict=True):
            # The tiny constant keeps a dead unit's moments out of the slow subnormal range.
            mean += 0.1 * (slope + 1e-15 - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope + 1e-18 - square)
            part -= rate * (mean / np.sqrt(square) + DECAY * part)
        return float((errors[:, 0] ** 2).mean())

    def weights(self) -> Weights:
        """The same network in whole numbers, on raw inputs."""
        first, bias, *later = self.parts
        first = np.rint(first * self.scale[:, None] * 2**layers.FIRST_BITS)
        ends = 2 * sight.SIDE, 2 * (sight.SIDE + inputs.LEDGER)
        # The setting's first input is always 1.
        first[ends[1]] += np.rint(bias * 2**layers.FIRST_BITS - self.mean @ first)
        rest = [np.rint(np.vstack(later[n : n + 2]) * 2**layers.LATER_BITS) for n in (0, 2)]
        return Weights(*(rows.astype(int) for rows in (*np.split(first, ends), *rest)))


def train(rounds: int, seed: int, file: Path) -> None:
    tables, rng = Random(seed), np.random.default_rng(seed)
    learner, errors = Learner(rng), []
    untaught = Matrices(learner.weights())
    learner.standardise(np.vstack([self_play(untaught, tables, 1, 16)[0] for _ in range(20)]))
    seen, targets = np.zeros((REMEMBERED, INPUTS), np.uint8), np.zeros((REMEMBERED, 2), np.float32)
    stored = 0
    for number in range(rounds):
        # While the network knows little, the exact last turn must reach far back.
        trace = 0.5 + 0.5 * (1 - number / rounds) ** 3
        new_seen, new_targets = self_play(Matrices(learner.weights()), tables, trace)
        rows = np.arange(stored, stored := stored + len(new_seen)) % REMEMBERED
        seen[rows], targets[rows] = new_seen, new_targets
        rate = RATE * (0.51 + 0.49 * cos(pi * number / rounds))
        # Early targets are poor, so only the later two thirds of what was seen are used.
        for rows in rng.integers(max(stored // 3, stored - REMEMBERED), stored, (STEPS, BATCH)):
            errors.append(learner.learn(seen[rows % REMEMBERED], targets[rows % REMEMBERED], rate))
        if (number + 1) % 50 == 0:
            error, errors = np.mean(errors) ** 0.5, []
            print(f"round {number + 1}: error {error:.4f}, {process_time():.0f} s", flush=True)
            write(learner.weights(), file)
    write(learner.weights(), file)


def write(weights: Weights, file: Path) -> None:
    """JSON, with a row on each line."""
    tables = {name: rows.tolist() for name, rows in weights._asdict().items()}
    file.write_text(json.dumps(tables, separators=(",", ":")).replace("],", "],\n") + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train the expert's network.")
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--seed", type=int, default=28)
    parser.add_argument("--out", type=Path, default=FILE)
    arguments = parser.parse_args()
    train(arguments.rounds, arguments.seed, arguments.out)
