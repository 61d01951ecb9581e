"""Teach the expert's two networks by self-play, from nothing, and write their weights.

    OMP_NUM_THREADS=1 python benchmarks/expert_train.py [--rounds N] [--seed N]

A round plays one table of games under one set of rules, and then learns from recent rounds.
A seed repeats on one machine. Another processor rounds the gradients differently.
"""

import argparse
import json
from pathlib import Path
from random import Random
from time import process_time

import numpy as np
from expert_games import Lessons, Pupil, deploy, look, new_table, play

from gaolkit import Side, gaol28
from gaolkit.gaol28.batch.expert.judges import Matrices
from gaolkit.gaol28.bots.network import inputs, layers, sight
from gaolkit.gaol28.bots.network.weights import FILE, Weights

INPUTS = 2 * (sight.SIDE + inputs.LEDGER) + len(inputs.setting(gaol28.new_game().setup, Side(0), 1))
GAMES, DEPLOYMENTS = 200, 60
"""At a table that is played out, and at one that is only deployed."""
REMEMBERED, BATCH = 2_000_000, 1024
RATE, DECAY = 5e-3, 0.05
DRAW_WEIGHT = 0.03
"""Draws are learnt from raw results, whose noise would drown the score's finer targets."""
MOST_ACTIVE = layers.MOST_ACTIVE / 2**layers.UNIT_BITS


class Soap:
    """One layer's optimiser: Adam, along the axes in which its gradients are uncorrelated.

    The inputs overlap so much that plain Adam needs over twice as many steps.
    """

    def __init__(self) -> None:
        self.steps = self.left = self.right = self.square = 0

    def direction(self, slope: np.ndarray) -> np.ndarray:
        self.steps += 1
        if self.steps % 4 == 1:
            self.left = 0.98 * self.left + slope @ slope.T
            self.right = 0.98 * self.right + slope.T @ slope
        if self.steps in (1, 10, 20, 50) or self.steps % 150 == 0:
            self.axes = [np.linalg.eigh(each + 1e-12)[1] for each in (self.left, self.right)]
            self.mean = 0
        slope = self.axes[0].T @ slope @ self.axes[1]
        # The tiny constants keep a dead unit's moments out of the slow subnormal range.
        self.mean += 0.1 * (slope + 1e-15 - self.mean)
        self.square += max(0.02, 1 / self.steps) * (slope * slope + 1e-14 - self.square)
        along = self.mean / np.sqrt(self.square) * min(1, self.steps / 50)
        return self.axes[0] @ along @ self.axes[1].T


class Learner:
    """A network in floats, on standardised inputs, with the lessons that it has been given."""

    def __init__(self, widths: tuple[int, int], rng: np.random.Generator) -> None:
        self.rng, self.stored, self.errors = rng, 0, []
        self.seen = np.zeros((REMEMBERED, INPUTS), np.uint8)
        self.targets = np.zeros((REMEMBERED, 2), np.float32)
        self.mean, self.scale = np.zeros(INPUTS), np.full(INPUTS, 0.1)
        self.layers = [
            np.float32(size * rng.normal(0, before**-0.5, (before + 1, width)))
            for before, width, size in zip(
                (INPUTS, *widths), (*widths, 2), (0.5, 1, 0.1), strict=True
            )
        ]
        """Each ends with a row for the bias."""
        self.optimisers = [Soap() for _ in self.layers]

    def remember(self, lessons: list[Lessons], draws: np.ndarray) -> None:
        for seen, scores in lessons:
            rows = np.arange(self.stored, self.stored + len(seen)) % REMEMBERED
            self.seen[rows], self.stored = seen, self.stored + len(seen)
            self.targets[rows] = np.column_stack([scores.clip(0, 1), draws[: len(seen)]])

    def standardise(self) -> None:
        self.mean = np.float32(self.seen[: self.stored].mean(0))
        self.scale = np.float32(1 / (self.seen[: self.stored].std(0) + 0.5))

    def units(self, seen: np.ndarray) -> list[np.ndarray]:
        """Each layer's, from the inputs to the chances of the score and a draw."""
        units = [(seen - self.mean) * self.scale]
        for layer in self.layers[:-1]:
            units.append((units[-1] @ layer[:-1] + layer[-1]).clip(0, MOST_ACTIVE))
        return [*units, 1 / (1 + np.exp(-units[-1] @ self.layers[-1][:-1] - self.layers[-1][-1]))]

    def learn(self, steps: int, rate: float, recent: int) -> None:
        """Steps down the cross-entropy of the last so many lessons."""
        oldest = self.stored - min(recent, self.stored, REMEMBERED)
        for rows in self.rng.integers(oldest, self.stored, (steps, BATCH)) % REMEMBERED:
            *units, chances = self.units(self.seen[rows])
            errors = chances - self.targets[rows]
            self.errors.append(float((errors[:, 0] ** 2).mean()))
            slope = errors * np.float32([1, DRAW_WEIGHT]) / BATCH
            for n, layer in reversed(list(enumerate(self.layers))):
                change = self.optimisers[n].direction(np.vstack([units[n].T @ slope, slope.sum(0)]))
                if n:
                    slope = slope @ layer[:-1].T * ((units[n] > 0) & (units[n] < MOST_ACTIVE))
                layer -= rate * (change + DECAY * layer)

    def weights(self) -> Weights:
        """The same network in whole numbers, on raw inputs."""
        first, bias = self.layers[0][:-1], self.layers[0][-1]
        first = np.rint(first * self.scale[:, None] * 2**layers.FIRST_BITS)
        ends = 2 * sight.SIDE, 2 * (sight.SIDE + inputs.LEDGER)
        # The setting's first input is always 1.
        first[ends[1]] += np.rint(bias * 2**layers.FIRST_BITS - self.mean @ first)
        rest = [np.rint(layer * 2**layers.LATER_BITS) for layer in self.layers[1:]]
        return Weights(*(rows.astype(int) for rows in (*np.split(first, ends), *rest)))


class School:
    """The network for play, and the one that foresees what it will make of a deployment."""

    def __init__(self, seed: int) -> None:
        self.tables, rng = Random(seed), np.random.default_rng(seed)
        self.learners = self.playing, self.deploying = (
            Learner((64, 32), rng),
            Learner((48, 16), rng),
        )
        for _ in range(30):
            self.hold_table(16, 1)
        for learner in self.learners:
            learner.standardise()

    def hold_table(self, games: int, trace: float | None) -> None:
        """With no trace, the games are only deployed."""
        Pupil.weights, Pupil.deployment_weights = (Matrices(n.weights()) for n in self.learners)
        table = new_table(self.tables, games)
        placements = deploy(table, self.tables.randrange(2), 0.6)
        finished = look(Pupil.weights, table, 1, 2 * table.options.turns)
        self.deploying.remember(placements, self.playing.units(finished.seen)[-1][:, 1])
        if trace is not None:
            turns = play(table, trace)
            self.playing.remember(turns, table.bands[0].score == table.bands[1].score)

    def play_round(self, done: float) -> None:
        # While the network knows little, the exact last turn must reach far back.
        self.hold_table(GAMES, 0.7 + 0.3 * (1 - done) ** 6)
        # Early targets are poor, so only the later ones are used.
        self.playing.learn(16, RATE * (1 - done), self.playing.stored * 3 // 4)
        self.deploying.learn(4, RATE, self.deploying.stored // 4)

    def deployment_round(self, done: float) -> None:
        """Once the network for play is settled, the other can catch up with it."""
        self.hold_table(DEPLOYMENTS, None)
        self.deploying.learn(8, RATE * (1 - done), 200_000)

    def write(self, file: Path) -> None:
        """JSON, with a row on each line."""
        tables = [{k: v.tolist() for k, v in n.weights()._asdict().items()} for n in self.learners]
        file.write_text(json.dumps(tables, separators=(",", ":")).replace("],", "],\n") + "\n")


def train(rounds: int, seed: int, file: Path) -> None:
    school = School(seed)
    for hold, so_many in (school.play_round, rounds), (school.deployment_round, rounds // 2):
        for number in range(1, so_many + 1):
            hold(number / so_many)
            if number % 50 == 0 or number == so_many:
                errors = [f"{np.mean(n.errors[-200:]) ** 0.5:.4f}" for n in school.learners]
                print(f"round {number}: errors {errors}, {process_time():.0f} s", flush=True)
                school.write(file)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train the expert's networks.")
    parser.add_argument("--rounds", type=int, default=800)
    parser.add_argument("--seed", type=int, default=28)
    parser.add_argument("--out", type=Path, default=FILE)
    arguments = parser.parse_args()
    train(arguments.rounds, arguments.seed, arguments.out)
