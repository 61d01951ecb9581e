"""What must hold of a game's scoring, for its levels and its coach to make sense."""

from math import isclose
from random import Random
from statistics import mean
from typing import Any

from gaolkit import bots
from gaolkit.authoring.faults import Fault, NotChecked, need
from gaolkit.bots.lookahead import after
from gaolkit.bots.scoring import Scoring, scoring_of
from gaolkit.core import IllegalStep, Side
from gaolkit.core.game import random_steps
from gaolkit.systems.system import System

_GAMES = 10
_POSITIONS = 8
_UPSIDE_DOWN = 0.35
"""Winners who are given less than this on average, just before they win, show a wrong sign."""


def check_scoring(system: System) -> None:
    """Its scoring favours winners, and its levels are bots"""
    if system.new_game is None:
        raise NotChecked("it has no new_game")
    for level in bots.levels(system.name):
        need(level in bots.names(system.name), f"The level {level} is not one of its bots.")
    if not system.declares("scoring"):
        raise NotChecked("it has no scoring")
    rng, start = Random(0), system.new_game(options=system.options())
    scoring, winners = scoring_of(start), []
    for _ in range(_GAMES):
        *states, end = start, *(state for _, state in random_steps(start, rng))
        for state in rng.sample(states, min(_POSITIONS, len(states))):
            _check_position(scoring, state)
        if end.winner is not None and (settled := list(filter(scoring.is_settled, states))):
            winners.append(scoring.estimate(settled[-1], end.winner))
    need(
        len(winners) < _GAMES / 2 or mean(winners) > _UPSIDE_DOWN,
        "Its score favours the side that is about to lose. More has to be better for `side`.",
    )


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
