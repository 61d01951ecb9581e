"""How wrong the network is about a position, found by playing on from it in haste.

Each step adds what the network says after it, on average over its dice, less what it said before.
So the luck of the rolls that are tried hardly counts, and a few tries say a lot.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import Any

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import is_exact, judge_of
from gaolkit.gaol28.bots.bitboards import BIT, bitboards
from gaolkit.gaol28.bots.network.sight import SURE, chances
from gaolkit.gaol28.bots.values import Judge
from gaolkit.gaol28.engine.activation import Acting, Returning
from gaolkit.gaol28.engine.attack import Attacking
from gaolkit.gaol28.engine.profiles import CHARGE
from gaolkit.gaol28.engine.steps import OFF, PASS, Action, Attack, Move, Return
from gaolkit.gaol28.engine.tables import WANDER_DIE
from gaolkit.gaol28.engine.wandering import Wandering
from gaolkit.kit.rules import Roll

TRUST = 82
"""Out of 100, how much each later step counts beside the one before."""

Outcomes = list[tuple[int, State]]


def outcomes(state: State) -> Outcomes:
    """A miss and a hit, if there is an attack, with their chances before bids."""
    if not isinstance(attack := state.phase, Attacking):
        return [(SURE, state)]
    hit = chances(*attack.sizes(state))[2 * attack.matchup(state).lead(0, 0)]
    return [(SURE - hit, attack.settle(state, False)), (hit, attack.settle(state, True))]


def correction(judge: Judge[Any], state: State, number: int, turns: int) -> int:
    """For the side whose activation has just ended. The try's number fixes its dice."""
    drift = 0
    while isinstance(phase := state.phase, Wandering):
        par, ends = _wander(judge, state)
        drift += par - _edge(judge, state)
        dice = range(len(phase.sizes(state)))
        faces = [
            ((3 + 2 * die) * number + 5 * phase.queue[0] + 2 * die) % WANDER_DIE for die in dice
        ]
        _, state = max((ends[face] for face in faces), key=itemgetter(0))
    reply, results = _best_reply(state)
    error = -reply - _edge(judge, state)
    if turns > 1 and not is_exact(state):
        _, later = results[-1] if (47 * number + 30) % SURE < results[-1][0] else results[0]
        error -= correction(judge_of(state), later, number, turns - 1) * TRUST // 100
    return (drift + error * TRUST // 100) * TRUST // 100


def _edge(judge: Judge[Any], state: State) -> int:
    return judge.value(judge.scene(state), state.debts)[0]


@lru_cache(maxsize=256)
def _wander(judge: Judge[Any], state: State) -> tuple[int, list[tuple[int, State]]]:
    """The next wander's average value, and for each face its value and where it leads."""
    rolls = len(state.dice())
    ends = [state.apply(Roll((face + 1,) * rolls)) for face in range(WANDER_DIE)]
    values = [_edge(judge, end) for end in ends]
    # Of two rolls the better is taken.
    total = sum(value * ((n + 1) ** rolls - n**rolls) for n, value in enumerate(sorted(values)))
    return total // WANDER_DIE**rolls, list(zip(values, ends, strict=True))


@lru_cache(maxsize=128)
def _best_reply(state: State) -> tuple[int, Outcomes]:
    """The value of the best of a few plans to the side that is to play, and what it leads to."""
    judge, replies = judge_of(state), []
    for plan in _samples(state):
        results = [(chance, _finished(each)) for chance, each in outcomes(plan)]
        replies.append((sum(n * _edge(judge, each) for n, each in results) // SURE, results))
    return max(replies, key=itemgetter(0))


def _finished(state: State) -> State:
    while isinstance(state.phase, Acting):
        state = state.apply(_likeliest_first(state, state.phase.fighter)[0])
    return state


def _samples(state: State) -> Iterator[State]:
    """For each fighter a likely move, and a likely way to attack each enemy that it can."""
    for picked in (state.apply(step) for step in state.actions() if step is not PASS):
        assert isinstance(picked.phase, Acting | Returning)
        steps = _likeliest_first(picked, picked.phase.fighter)
        moved = [picked.apply(step) for step in steps if isinstance(step, Move | Return)]
        yield from moved[:1]
        charges = state.setup.stance_of[picked.phase.fighter] is CHARGE
        # A later way takes the place of an earlier one, so those with a stance bonus come last.
        stands = [picked, *moved[::-1]] if charges else [*moved[::-1], picked]
        ways = {s.square: (at, s) for at in stands for s in at.actions() if isinstance(s, Attack)}
        yield from (at.apply(attack) for at, attack in ways.values())
    yield state.apply(PASS)


def _likeliest_first(state: State, fighter: int) -> list[Action]:
    """The steps that are not attacks, by a rule of thumb for where the fighter ends."""
    board, here = bitboards(state.setup.board), state.places[fighter]
    ours, theirs = (
        sum([BIT.get(state.places[f], 0) for f in state.setup.members[side] if f != fighter])
        for side in (state.active, state.active.other)
    )

    def merit(step: Action) -> int:
        square = step.square if isinstance(step, Move | Return) else here
        ring, near = board.ring[square], board.within[2][square]
        company = (
            4 * (ring & ours).bit_count() + (near & ours).bit_count() + 3 * (ring & theirs > 0)
        )
        return company - (ring & board.edge > 0) * 2 - (BIT[square] & board.edge > 0) * 7

    steps = [step for step in state.actions() if not isinstance(step, Attack)]
    return sorted(steps, key=lambda step: (step is not OFF, merit(step)), reverse=True)
