"""The expert's deployment: alpha-beta search over the likeliest placements of both sides."""

from collections.abc import Iterable
from functools import cache
from itertools import product

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.analysis import valuer
from gaolkit.gaol28.bots.values import ONE
from gaolkit.gaol28.engine.deployment import Deploying
from gaolkit.gaol28.engine.phase import RESERVE
from gaolkit.gaol28.engine.steps import Action, Deploy
from gaolkit.kit.rules import Side, Square

BREADTHS = 8, 4, 4
"""How many placements it follows, now and at each later one. All of the next are then judged."""
SQUARES = 16
"""How many it tries for each later placement. For the first it tries all."""
MOST_BOARDS = 2000
"""Once it has judged so many, it takes up no further placement of its shortlist."""


def weigh_placements(start: State) -> dict[Action, int]:
    """Only the best, since pruning leaves the others' values unknown."""
    judged = cache(valuer(start))
    refutations: dict[Side, Deploy] = {}

    def search(state: State, depth: int, low: int, high: int) -> tuple[int, Deploy]:
        """For the side that is to place. A value outside the bounds is only a bound."""
        assert isinstance(state.phase, Deploying)
        side, squares = state.phase.side, _likely_squares(state) if depth else _empty_squares(state)
        steps = [Deploy(number, square) for square, number in product(squares, _kinds(state, side))]

        def at_a_glance(step: Deploy) -> int:
            return judged(state.apply(step))[0] * (1 if side is start.active else -1)

        is_leaf = depth == len(BREADTHS) or state.places.count(RESERVE) == 1
        if is_leaf:
            steps.sort(key=lambda step: step != refutations.get(side))
        else:
            steps = sorted(steps, key=at_a_glance, reverse=True)[: BREADTHS[depth]]
        best = -ONE, steps[0]
        for step in steps:
            if is_leaf:
                value = at_a_glance(step)
            elif (after := state.apply(step)).to_act is side:
                value = search(after, depth + 1, max(low, best[0]), high)[0]
            else:
                value = -search(after, depth + 1, -high, -max(low, best[0]))[0]
            if value > best[0]:
                best = value, step
            if value >= high or (not depth and judged.cache_info().misses > MOST_BOARDS):
                break
        refutations[side] = best[1]
        return best

    value, step = search(start, 0, -ONE, ONE)
    return {step: value}


def _kinds(state: State, side: Side) -> Iterable[int]:
    """The number of one of each kind of fighter that waits."""
    setup = state.setup
    return {
        (setup.fighters[f].type, setup.fighters[f].hero): setup.number(f)
        for f in reversed(setup.members[side])
        if state.places[f] == RESERVE
    }.values()


def _empty_squares(state: State) -> list[Square]:
    return [square for square in state.setup.board.squares if square not in state.places]


def _likely_squares(state: State) -> list[Square]:
    """The inland ones with most neighbours. A small board can run out of those."""
    board = state.setup.board
    crowds = {s: len(board.around[s].intersection(state.places)) for s in _empty_squares(state)}
    near = [s for s, crowd in crowds.items() if crowd and s not in board.on_edge] or crowds
    return sorted(near, key=lambda square: -crowds[square])[:SQUARES]
