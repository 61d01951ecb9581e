"""One row of the table of strength: a match, its score and how long its steps took."""

from collections.abc import Callable
from math import sqrt
from random import Random
from statistics import mean, quantiles, stdev
from time import process_time
from typing import Any, NamedTuple

from gaolkit import bots
from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.bots.scoring import scoring_of
from gaolkit.bots.tally import Z_95
from gaolkit.core import Game, GameState, Side, Step

HEADING = """\
| Match | Games | Score (95% interval) | Less luck | Target | Step, 95th percentile |
|---|--:|---|---|--:|--:|"""
_MOST_ROLLS = 6


class Row(NamedTuple):
    bot: bots.Bot
    rival: bots.Bot
    start: Callable[[Random], GameState]
    games: int
    target: float
    less_luck: bool = False
    """Whether to give the score with the luck of the dice taken out, too."""


class Timed:
    """A bot whose thinking is clocked, wherever it has a choice."""

    def __init__(self, bot: bots.Bot) -> None:
        self.bot = bot
        self.seconds: list[float] = []

    def choose(self, state: GameState, rng: Random) -> Step:
        began = process_time()
        step = self.bot.choose(state, rng)
        if len(state.actions()) > 1:
            self.seconds.append(process_time() - began)
        return step


def luck(game: Game[Any], side: Side) -> float:
    """How far a side's rolls beat their averages, as the game's scoring sees them.

    Its mean is 0 whatever the scoring's faults, so taking it from a result adds no bias.
    """
    scoring, total = scoring_of(game.start), 0.0
    for state, rolled in zip(game.states, game.states[1:], strict=False):
        if state.is_chance and len(ends := state.chances().map(state.apply)) <= _MOST_ROLLS:
            worth = {end: scoring.value(end, side, effort=0).score for end in ends}
            total += worth[rolled] - sum(chance * worth[end] for end, chance in ends.items())
    return total


def measure(name: str, row: Row, scale: float = 1) -> bool:
    """Print a row, and say whether it met its target. Each start is played from both seats."""
    rng, tally, timed, steadied = Random(name), bots.Tally(), Timed(row.bot), []
    for _ in range(max(round(scale * row.games / 2), 1)):
        start = row.start(rng)
        for seat in Side:
            game = bots.play(start, *seat.pair(timed, row.rival), rng)
            tally += (result := bots.Tally().after(game.state.winner, seat))
            if row.less_luck:
                steadied.append(result.score - luck(game, seat))
    less_luck = mean_of(steadied).as_percent() if steadied else ""
    slow = quantiles(timed.seconds, n=20, method="inclusive")[-1]
    score = score_of(tally).as_percent()
    cells = f"`{name}`", tally.games, score, less_luck, f"{row.target:.0%}", f"{1000 * slow:.0f} ms"
    print("|", " | ".join(map(str, cells)), "|", flush=True)
    return tally.score >= row.target


def mean_of(scores: list[float]) -> Estimate:
    middle, half = mean(scores), Z_95 * stdev(scores) / sqrt(len(scores))
    return Estimate(middle, middle - half, middle + half)
