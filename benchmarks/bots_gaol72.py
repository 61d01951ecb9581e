"""Teach Gaol72's network by self-play, from nothing, and write its weights.

    OMP_NUM_THREADS=1 python benchmarks/bots_gaol72.py [--rounds N] [--seed N]

A round plays some games, looking one activation ahead, and then learns from the later rounds.
A position's target is how its game went, with the luck of each roll taken out, which leaves far
less noise than the result does. A seed repeats on one machine.
"""

import argparse
import json
from math import cos, exp, pi
from pathlib import Path
from random import Random
from time import process_time

import numpy as np
from bots_starts import any_gaol72_game

from gaolkit.gaol72 import State
from gaolkit.gaol72.bots.forecast import Inputs, forecast
from gaolkit.gaol72.bots.network import FILE, ONE, Network, Weights
from gaolkit.gaol72.bots.scoring import Gaol72Scoring
from gaolkit.gaol72.engine.options import WARBAND_SIZES
from gaolkit.gaol72.engine.terrain import RollingTerrain
from gaolkit.kit.bots import after
from gaolkit.kit.rules import WHITE

GAMES = 100
WIDTHS = 24, 24
STEPS, BATCH = 600, 256
RATE, DECAY = 3e-3, 0.05
TRACE = 0.8
"""How much of a surprise is passed back to the position before."""
PLACEMENTS, WALKS = 20, 8
"""How many of each are tried, beside every attack. It saves time, and varies the games."""


class FirstGuess(Network):
    """Before any training: the forecast's survivors and objectives."""

    def __init__(self) -> None:
        pass

    def whites_score(self, inputs: Inputs) -> float:
        lead = sum((1 if side is WHITE else -1) * (m[1] / 2 + m[5]) for side, m in inputs.minis)
        return 1 / (1 + exp(-lead))


def choose(scoring: Gaol72Scoring, state: State, rng: Random) -> tuple[State, float]:
    """The position after the best of a sample of plans, and White's value of that."""
    plans = list(scoring.shortlist(state))
    if state.actor is None:
        attacks = [plan for plan in plans if str(plan[-1]).startswith(("x", "stop"))]
        rest = [plan for plan in plans if plan not in attacks]
        plans = attacks + rng.sample(rest, min(len(rest), WALKS if attacks else PLACEMENTS))
    values = scoring.plan_values(state, plans, effort=0)
    best = max(values, key=values.__getitem__)
    score = values[best].score
    return after(state, best), score if state.to_act is WHITE else 1 - score


def self_play(scoring: Gaol72Scoring, rng: Random) -> list[tuple[Inputs, float]]:
    """One game's positions between activations, each with a target for White's score."""
    state, path = any_gaol72_game(rng), []
    while not state.is_over:
        before = state
        if state.to_act is not None:
            state, expected = choose(scoring, state, rng)
        else:
            state = state.apply(state.chances().sample(rng))
            is_terrain = isinstance(before.phase, RollingTerrain)  # too many rolls to average
            outcomes = [(1, state)] if is_terrain else scoring.outcomes(before)
            is_judged = before.actor is None
            expected = is_judged and sum(p * scoring.estimate(s, WHITE) for p, s in outcomes)
        if before.actor is None:
            path.append((before, expected))
    surprise, lessons = 0.0, []
    for state, expected in reversed(path):
        target = expected + TRACE * surprise
        surprise = target - scoring.estimate(state, WHITE)
        lessons.append((forecast(state.setup, state.terrain).inputs(state), target))
    return lessons


def as_arrays(lessons: list[tuple[Inputs, float]]) -> list[np.ndarray]:
    """The minis by position, side and number, with zeros for the missing; the sides; targets."""
    width = len(lessons[0][0].minis[0][1])
    minis = np.zeros((len(lessons), 2, WARBAND_SIZES[-1], width), np.float32)
    for row, (inputs, _) in zip(minis, lessons, strict=True):
        counts = [0, 0]
        for side, seen in inputs.minis:
            row[int(side), counts[side]] = seen
            counts[side] += 1
    sides = np.float32([inputs.sides for inputs, _ in lessons])
    return [minis, sides, np.float32([target for _, target in lessons])]


class Learner:
    """The network in floats, with Adam."""

    def __init__(self, minis: np.ndarray, sides: np.ndarray, rng: np.random.Generator) -> None:
        first, second = WIDTHS
        shapes = (minis.shape[-1], first), (sides.shape[-1] + 2 * first, second), (second,)
        self.parts = [rng.normal(0, 0.5 * s[0] ** -0.5, s).astype(np.float32) for s in shapes]
        self.moments = [np.zeros((2, *shape), np.float32) for shape in shapes]
        self.steps = 0

    def learn(self, minis: np.ndarray, sides: np.ndarray, aims: np.ndarray, rate: float) -> float:
        """One step down the cross-entropy. Gives the mean squared error."""
        first, second, lead = self.parts
        flat = minis.reshape(-1, len(first))
        seen = np.maximum(flat @ first, 0).reshape(*minis.shape[:3], -1)
        sums = seen.sum(2)
        joined = np.concatenate([sides, sums, sums[:, ::-1]], 2).reshape(-1, len(second))
        units = np.maximum(joined @ second, 0)
        errors = 1 / (1 + np.exp((units @ lead).reshape(-1, 2) @ np.float32([-1, 1]))) - aims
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
    network, learner, played = FirstGuess(), None, []
    for number in range(rounds):
        scoring = Gaol72Scoring(network)
        played.append(as_arrays([each for _ in range(GAMES) for each in self_play(scoring, games)]))
        learner = learner or Learner(*played[0][:2], rng)
        # Early targets are poor, so the first quarter of the rounds is forgotten.
        known = [np.concatenate(part) for part in zip(*played[number // 4 :], strict=True)]
        rate = RATE * (0.55 + 0.45 * cos(pi * number / rounds))
        errors = [
            learner.learn(*(part[rows] for part in known), rate * min(1, 3 - 3 * step / STEPS))
            for step, rows in enumerate(rng.integers(len(known[0]), size=(STEPS, BATCH)))
        ]
        network = Network(learner.weights())
        text = json.dumps(learner.weights()._asdict(), separators=(",", ":"))
        file.write_text(text.replace("],", "],\n") + "\n")
        print(f"round {number + 1}: error {np.mean(errors) ** 0.5:.4f}, {process_time():.0f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train Gaol72's network.")
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--seed", type=int, default=72)
    parser.add_argument("--out", type=Path, default=FILE)
    arguments = parser.parse_args()
    train(arguments.rounds, arguments.seed, arguments.out)
