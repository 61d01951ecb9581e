"""Gaol28's engine beside OpenSpiel, and its odds beside Icepool: `python benchmarks/engine.py`."""

import time
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from random import Random
from statistics import median

import icepool
import pyspiel

from gaolkit import gaol28
from gaolkit.core import GameState
from gaolkit.gaol28 import odds

ROUNDS = 7
DICE = {"hunter": 6, "skirmisher": 8, "brawler": 10}
ATTACKS = list(product(DICE, DICE, range(5), range(5)))
COLLECTIONS = list(product(range(12), range(1, 6)))
RESULTS = list(product(range(0, 8, 2), repeat=2))
WALKS = [(0, 0), (1, 1), (3, 3), (2, 0)]
STEPS = [(u, v) for u, v in product((-1, 0, 1), repeat=2) if u or v]


def play_gaol28() -> int:
    return play_out(gaol28.new_game(), 400)


def play_out(start: GameState, games: int) -> int:
    rng, steps = Random(1), 0
    for _ in range(games):
        state = start
        while not state.is_over:
            step = state.chances().sample(rng) if state.is_chance else rng.choice(state.actions())
            state = state.apply(step)
            steps += 1
    return steps


def play_backgammon() -> int:
    rng, steps = Random(1), 0
    game = pyspiel.load_game("backgammon")
    for _ in range(100):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
    return steps


def score(debts: int, sides: int) -> icepool.Die:
    return 4 - (icepool.d(sides) + debts - 8).clip(0, 4)


def walk(x: int, y: int) -> tuple[int, int] | icepool.Die:
    if 0 <= x < 8 and 0 <= y < 8:
        return icepool.Die([(x + u, y + v) for u, v in STEPS])
    return -1, -1


def off_the_board(start: tuple[int, int]) -> Fraction:
    end = icepool.Die([start]).map(walk, star=True, repeat=5)
    return end.map(lambda x, y: not (0 <= x < 8 and 0 <= y < 8), star=True).probability(True)


# Each question, as gaolkit answers it and as Icepool does. Neither side keeps an answer.
QUESTIONS: dict[str, tuple[Callable[[], object], Callable[[], object]]] = {
    "attacks": (
        lambda: [odds.banish(a, d, attacker_allies=n, defender_allies=m) for a, d, n, m in ATTACKS],
        lambda: [
            (icepool.d(DICE[a]) + n >= icepool.d(DICE[d]) + m).probability(True)
            for a, d, n, m in ATTACKS
        ],
    ),
    "collections": (
        lambda: [odds.claimed(debts, None, n).get(n, 0) for debts, n in COLLECTIONS],
        lambda: [(icepool.d(8) + debts - 8).clip(0, n).probability(n) for debts, n in COLLECTIONS],
    ),
    "results": (
        lambda: [
            odds.result(odds.Standing(4, debts=a), odds.Standing(4, False, b, "watch")).get(
                "win", 0
            )
            for a, b in RESULTS
        ],
        lambda: [(score(a, 8) > score(b, 6)).probability(True) for a, b in RESULTS],
    ),
    "five wanders": (
        lambda: [odds.wander_off(f"{'abcdefgh'[x]}{y + 1}", 5) for x, y in WALKS],
        lambda: [off_the_board(start) for start in WALKS],
    ),
}


def side_by_side(*jobs: Callable[[], object]) -> list[float]:
    """Each job's median CPU time, taking turns so that both meet the same conditions."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, taken in zip(jobs, times, strict=True):
            start = time.process_time()
            job()
            taken.append(time.process_time() - start)
    return [median(taken) for taken in times]


def main() -> None:
    ours, theirs = side_by_side(play_gaol28, play_backgammon)
    ours, theirs = play_gaol28() / ours, play_backgammon() / theirs
    print(f"steps a second: {ours:,.0f}; backgammon {theirs:,.0f}; {ours / theirs:.1f}×")
    for name, (ask_us, ask_them) in QUESTIONS.items():
        assert ask_us() == ask_them(), name
        ours, theirs = side_by_side(ask_us, ask_them)
        print(f"{name}: {ours * 1e3:.2f} ms; Icepool {theirs * 1e3:.1f} ms; {theirs / ours:.0f}×")


if __name__ == "__main__":
    main()
