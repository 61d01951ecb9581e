import numpy as np
import pytest

from gaolkit.gaol28.batch.chance import Chance


class EveryWord:
    """Gives each 16-bit word once, and then nothing but the highest word."""

    def __init__(self):
        self.words = np.arange(1 << 16, dtype="<u2").view("<u8")

    def random_raw(self, size):
        words, self.words = self.words[:size], np.full(1 << 14, 2**64 - 1, "<u8")
        return words


@pytest.mark.parametrize("limit", [1, 2, 6, 10, 12, 20, 28, 63, 64])
def test_each_number_is_exactly_as_likely(limit):
    chance = Chance(0)
    chance._source = EveryWord()
    counts = np.bincount(chance.below(limit, 1 << 16))
    each, redrawn = divmod(1 << 16, limit)
    assert counts.tolist() == [each] * (limit - 1) + [each + redrawn]


def test_among_picks_each_mark_alike_and_nothing_else():
    marks = np.repeat(np.array([[False], [True], [False], [True], [True]]), 30_000, axis=1)
    counts = np.bincount(Chance(1).among(marks))
    assert counts[[0, 2]].tolist() == [0, 0]
    assert abs(counts[[1, 3, 4]] - 10_000).max() < 400


def test_the_dice_of_a_seed_never_change():
    assert Chance(28, 0).roll(20, 8).tolist() == [6, 14, 16, 18, 15, 5, 7, 18]
