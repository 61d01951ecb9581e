"""Fair dice for many games at once."""

import numpy as np

from gaolkit.gaol28.batch.lanes import Ints, Mask, count, nth

_BITS = 16


class Chance:
    """Draws from the generator's raw bits, which NumPy promises to keep in every release.

    It makes no such promise for `Generator.integers`.
    """

    def __init__(self, *seed: int) -> None:
        self._source = np.random.PCG64(np.random.SeedSequence(seed))

    def below(self, limit: Ints | int, lanes: int) -> Ints:
        """A whole number under each limit, all exactly as likely, or 0 where the limit is 0."""
        limits = np.broadcast_to(np.asarray(limit).astype(np.uint32), lanes)
        words = self._source.random_raw(-(-lanes // 4)).astype("<u8", copy=False).view("<u2")
        scaled = words[:lanes] * limits
        drawn: Ints = (scaled >> _BITS).astype(np.int8)
        # Lemire's method: the few words that would favour some numbers are drawn again.
        spare = scaled & (1 << _BITS) - 1
        doubtful = np.flatnonzero(spare < limits)
        unfair = doubtful[spare[doubtful] < (1 << _BITS) % limits[doubtful]]
        if unfair.size:
            drawn[unfair] = self.below(limits[unfair], unfair.size)
        return drawn

    def roll(self, sides: Ints | int, lanes: int) -> Ints:
        faces: Ints = self.below(sides, lanes) + 1
        return faces

    def among(self, marks: Mask) -> Ints:
        """One of each game's marked rows, or the number of rows if it has none."""
        return nth(marks, self.below(count(marks), marks.shape[-1]))
