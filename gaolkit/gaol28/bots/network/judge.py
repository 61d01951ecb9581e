"""The value of a position with turns still to play, by the network, in plain Python."""

from operator import mul
from typing import TypeAlias

from gaolkit.gaol28 import State
from gaolkit.gaol28.bots.bitboards import BIT
from gaolkit.gaol28.bots.endgame import Count, count
from gaolkit.gaol28.bots.network import inputs
from gaolkit.gaol28.bots.network.layers import CERTAIN, SHIFTS, UNIT_BITS, Layer, packed, share
from gaolkit.gaol28.bots.network.sight import BEST_ATTACKS, SIDE, TRAITS, Sight, groups
from gaolkit.gaol28.bots.network.weights import WEIGHTS
from gaolkit.gaol28.bots.values import ONE, Value
from gaolkit.gaol28.engine.setup import Setup
from gaolkit.gaol28.engine.wandering import Wandering
from gaolkit.gaol28.odds import Standing
from gaolkit.kit.rules import Side

_SIGHT, _LEDGERS, _SETTING, _SECOND = (list(map(packed, rows)) for rows in WEIGHTS[:-1])
_SCORE, _DRAW = zip(*WEIGHTS.outputs, strict=True)
_FIRST_LAYER = Layer(len(WEIGHTS.sight[0]), SHIFTS[0])
_SECOND_LAYER = Layer(len(WEIGHTS.second[0]), SHIFTS[1])
_BIAS = 1 << UNIT_BITS
_PART = ONE // CERTAIN

Scene: TypeAlias = tuple[int, Count, Count]
"""The first layer's packed sum, less the ledgers, and each side's fighters on the board."""


class Network:
    """Judges for `side`, whose opponent is about to deploy, or to play one of the `turns_left`."""

    def __init__(self, setup: Setup, side: Side, turns_left: int, deploying: bool = False) -> None:
        self._sides = side, side.other
        self._collections = [inputs.collection(setup, each) for each in self._sides]
        self._sight = Sight(setup, side)
        self._setting = sum(map(mul, inputs.setting(setup, side, turns_left, deploying), _SETTING))
        self._ledgers: dict[tuple[int, Count, int], int] = {}
        self._rows: list[int] = []
        for start, each in zip((0, SIDE), self._sides, strict=True):
            rows = _SIGHT[start : start + SIDE]
            for fighter in setup.members[each]:
                firsts = [
                    group * len(TRAITS) for group in groups(setup.fighters[fighter], setup.options)
                ]
                self._rows += [sum(rows[n + trait] for n in firsts) for trait in range(len(TRAITS))]
            self._rows += rows[-BEST_ATTACKS:]

    def scene(self, state: State) -> Scene:
        queue = state.phase.queue if isinstance(state.phase, Wandering) else ()
        seen = self._sight.look(state.places, sum([BIT[state.places[f]] for f in queue]))
        total = sum([n * row for n, row in zip(seen, self._rows, strict=True) if n], self._setting)
        return total, count(state, self._sides[0]), count(state, self._sides[1])

    def value(self, scene: Scene, debts: tuple[int, int]) -> Value:
        (total, ours, theirs), (us, them) = scene, self._sides
        total += self._ledger(0, ours, debts[us]) + self._ledger(1, theirs, debts[them])
        units = [*_FIRST_LAYER.units(total), _BIAS]
        units = [*_SECOND_LAYER.units(sum(map(mul, units, _SECOND))), _BIAS]
        lead = sum(map(mul, units, _SCORE)) >> SHIFTS[2]
        score, draw = share(lead), share(sum(map(mul, units, _DRAW)) >> SHIFTS[2])
        # The two outputs are learnt apart, but a draw must leave room for a win and a loss.
        half_draw = min(draw // 2, min(score, CERTAIN - score) * 15 // 16)
        return (2 * score - CERTAIN) * _PART, (score - half_draw) * _PART, lead * _PART

    def _ledger(self, whose: int, fighters: Count, debts: int) -> int:
        if (known := self._ledgers.get((whose, fighters, debts))) is None:
            rules = self._collections[whose]
            standing = Standing(*fighters, min(debts, inputs.ruinous_debts(rules)), None, rules)
            known = sum(map(mul, inputs.ledger(standing), _LEDGERS[whose * inputs.LEDGER :]))
            self._ledgers[whose, fighters, debts] = known
        return known
