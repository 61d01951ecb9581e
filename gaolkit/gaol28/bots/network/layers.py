"""The network's arithmetic. It is all in whole numbers, so every machine gets the same answers."""

from collections.abc import Iterable, Sequence
from math import exp
from struct import unpack

FIRST_BITS, LATER_BITS, UNIT_BITS, LOGIT_BITS = 14, 8, 8, 9
"""The binary places of the first layer's weights, of later ones, of a unit and of an output."""
SHIFTS = FIRST_BITS - UNIT_BITS, LATER_BITS, LATER_BITS + UNIT_BITS - LOGIT_BITS
"""The places that each layer's sums drop."""
MOST_ACTIVE = (8 << UNIT_BITS) - 1
SUREST = 8 << LOGIT_BITS
CERTAIN = 1 << 15

_FIELD = 32
_ZERO = 1 << _FIELD - 1


def share(logit: int) -> int:
    """Out of CERTAIN, which it never reaches."""
    return round(CERTAIN / (1 + exp(-min(max(logit, -SUREST), SUREST) / (1 << LOGIT_BITS))))


def packed(row: Iterable[int]) -> int:
    """A row as one long integer, so that Python scales or adds all of it in a single step."""
    return sum(weight << _FIELD * place for place, weight in enumerate(row))


class Layer:
    """Turns a packed sum into the units that the next layer reads."""

    def __init__(self, rows: Sequence[Sequence[int]], shift: int) -> None:
        width = len(rows[0])
        self._bytes, self._format = width * _FIELD // 8, f"<{width}I"
        self._zeros, self._shift = packed([_ZERO] * width), shift

    def units(self, total: int) -> list[int]:
        fields = unpack(self._format, (total + self._zeros).to_bytes(self._bytes, "little"))
        shift = self._shift
        return [min(n - _ZERO >> shift, MOST_ACTIVE) if n > _ZERO else 0 for n in fields]
