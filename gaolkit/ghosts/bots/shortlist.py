"""The deployments and orders that are worth a look. Each can be taken up at any of its steps."""

from collections import Counter
from collections.abc import Iterable, Iterator

from gaolkit.ghosts import State, suggest
from gaolkit.ghosts.bots.bodies import unsaved
from gaolkit.ghosts.bots.pairs import next_pairs
from gaolkit.ghosts.engine.command import Choosing
from gaolkit.ghosts.engine.deployment import Deploying
from gaolkit.ghosts.engine.melees import Pairing, lineup_at
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import Removing
from gaolkit.ghosts.engine.stacks import Stack, holds, minus, used
from gaolkit.ghosts.engine.steps import END, STAY, Activate, Fire, Go, Lose, Take
from gaolkit.kit.bots import Plan, after
from gaolkit.kit.rules import Side, Square

MOST_STACKS = 5
MOST_TARGETS = 3
PICKETS = 2
"""Lone figures in front of a stack, as many as the volleys that they might draw."""
_WORTH_HARRYING = 20
"""The figures in an enemy stack that make it worth giving up one or two of ours."""


def shortlist(state: State) -> list[Plan]:
    match phase := state.phase:
        case Deploying():
            return [*_deployments(state, phase)]
        case Choosing() if all(state.placed):
            return [*_orders_anywhere(state), (END,)]
        case Ordering() if all(state.placed):
            return [*dict.fromkeys(_orders(state, phase))]
        case Removing():
            return _casualties(state, phase)
        case Pairing(square, lineup):
            step = next_pairs(state.setup, lineup_at(state, square)).get(lineup)
            return [(step or suggest.step(state),)]
    return [(step,) for step in state.actions()]


def _cheapest_first(state: State, side: Side, stack: Stack) -> Stack:
    worth = {figure: suggest.worth(state, side, figure) for figure in set(stack)}
    return tuple(sorted(stack, key=worth.__getitem__))


def _taking(figures: Stack, held: Stack = ()) -> Plan:
    return tuple(Take(*each) for each in Counter(minus(figures, held)).items())


def front(state: State, side: Side) -> list[Square]:
    """A side's front rank, from the square that is handiest for cover and then for the middle."""
    setup, home = state.setup, state.options.homes[side]
    board, army = setup.board, setup.muster(side)
    rank = home[-board.size :] if side is Side.WHITE else home[: board.size]

    def handiness(square: Square) -> tuple[list[float], int]:
        cover = [
            min(unsaved(setup, side, army[:1], s) for s in board.reach(square, n)) for n in (2, 1)
        ]
        return cover, sum(board.distance[square].values())

    return sorted(rank, key=handiness)


def _deployments(state: State, phase: Deploying) -> Iterator[Plan]:
    """All on one square, or in equal stacks."""
    side, held = phase.side, phase.held
    waiting, placed = _cheapest_first(state, side, phase.waiting(state)), state.stacks(side)
    squares = sorted(front(state, side), key=placed.__contains__)
    if held:
        yield (Go(squares[0]),)
    else:
        yield from ((Go(square),) for square in squares[:5])
    for stacks in range(2, min(MOST_STACKS - len(placed), len(waiting)) + 1):
        *shares, _ = (waiting[n::stacks] for n in range(stacks))
        if holds(shares[0], held):
            plan: Plan = ()
            for share, square in zip(shares, squares, strict=False):
                plan += (*_taking(share, () if plan else held), Go(square))
            yield (*plan, Go(squares[stacks - 1]))


def _orders_anywhere(state: State) -> Iterator[Plan]:
    side = state.active
    ready = {at: len(state.setup.ready(side, stack)) for at, stack in state.placed[side]}
    for square in sorted(filter(ready.get, ready), key=lambda at: -ready[at])[:MOST_STACKS]:
        for plan in shortlist(state.apply(Activate(square))):
            yield (Activate(square), *plan)


def _orders(state: State, order: Ordering) -> list[Plan]:
    held, waiting = order.held, _cheapest_first(state, state.active, order.waiting(state))
    moves: list[Plan] = [(Go(square),) for square in _ways(state, order.square, waiting)]
    if order.moved:
        return [*(_screened(state, move) for move in moves), (STAY,)]
    splits = [
        _screened(state, (*_taking(part, held), *steps))
        for part, steps in _splits(state, order.square, waiting)
        if holds(part, held)
    ]
    if held:
        return splits or moves
    fight_on: list[Plan] = [(STAY,)] if state.contested() else []
    return [*_volleys(state, order), *moves, *splits, *fight_on]


def _volleys(state: State, order: Ordering) -> list[Plan]:
    side, gap = state.active.other, state.setup.board.distance[order.square]

    def promise(square: Square) -> float:
        stack = state.stack(side, square)
        led = state.setup.leaders(side, stack) / len(stack)
        return unsaved(state.setup, side, stack, square) * (1 + led) / gap[square]

    targets = sorted(order.targets(state), key=promise, reverse=True)
    most = max(MOST_TARGETS + 1 - len(state.placed[state.active]), 1)
    return [(Fire(square),) for square in targets[:most]]


def _foe(state: State) -> Square:
    """Where the enemy's largest stack is."""
    return max(state.placed[state.active.other], key=lambda each: len(each[1]))[0]


def _ways(state: State, here: Square, movers: Stack) -> list[Square]:
    """Every charge and every merger, and the best square that is nearer, as near, and further."""
    side, board = state.active, state.setup.board
    gap, taken = board.distance[_foe(state)], state.stacks(side) | state.stacks(side.other)
    exposed = {s: unsaved(state.setup, side, movers, s) for s in board.reach(here, 2)} | {here: 1}

    def safety(square: Square) -> tuple[float, ...]:
        beyond = min(
            (exposed[s], gap[s]) for s in board.neighbours[square] if s not in taken or s == here
        )
        return exposed[square], *beyond

    best: dict[int, Square] = {}
    free = [square for square in board.neighbours[here] if square not in taken]
    for square in sorted(free, key=safety):
        best.setdefault(gap[square], square)
    return [*(square for square in board.neighbours[here] if square in taken), *best.values()]


def _ahead(state: State, here: Square) -> list[Square]:
    """The empty squares that are a step nearer to the enemy's largest stack, best cover first."""
    side, board = state.active, state.setup.board
    gap, taken = board.distance[_foe(state)], state.stacks(side) | state.stacks(side.other)
    ahead = [to for to in board.neighbours[here] if gap[to] < gap[here] and to not in taken]
    return sorted(ahead, key=lambda to: unsaved(state.setup, side, (), to))


def _splits(state: State, here: Square, waiting: Stack) -> Iterator[tuple[Stack, Plan]]:
    """A part of a stack, and then the steps that send it off and deal with the rest."""
    foe, ahead, half = _foe(state), _ahead(state, here), waiting[1::2]
    is_large = len(state.stack(state.active.other, foe)) >= _WORTH_HARRYING
    is_whole = len(state.placed[state.active]) == 1
    if is_large and len(waiting) > 1 and foe in state.setup.board.neighbours[here]:
        yield waiting[:1], (Go(foe), STAY)  # a long shot
    if len(ahead) > 1 and is_whole and is_large and len(waiting) > PICKETS:
        yield waiting[:PICKETS], (Go(ahead[1]), Go(ahead[0]))
    if len(ahead) > 1 and ((is_whole and len(half) > PICKETS) or len(waiting) == PICKETS):
        yield half, (Go(ahead[1]), Go(ahead[0]))
    if 0 < state.options.room < len(waiting):
        yield half, (Go(_ways(state, here, half)[-1]), STAY)


def _screened(state: State, plan: Plan) -> Plan:
    """A plan, and then the order that spreads out any pair of pickets that it has left ready."""
    end, side = after(state, plan), state.active
    if isinstance(end.phase, Choosing) and end.active is side:
        for square, stack in end.placed[side]:
            is_pair = len(stack) == len(state.setup.ready(side, stack)) == PICKETS
            if is_pair and used(stack[0]) and len(ahead := _ahead(end, square)) > 1:
                return *plan, Activate(square), Take(stack[1]), Go(ahead[1]), Go(ahead[0])
    return plan


def _casualties(state: State, phase: Removing) -> list[Plan]:
    """The cheapest figures, or else first those that cannot fire."""
    side = phase.to_act(state)
    stack = _cheapest_first(state, side, state.stack(side, phase.square))
    unarmed = sorted(stack, key=lambda figure: state.setup.troop(side, figure).fire_power > 0)
    losses = (Counter(order[: phase.kills]).items() for order in (stack, unarmed))
    return [*dict.fromkeys(_legal(state, [Lose(*each) for each in loss]) for loss in losses)]


def _legal(state: State, losses: Iterable[Lose]) -> Plan:
    """The engine removes the last of the dead itself, once there is no choice."""
    plan: Plan = ()
    for loss in losses:
        if isinstance(after(state, plan).phase, Removing):
            plan += (loss,)
    return plan
