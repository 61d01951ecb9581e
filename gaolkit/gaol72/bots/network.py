"""The expert's network. It sees each mini alone, adds up each side, and compares the two sums.

`benchmarks/bots_gaol72.py` writes its weights. The layers work in whole numbers, packed side by
side in one long integer, so that Python does a whole row in a single step.
"""

import json
from collections.abc import Iterable, Sequence
from math import exp, floor
from operator import mul
from pathlib import Path
from struct import unpack
from typing import NamedTuple

from gaolkit.gaol72.bots.forecast import Inputs

FILE = Path(__file__).with_name("weights.json")
ONE = 1 << 10
"""What 1 is, in an input, a unit and a weight."""
_FIELD = 32
_SIGN = _FIELD - 1


class Weights(NamedTuple):
    mini: Sequence[Sequence[int]]
    """A row for each of a mini's inputs."""
    side: Sequence[Sequence[int]]
    """A row for each of a side's own inputs, its minis' units, and the enemy's."""
    lead: Sequence[int]


class _Layer:
    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        width = len(rows[0])
        self._rows, self._ones = [_packed(row) for row in rows], _packed([1] * width)
        self._bytes, self._format = width * _FIELD // 8, f"<{width}I"

    def fired(self, inputs: Iterable[int]) -> int:
        """Each unit's sum, or 0 if that is negative. They are packed, and can be added up."""
        total: int = sum(map(mul, inputs, self._rows), self._ones << _SIGN)
        return total & (total >> _SIGN & self._ones) * ((1 << _SIGN) - 1)

    def units(self, fired: int) -> list[int]:
        return [n // ONE for n in unpack(self._format, fired.to_bytes(self._bytes, "little"))]


def _packed(row: Iterable[int]) -> int:
    return sum(weight << _FIELD * place for place, weight in enumerate(row))


class Network:
    def __init__(self, weights: Weights | None = None) -> None:
        mini, side, self._lead = weights or Weights(**json.loads(FILE.read_bytes()))
        self._mini, self._side = _Layer(mini), _Layer(side)

    def whites_score(self, inputs: Inputs) -> float:
        """White's expected score."""
        sums = [0, 0]
        for side, seen in inputs.minis:
            sums[side] += self._mini.fired([floor(each * ONE) for each in seen])
        white, black = map(self._mini.units, sums)
        lead = self._worth(inputs.sides[0], white + black)
        lead -= self._worth(inputs.sides[1], black + white)
        return 1 / (1 + exp(-lead / ONE**2))

    def _worth(self, own: list[float], minis: list[int]) -> int:
        fired = self._side.fired([floor(each * ONE) for each in own] + minis)
        return sum(map(mul, self._side.units(fired), self._lead))
