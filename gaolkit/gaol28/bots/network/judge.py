"""The value of a position with turns still to play, by the network, in plain Python."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from itertools import compress
from operator import call, mul
from typing import TypeAlias

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.bitboards import BIT
from gaolkit.gaol28.bots.endgame import Count, count
from gaolkit.gaol28.bots.network import inputs
from gaolkit.gaol28.bots.network.layers import CERTAIN, SHIFTS, UNIT_BITS, Layer, packed, share
from gaolkit.gaol28.bots.network.sight import GROUPS, SIDE, TRAITS, Sight, groups
from gaolkit.gaol28.bots.network.weights import WEIGHTS
from gaolkit.gaol28.bots.values import ONE, Value
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.wandering import Wandering
from gaolkit.gaol28.odds import Standing
from gaolkit.kit.rules import Side

_BIAS = 1 << UNIT_BITS
_PART = ONE // CERTAIN
_KEPT = 2048

Scene: TypeAlias = tuple[int, Count, Count]
"""The first layer's packed sum, less the ledgers, and each side's fighters on the board."""


def _weighed(rows: Sequence[int], amounts: Sequence[int]) -> int:
    return sum(map(mul, filter(None, amounts), compress(rows, amounts)))


@cache
def _packed(deploying: bool) -> list[list[int]]:
    return [list(map(packed, rows)) for rows in WEIGHTS[deploying][:-1]]


class Network:
    """Judges for `side`, whose opponent is about to deploy, or to play one of the `turns_left`."""

    def __init__(self, setup: Setup, side: Side, turns_left: int, deploying: bool = False) -> None:
        sight, self._ledger_rows, setting, self._second = _packed(deploying)
        weights = WEIGHTS[deploying]
        self._layers = Layer(weights.sight, SHIFTS[0]), Layer(weights.second, SHIFTS[1])
        self._outputs = list(zip(*weights.outputs, strict=True))
        self._sides = side, side.other
        self._collections = [inputs.collection(setup, each) for each in self._sides]
        self._sight = Sight(setup, side)
        self._setting = sum(map(mul, inputs.setting(setup, side, turns_left), setting))
        self._ledgers: dict[tuple[int, Count, int], int] = {}
        self._value = lru_cache(_KEPT)(self._later_layers)
        # A move changes few fighters' traits, so each one's share of the sum is kept.
        self._shares: list[Callable[[tuple[int, ...]], int]] = []
        for start, each in zip((0, SIDE), self._sides, strict=True):
            rows = sight[start : start + SIDE]
            for fighter in setup.members[each]:
                firsts = [n * len(TRAITS) for n in groups(setup.fighters[fighter], setup.options)]
                own = [sum(rows[n + trait] for n in firsts) for trait in range(len(TRAITS))]
                self._shares.append(lru_cache(_KEPT)(partial(_weighed, own)))
            self._shares.append(lru_cache(_KEPT)(partial(_weighed, rows[GROUPS * len(TRAITS) :])))

    def scene(self, state: State) -> Scene:
        queue = state.phase.queue if isinstance(state.phase, Wandering) else ()
        seen = self._sight.look(state.places, sum([BIT[state.places[f]] for f in queue]))
        total = sum(map(call, self._shares, seen), self._setting)
        return total, count(state, self._sides[0]), count(state, self._sides[1])

    def value(self, scene: Scene, debts: tuple[int, int]) -> Value:
        (total, ours, theirs), (us, them) = scene, self._sides
        total += self._ledger(0, ours, debts[us]) + self._ledger(1, theirs, debts[them])
        return self._value(total)

    def _later_layers(self, total: int) -> Value:
        units = [*self._layers[0].units(total), _BIAS]
        units = [*self._layers[1].units(_weighed(self._second, units)), _BIAS]
        lead, level = (sum(map(mul, units, column)) >> SHIFTS[2] for column in self._outputs)
        score, draw = share(lead), share(level)
        # The two outputs are learnt apart, but a draw must leave room for a win and a loss.
        half_draw = min(draw // 2, min(score, CERTAIN - score) * 15 // 16)
        return (2 * score - CERTAIN) * _PART, (score - half_draw) * _PART, lead * _PART

    def _ledger(self, whose: int, fighters: Count, debts: int) -> int:
        if (known := self._ledgers.get((whose, fighters, debts))) is None:
            rules = self._collections[whose]
            standing = Standing(*fighters, min(debts, inputs.ruinous_debts(rules)), None, rules)
            rows = self._ledger_rows[whose * inputs.LEDGER :]
            known = _weighed(rows, inputs.ledger(standing))
            self._ledgers[whose, fighters, debts] = known
        return known
