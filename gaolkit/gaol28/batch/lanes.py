"""Arithmetic on many games at once. The last axis of every array has one lane for each game.

NumPy compares and multiplies bytes about a hundred times faster than it runs `where`, `argmax` or
`cumsum`, so these helpers stand in for those. Nothing here is a float, so every machine agrees.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[Any]
Mask: TypeAlias = Any  # booleans; NumPy's stubs lose that type at every comparison


def column(values: Iterable[int], kind: type = np.int8) -> Ints:
    """One value for each row, the same in every game."""
    return np.array(list(values), kind)[:, None]


def rows(count: int) -> Ints:
    return np.arange(count, dtype=np.int8)[:, None]


def ones(mask: Mask) -> Ints:
    """1 where the mask is set and 0 elsewhere."""
    digits: Ints = mask.view(np.int8)
    return digits


def count(mask: Mask, axis: int = 0) -> Ints:
    total: Ints = ones(mask).sum(axis, dtype=np.int8)
    return total


def either(mask: Mask, chosen: Ints | int, otherwise: Ints | int) -> Ints:
    """`np.where`. A difference that overflows wraps back when it is added again."""
    blend: Ints = ones(mask) * (chosen - otherwise)
    blend += otherwise
    return blend


def clamp(values: Ints, low: Ints | int, high: Ints | int) -> Ints:
    return either(values > high, high, either(values < low, low, values))


def picked(marks: Mask, values: Ints) -> Ints:
    """The value in each game's one marked row, or 0 if none is marked."""
    total: Ints = (ones(marks) * values).sum(0, dtype=values.dtype)
    return total


def nth(marks: Mask, n: Ints) -> Ints:
    """The row of each game's mark number `n`, from 0."""
    seen, row = np.zeros_like(n), np.zeros_like(n)
    for marked in ones(marks):
        seen += marked
        row += ones(seen <= n)
    return row
