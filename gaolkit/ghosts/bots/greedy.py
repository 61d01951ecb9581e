"""The greedy bot of Commanding Ghosts: each action goes to the order that gains most at once.

It deploys, pairs and gives up its dead as the engine suggests, and it moves whole stacks.
"""

from collections.abc import Sequence

from gaolkit.ghosts import State, suggest
from gaolkit.ghosts.bots.prizes import Prizes
from gaolkit.ghosts.engine.army import LEADER, TROOPER
from gaolkit.ghosts.engine.melees import FallingBack
from gaolkit.ghosts.engine.orders import Ordering
from gaolkit.ghosts.engine.shooting import volley_from, volleys
from gaolkit.ghosts.engine.stacks import Stack, activated, minus, plus
from gaolkit.ghosts.engine.steps import END, STAY, Action, Activate, Fire, Go, Take
from gaolkit.kit.bots import overlooking
from gaolkit.kit.rules import Side, Square

# In troopers.
ADVANCE = 0.12
"""For each trooper and each square that it closes, until it is at BATTLE_RANGE."""
BATTLE_RANGE = 2
COVER = {None: 0.0, "soft": 0.1, "hard": 0.2}
"""For each trooper."""
EXPOSURE = 0.3
"""The share of a leader's worth that is at risk when no trooper stands with it."""
FOLLOW_UP = 0.5
"""How much a move is credited with the volley that it could be followed by in this turn."""


def weigh(state: State) -> dict[Action, float]:
    if chore := suggest.step(state):
        return {chore: 0}
    assert state.to_act is not None
    field = _Field(state, state.to_act)
    return {step: round(field.gain(step), 9) for step in _whole_orders(state.actions())}


novice = overlooking(weigh, 0.5)


def _whole_orders(steps: Sequence[Action]) -> list[Action]:
    return [step for step in steps if not isinstance(step, Take)]


class _Field:
    def __init__(self, state: State, side: Side) -> None:
        self._state, self._side = state, side
        self._ours, self._theirs = state.stacks(side), state.stacks(side.other)
        self._troops = state.setup.troops[side]
        self._distance = state.setup.board.distance
        self._prizes = Prizes(state, side)
        self._is_last_turn = state.turn + 1 == 2 * state.options.turns

    def gain(self, step: Action) -> float:
        state = self._state
        match state.phase, step:
            case _, Activate():
                ordering = state.apply(step)
                return max(self._order(ordering, s) for s in _whole_orders(ordering.actions()))
            case Ordering(), _:
                return self._order(state, step)
            case FallingBack(square), Go(to):
                joined = plus(self._ours.get(to, ()), self._ours[square])
                safety = ADVANCE * len(joined) * self._range(to)
                return safety + self._standing(to, joined) - self._standing(to, self._at(to))
        # A hair above nothing, so that the turn ends rather than go on with idle orders.
        return 1e-6 if step is END else 0

    def _at(self, square: Square) -> Stack:
        return self._ours.get(square, ())

    def _order(self, state: State, step: Action) -> float:
        order = state.phase
        assert isinstance(order, Ordering)
        here = order.square
        if isinstance(step, Fire):
            volley = volley_from(state, here, step.square)
            return self._prizes.volley(volley, self._theirs[step.square])
        after = dict(self._ours)
        gain = 0.0
        if step is not STAY:
            assert isinstance(step, Go)
            movers = order.held or order.waiting(state)
            after[here] = minus(after[here], movers)
            after[step.square] = plus(self._at(step.square), activated(movers))
            gain = self._moving(here, step.square, movers, after)
            if state.actions_left and step.square not in self._theirs:
                was = self._best_volley(here, movers) + self._best_volley(step.square)
                now = self._best_volley(
                    step.square, state.setup.ready(self._side, after[step.square])
                )
                gain += FOLLOW_UP * max(now - was, 0)
        # Any move sets off a melee in every contested square.
        return gain + sum(
            self._prizes.melee(after[square], enemy)
            for square, enemy in self._theirs.items()
            if after.get(square)
        )

    def _moving(self, here: Square, to: Square, movers: Stack, after: dict[Square, Stack]) -> float:
        """What a move is worth in the turns to come."""
        if self._is_last_turn:
            return 0
        was, now = (max(self._range(square), BATTLE_RANGE) for square in (here, to))
        return ADVANCE * self._troopers(movers) * (was - now) + sum(
            self._standing(square, after[square]) - self._standing(square, self._at(square))
            for square in (here, to)
        )

    def _range(self, square: Square) -> int:
        return min([self._distance[square][enemy] for enemy in self._theirs], default=0)

    def _troopers(self, stack: Stack) -> int:
        return sum(self._troops[figure[0]].role is TROOPER for figure in stack)

    def _standing(self, square: Square, stack: Stack) -> float:
        """Cover for a stack, less the risk to its leaders."""
        troopers = self._troopers(stack)
        leaders = tuple(figure for figure in stack if self._troops[figure[0]].role is LEADER)
        risk = EXPOSURE * self._prizes.worth(self._side, leaders) / (1 + troopers)
        cover = self._state.setup.cover_for(self._side, stack, square)
        return COVER[cover] * troopers - risk / max(self._range(square), 1)

    def _best_volley(self, square: Square, firers: Stack | None = None) -> float:
        if firers is None:
            firers = self._state.setup.ready(self._side, self._at(square))
        if not firers or square in self._theirs:
            return 0
        targets = [target for target in self._theirs if target not in self._ours]
        open_to = volleys(self._state, self._side, firers, square, targets).items()
        return max([self._prizes.volley(v, self._theirs[at]) for at, v in open_to], default=0)
