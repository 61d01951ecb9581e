"""Between equal things, a verdict finds a difference at most one time in twenty."""

from math import comb
from random import Random

import numpy as np
import pytest
from scipy.stats import binom

from gaolkit.bots import Tally
from gaolkit.bots.contrasts import (
    AT_THE_END,
    ON_THE_WAY,
    ONCE,
    OPEN_ENDED,
    head_to_head,
    judged,
    of_means,
    of_scores,
)
from gaolkit.bots.intervals import Estimate


def is_clear(wins, games, risk):
    return judged([head_to_head("", Tally(wins, 0, games - wins))], risk)[0].clear


def ever_clear(games, on_the_way, at_the_end, rate=0.5):
    """The exact chance, for a reader who looks after every game. Draws would only lower it."""
    unseen, bar = np.ones(1), 1
    for played in range(1, games + 1):
        unseen = np.convolve(unseen, [1 - rate, rate])
        risk = at_the_end if played == games else on_the_way
        bar = min(bar, played)
        while is_clear(bar - 1, played, risk) and 2 * bar > played:
            bar -= 1
        while bar <= played and (2 * bar <= played or not is_clear(bar, played, risk)):
            bar += 1
        unseen[bar:] = unseen[: played - bar + 1] = 0
    return 1 - unseen.sum()


def test_a_trial_that_is_watched_for_ever_seldom_misleads():
    assert 0.02 < ever_clear(5000, OPEN_ENDED, OPEN_ENDED) <= 0.05
    assert ever_clear(1000, OPEN_ENDED, OPEN_ENDED, rate=0.58) > 0.95


@pytest.mark.parametrize("games", [4, 5, 8, 17, 50, 200, 2000])
def test_a_run_that_is_watched_to_its_end_seldom_misleads(games):
    assert ever_clear(games, ON_THE_WAY, AT_THE_END) <= 0.05


def test_a_fixed_number_of_games_seldom_misleads_however_few():
    for games in range(1, 80):
        ways = sum(comb(games, wins) for wins in range(games + 1) if is_clear(wins, games, ONCE))
        assert ways / 2**games <= 0.05


@pytest.mark.parametrize(("one", "other"), [(5, 5), (8, 60), (40, 40)])
def test_equal_scores_from_separate_games_seldom_differ(one, other):
    def differ(a, b):
        return judged([of_scores("", Tally(a, 0, one - a), Tally(b, 0, other - b))], ONCE)[0].clear

    clear = np.array([[differ(a, b) for b in range(other + 1)] for a in range(one + 1)])
    assert clear.any()
    for rate in 0.03, 0.1, 0.3, 0.5:
        ours, theirs = (binom.pmf(range(games + 1), games, rate) for games in (one, other))
        assert ours @ clear @ theirs <= 0.05


@pytest.mark.slow
def test_eleven_equal_things_seldom_differ_whenever_they_are_looked_at():
    rng, misled, naive = Random(0), 0, 0
    for _ in range(100):
        lines, looks = [Tally()] * 22, []
        for _look in range(10):
            wins = (rng.getrandbits(20).bit_count() for _ in lines)
            lines = [line + Tally(n, 0, 20 - n) for line, n in zip(lines, wins, strict=True)]
            looks += judged(map(of_scores, "abcdefghijk", lines[::2], lines[1::2]), OPEN_ENDED)
        misled += any(each.clear for each in looks)
        naive += any(each.difference.excludes(0) for each in looks)
    assert misled <= 5 < 50 < naive


def test_holms_method_eases_for_each_contrast_that_it_has_passed():
    def clear(*deviations):
        found = (head_to_head("", Tally())._replace(deviations=each) for each in deviations)
        return [each.clear for each in judged(found, ONCE)]

    assert clear(2.0, 2.3, 2.4) == [True, True, True]
    assert clear(2.0, 2.3, 2.39) == [False, False, False]
    assert clear(2.2, 2.2, 9) == [False, False, True]


def test_an_average_needs_enough_games_for_its_spread_to_be_known():
    short, long = Estimate(40, 40, 40), Estimate(41, 41, 41)
    found = (judged([of_means("", short, long, games)], OPEN_ENDED)[0] for games in (2, 20))
    assert [each.clear for each in found] == [False, True]


def test_an_interval_is_widened_for_the_number_of_questions():
    gap = Estimate(3, 3 - 1.96, 3 + 1.96)
    assert [gap.excludes(0, among) for among in (1, 18, 19)] == [True, True, False]
