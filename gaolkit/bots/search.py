"""A bot for any game: Monte Carlo tree search, after a look for wins and losses close at hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, log, sqrt
from random import Random
from typing import Any

from gaolkit.core import GameState, Side, Step

STEPS = 1500
"""How many steps it tries for one choice. It counts work, not time, so a seed repeats a game."""

_LONGEST_PLAYOUT = 150
_MOST_LOOKED_AT = 3000


@dataclass(slots=True)
class _Record:
    tries: int = 0
    points: float = 0

    def promise(self, all_tries: int) -> float:
        """UCB1: its mean score, and more for as long as it has been tried little."""
        if not self.tries:
            return inf
        return self.points / self.tries + sqrt(log(all_tries) / self.tries) / 2


def weigh(state: GameState) -> dict[Step, float]:
    steps = _soundest(state)
    tree = {state: {step: _Record() for step in steps}}
    rng, left = Random(str(state)), STEPS if len(steps) > 1 else 0
    while left > 0:
        left -= _play_out(state, tree, rng)
    return {step: record.points for step, record in tree[state].items()}


def _play_out(state: GameState, tree: dict[GameState, dict[Step, _Record]], rng: Random) -> int:
    """Follow the tree, add one position to it, and go on at random. Gives the steps taken."""
    path: list[tuple[_Record, Side]] = []
    has_grown, length = False, 0
    while not state.is_over and length < _LONGEST_PLAYOUT:
        side = state.to_act
        if side is None:
            step = state.chances().sample(rng)
        elif has_grown:
            step = rng.choice(state.actions())
        else:
            if has_grown := state not in tree:
                tree[state] = {each: _Record() for each in state.actions()}
            step = _most_promising(tree[state], rng)
            path.append((tree[state][step], side))
        state, length = state.apply(step), length + 1
    for record, side in path:
        record.tries += 1
        record.points += _score(state, side)
    return length


def _most_promising(records: dict[Step, _Record], rng: Random) -> Step:
    tries = sum(record.tries for record in records.values())
    return max(records, key=lambda step: (records[step].promise(tries), rng.random()))


def _score(state: GameState, side: Side | None) -> float:
    return 0.5 if state.winner is None else float(state.winner is side)


def _soundest(state: GameState) -> Sequence[Step]:
    """The steps that do best if only this choice, the next and their dice count.

    Random play overlooks a win that is one move away, and so would never guard against one.
    """
    side, left = state.to_act, _MOST_LOOKED_AT

    def value(state: Any, choices: float) -> float:
        nonlocal left
        left -= 1
        if state.is_over or left < 0 or choices < (0 if state.is_chance else 1):
            return _score(state, side)
        if state.is_chance:
            # Each roll uses up a little depth, as rolls can follow each other for ever.
            odds = state.chances().items()
            return sum(float(p) * value(state.apply(roll), choices - 0.25) for roll, p in odds)
        best = max if state.to_act is side else min
        return best(value(state.apply(step), choices - 1) for step in state.actions())

    values = {step: round(value(state.apply(step), 1.5), 9) for step in state.actions()}
    most = max(values.values())
    return state.actions() if left < 0 else [step for step in values if values[step] == most]
