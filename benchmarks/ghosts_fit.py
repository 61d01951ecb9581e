"""Fits the weights of Commanding Ghosts' scoring: `python benchmarks/ghosts_fit.py`.

The expert plays itself with armies drawn at random. A logistic regression of the results on the
scoring's traits then rewrites `ghosts/bots/weights.json`.
"""

import json
from collections.abc import Iterator
from random import Random

import numpy as np
from ghosts_plans import assorted_armies

from gaolkit import Side, bots, ghosts
from gaolkit.ghosts.bots import scoring
from gaolkit.ghosts.engine.command import Choosing, Commanding

GAMES = 120
RIDGE = 0.01


def positions(number: int) -> Iterator[tuple[list[float], float, float]]:
    """White's traits between the actions of one game, each with its result and its weight."""
    rng, expert = Random(f"fit {number}"), bots.make("ghosts", "expert")
    state = ghosts.new_game(*assorted_armies(rng, rng.choice([8, 12, 12, 16, 30])))
    state = state.apply(state.chances().sample(rng))
    # Some armies start in a line, as those of readers do.
    in_line = rng.choice([None, None, *Side])
    while state.to_act is not None:
        is_lined = state.to_act is in_line
        state = state.apply(ghosts.suggest.step(state) if is_lined else expert.choose(state, rng))
    game = bots.play(state, expert, expert, rng)
    result = bots.Tally().after(game.state.winner, Side.WHITE).score
    seen = [each for each in game.states if isinstance(each.phase, Choosing | Commanding)]
    for each in seen:
        yield [*scoring.traits(each, Side.WHITE).values()], result, 1 / len(seen)


def main() -> None:
    rows = [row for number in range(GAMES) for row in positions(number)]
    traits, results, shares = map(np.array, zip(*rows, strict=True))
    weights = np.zeros(traits.shape[1])
    for _ in range(20):  # Newton's method
        chances = 1 / (1 + np.exp(-traits @ weights))
        slope = traits.T @ (shares * (results - chances)) - RIDGE * weights
        curve = (traits.T * shares * chances * (1 - chances)) @ traits
        weights += np.linalg.solve(curve + RIDGE * np.eye(len(weights)), slope)
    fitted = dict(zip(scoring.WEIGHTS, weights.round(2).tolist(), strict=True))
    scoring.RECORD.write_text(json.dumps(fitted) + "\n", encoding="utf-8")
    print(fitted)


if __name__ == "__main__":
    main()
