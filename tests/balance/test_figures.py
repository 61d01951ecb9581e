import statistics
from collections import Counter
from math import comb

import pytest

from gaolkit import balance
from gaolkit.bots import Tally
from gaolkit.bots.intervals import Estimate, mean_of, score_of
from gaolkit.bots.tally import Z_95


def test_the_interval_of_a_difference_holds_the_truth_95_times_in_100():
    n, p, q = 60, 0.55, 0.4
    scores = [score_of(Tally(wins, 0, n - wins)) for wins in range(n + 1)]

    def chance(wins, rate):
        return comb(n, wins) * rate**wins * (1 - rate) ** (n - wins)

    covered = sum(
        chance(a, p) * chance(b, q)
        for a in range(n + 1)
        for b in range(n + 1)
        if not scores[a].minus(scores[b]).excludes(p - q)
    )
    assert covered == pytest.approx(0.95, abs=0.01)


def test_a_mean_has_the_textbook_interval():
    counts = [3, 5, 5, 8, 9, 9, 9, 12]
    mean, half = statistics.mean(counts) / 2, Z_95 * statistics.stdev(counts) / 2 / 8**0.5
    assert mean_of(Counter(counts), 2, 99) == pytest.approx((mean, mean - half, mean + half))


def test_estimates_are_written_as_the_book_writes_numbers():
    assert Estimate(0.5, 0.4567, 0.6).as_percent() == "50.0% (45.7% to 60.0%)"
    assert Estimate(0.01, -0.02, 0.04).as_points() == "+1.0 points (−2.0 to +4.0)"


def test_a_census_is_consistent_with_itself():
    found = balance.census("random", "greedy", games=500)
    shares = [share.value for share in found.turns_with]
    assert sum(shares) == pytest.approx(1)
    assert found.wanderers.value == pytest.approx(sum(n * s for n, s in enumerate(shares)))
    assert found.one_or_two.value == pytest.approx(shares[1] + shares[2])
    assert found.three_or_more.value == pytest.approx(sum(shares[3:]))
    assert 0 < 1 - found.spared.value <= found.claimed.value < found.debts.value


def test_a_census_of_misers_finds_no_debt():
    found = balance.census("miser", "miser", games=50).to_dict()
    assert (found["debts"], found["claimed"], found["spared"]) == (0, 0, 1)


@pytest.mark.slow
def test_taking_out_the_luck_narrows_a_score_and_does_not_move_it():
    run = {"forces": ("infirmary", "none"), "options": "bids=2"}
    found = balance.census(games=2000, **run)
    seat = balance.simulate("gaol28", games=20_000, seed=1, swap=True, jobs=1, **run).score
    force = balance.compare_forces(
        "gaol28", *run["forces"], games=20_000, seed=1, jobs=1, options=run["options"]
    ).contrasts[0]
    for sharpened, plain in (found.seat_score, seat), (found.force_score, force.a):
        # Every new network draws these afresh, so a 95% test would fail one in ten of them.
        assert not sharpened.minus(plain).excludes(0, among=10)
        assert sharpened.high - sharpened.low < 2 * (plain.high - plain.low)
