"""What must hold of a game's scoring, for its levels and its coach to make sense."""

from math import isclose, sqrt
from random import Random
from statistics import stdev
from typing import Any

from gaolkit import bots
from gaolkit.authoring.faults import Fault, given, need
from gaolkit.bots.lookahead import after
from gaolkit.bots.scoring import Scoring, scoring_of
from gaolkit.core import IllegalStep, Side
from gaolkit.core.game import random_steps
from gaolkit.systems.system import System

_FEWEST_GAMES, _MOST_GAMES = 8, 100
_POSITIONS = 6
_CLEAR = 3
"""So many standard errors from an even chance settle whom the score favours."""


def check_scoring(system: System) -> None:
    """Its levels are bots, and any scoring favours winners"""
    new_game = given(system.new_game, "new_game")
    for level in bots.levels(system.name):
        need(level in bots.names(system.name), f"The level {level} is not one of its bots.")
    if not system.declares("scoring"):
        return
    rng, start = Random(0), new_game(options=system.options())
    scoring, edges = scoring_of(start), []
    for game in range(_MOST_GAMES):
        *states, end = start, *(state for _, state in random_steps(start, rng))
        for state in rng.sample(
            states, min(_POSITIONS, len(states)) if game < _FEWEST_GAMES else 0
        ):
            _check_position(scoring, state)
        if end.winner is not None and (settled := list(filter(scoring.is_settled, states))):
            edges.append(scoring.estimate(settled[-1], end.winner) - 0.5)
        if (n := len(edges)) >= _FEWEST_GAMES and abs(sum(edges)) > _CLEAR * stdev(edges) * sqrt(n):
            wrong = "Its score favours the side that is about to lose. More has to be better."
            need(sum(edges) > 0, wrong)
            return


def _check_position(scoring: Scoring[Any], state: Any) -> None:
    if scoring.is_settled(state):
        need(
            isclose(sum(scoring.estimate(state, side) for side in Side), 1, abs_tol=0.01),
            f"A score is a lead, so one side's is minus the other's. Here it is not:\n{state}",
        )
    if state.is_chance:
        chances = [chance for chance, _ in scoring.outcomes(state)]
        is_whole = not chances or (isclose(sum(chances), 1) and min(chances) >= 0)
        need(is_whole, f"The chances of its outcomes do not add up to 1:\n{state}")
        return
    plans = list(scoring.shortlist(state))
    need(plans and all(plans), f"Its shortlist, or a plan on it, is empty:\n{state}")
    for plan in plans:
        try:
            after(state, plan)
        except IllegalStep as refusal:
            steps = " ".join(map(str, plan))
            raise Fault(f"Its shortlist has {steps}. {refusal}\n{state}") from None
