"""Expectimax over one activation or placement of Gaol72. The bots differ in how they judge it."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from gaolkit.gaol72 import Options, State, odds
from gaolkit.gaol72.engine.activation import Acting
from gaolkit.gaol72.engine.attack import Attacking
from gaolkit.gaol72.engine.phase import SLAIN
from gaolkit.gaol72.engine.steps import STOP, Action
from gaolkit.gaol72.engine.tables import SPEEDS
from gaolkit.gaol72.engine.terrain import Terrain
from gaolkit.kit.rules import Grid, Side, Square

Judge: TypeAlias = Callable[[State, Side], float]
"""What a position between activations is worth to a side."""

_PLACES = 9  # so that sums which differ only in their last digits tie
MOVES_EACH = 2
DELAY = 0.93
"""What is left of a claim on an objective for each move still needed."""


def weigh_with(judge: Judge, state: State) -> dict[Action, float]:
    """The worth of each step. An attack is taken to slay one mini or none: nobody runs."""
    side = state.to_act
    assert side is not None
    known: dict[object, float] = {}

    def value(now: State) -> float:
        phase = now.phase
        if isinstance(phase, Acting):
            return max([value(phase.apply(now, step)) for step in phase.actions(now)])
        if isinstance(phase, Attacking):
            minis = now.setup.minis
            attacker, adjacent = minis[phase.attacker], phase.is_adjacent(now)
            kills, dies = deaths(
                attacker.attack, attacker.speed, minis[phase.target].speed, adjacent, now.options
            )
            total = (1 - kills - dies) * value(phase.finish(now))
            for chance, victim in (kills, phase.target), (dies, phase.attacker):
                if chance:
                    total += chance * value(phase.finish(now._placing(victim, SLAIN)))
            return total
        key = now.places, now.claims, now.acted
        if key not in known:
            known[key] = judge(now, side)
        return known[key]

    merits = {step: round(value(state.apply(step)), _PLACES) for step in state.actions()}
    # A mini with nothing to gain stays put, since a needless move only puzzles a watcher.
    return {STOP: merits[STOP]} if merits.get(STOP) == max(merits.values()) else merits


class Fate(NamedTuple):
    """What an attack can do to one of the two minis."""

    slain: Fraction
    brutally: Fraction


@cache
def fates(
    attack: int, speed: int, defender_speed: int, adjacent: bool, options: Options
) -> tuple[Fate, Fate]:
    """The defender's, and then the attacker's."""
    ends = odds.outcomes(
        attack,
        attacker_speed=speed,
        defender_speed=defender_speed,
        adjacent=adjacent,
        options=options,
    )
    slain, never = ends.map(lambda end: end.victim), Fraction()
    return (
        Fate(slain.get("defender", never), ends.get(odds.Outcome.BRUTAL, never)),
        Fate(slain.get("attacker", never), ends.get(odds.Outcome.ATTACKER_BRUTAL, never)),
    )


@cache
def deaths(
    attack: int, speed: int, defender_speed: int, adjacent: bool, options: Options
) -> tuple[float, float]:
    """The chances that an attack slays the defender, and the attacker."""
    defender, attacker = fates(attack, speed, defender_speed, adjacent, options)
    return float(defender.slain), float(attacker.slain)


@cache
def flight(options: Options) -> Fraction:
    """The chance that an ally runs after a brutal death."""
    return odds.runners(1, options=options)[1]


def race(
    state: State, left: dict[int, int], alive: dict[int, float], vacant: dict[Square, float]
) -> Iterator[tuple[int, float]]:
    """Each mini's chance of an objective, in the order in which they would get there.

    It is given their activations left and their chances to last, and it uses up `vacant`.
    """
    setup, arrivals = state.setup, []
    for goal, moves in walks(setup.board, state.terrain).items():
        for mini, activations in left.items():
            away = moves.get(state.places[mini])
            if away is not None and away <= MOVES_EACH * activations:
                needs = -(-away // MOVES_EACH)
                when = (needs - activations) * SPEEDS.stop - setup.minis[mini].speed
                arrivals.append((away > 0, when, away, mini, goal))
    free = dict(alive)
    for _, _, away, mini, goal in sorted(arrivals):
        taken = free[mini] * vacant[goal] * DELAY**away
        free[mini] -= taken
        vacant[goal] -= taken
        yield mini, taken


@lru_cache(maxsize=8)
def walks(board: Grid, terrain: Terrain) -> dict[Square, dict[Square, int]]:
    """For each objective, how many moves it takes to get there from every square that can."""
    found = {}
    for objective in sorted(terrain.objectives):
        moves, queue = {objective: 0}, [objective]
        for square in queue:
            for near in board.neighbours[square]:
                if near not in moves:
                    moves[near] = moves[square] + 1
                    if near not in terrain.obstructions:
                        queue.append(near)
        found[objective] = moves
    return found
