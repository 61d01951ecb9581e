"""Expectimax over one turn of Gaol28, through the engine's own steps."""

from collections import Counter
from functools import cache
from typing import Generic

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.values import Judge, Scene, Value, average
from gaolkit.gaol28.engine.attack import Attacking
from gaolkit.gaol28.engine.matchup import after_bid, banishes, open_bid
from gaolkit.gaol28.engine.wandering import Wandering


@cache
def _leads(dice: tuple[int, int], reach: int, bids: int) -> tuple[tuple[int, int], ...]:
    """Each lead and its number of ways. Leads that no bid could turn are all alike."""
    leads = [a - d + reach for a in range(dice[0]) for d in range(dice[1])]
    return tuple(Counter(min(max(lead, -bids - 1), bids) for lead in leads).items())


class Lookahead(Generic[Scene]):
    """Tries every activation, roll and bid of a turn, and asks a judge about what they leave."""

    def __init__(self, state: State, judge: Judge[Scene]) -> None:
        self._turn = state.turn
        self._judge = judge
        self._scenes: dict[tuple[tuple[str, ...], tuple[int, ...]], Scene] = {}
        self._attacks: dict[tuple[object, ...], Value] = {}

    def value(self, state: State) -> Value:
        """The value of a position within the turn, or just after it, if both sides choose well."""
        phase = state.phase
        if self._is_done(state):
            return self._judge.value(self._scene(state), state.debts)
        if isinstance(phase, Attacking):
            return self._attack(state, phase)
        values = [self.value(phase.apply(state, step)) for step in phase.actions(state)]
        return max(values) if state.to_act is state.active else min(values)

    def _is_done(self, state: State) -> bool:
        return state.turn != self._turn or isinstance(state.phase, Wandering)

    def _scene(self, state: State) -> Scene:
        key = state.places, state.phase.queue if isinstance(state.phase, Wandering) else ()
        if (scene := self._scenes.get(key)) is None:
            scene = self._scenes[key] = self._judge.scene(state)
        return scene

    def _endings(self, state: State) -> set[Scene]:
        """Where the rest of an activation can end, once its attack is settled."""
        if self._is_done(state):
            return {self._scene(state)}
        return {self._scene(state.phase.apply(state, step)) for step in state.actions()}

    def _attack(self, state: State, attack: Attacking) -> Value:
        options, judge, (white, black) = state.options, self._judge, state.debts
        endings = [self._endings(attack.settle(state, banished)) for banished in (False, True)]
        settled: dict[tuple[bool, tuple[int, int]], Value] = {}

        def bidding(lead: int, bought: tuple[int, int]) -> Value:
            banished = banishes(lead, bought)
            if (value := settled.get((banished, bought))) is None:
                by_white, by_black = state.active.pair(*bought)
                debts = white + by_white, black + by_black
                value = max([judge.value(scene, debts) for scene in endings[banished]])
                settled[banished, bought] = value
            if bid := open_bid(lead, bought, options):
                paid = bidding(lead, after_bid(bought, bid))
                return max(value, paid) if bid.by_attacker else min(value, paid)
            return value

        fight = attack.matchup(state)
        leads = _leads(attack.sizes(state), fight.lead(0, 0), options.bids)
        # The same attack can often be made from many squares.
        key = leads, state.debts, *map(frozenset, endings)
        if key not in self._attacks:
            self._attacks[key] = average([(ways, bidding(lead, (0, 0))) for lead, ways in leads])
        return self._attacks[key]
