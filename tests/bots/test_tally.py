from math import comb

import pytest

from gaolkit import MalformedInput, Side
from gaolkit.bots import Tally
from gaolkit.bots.tally import wilson


def test_a_draw_counts_half():
    assert Tally(6, 2, 2).score == 0.7
    assert Tally(1, 2, 3) + Tally(4, 5, 6) == Tally(5, 7, 9)


@pytest.mark.parametrize(
    ("winner", "tally"),
    [(Side.BLACK, Tally(wins=1)), (None, Tally(draws=1)), (Side.WHITE, Tally(losses=1))],
)
def test_a_game_is_counted_from_the_players_seat(winner, tally):
    assert Tally().after(winner, Side.BLACK) == tally


def test_the_ends_of_the_interval_are_where_the_score_test_turns():
    for end in wilson(81, 263):
        assert abs(81 / 263 - end) / (end * (1 - end) / 263) ** 0.5 == pytest.approx(1.96, 1e-4)


def test_a_clean_sweep_still_leaves_doubt():
    assert Tally(wins=10).interval == (pytest.approx(0.7225, abs=1e-4), 1)
    assert Tally(losses=10).interval == (0, pytest.approx(0.2775, abs=1e-4))
    assert Tally().interval == (0, 1)


def test_the_interval_covers_the_true_score_95_times_in_100():
    games, win, draw, loss = 40, 0.55, 0.15, 0.3
    covered = 0
    for w in range(games + 1):
        for d in range(games + 1 - w):
            low, high = Tally(w, d, games - w - d).interval
            ways = comb(games, w) * comb(games - w, d)
            if low <= win + draw / 2 <= high:
                covered += ways * win**w * draw**d * loss ** (games - w - d)
    assert 0.95 <= covered < 0.99


def test_a_tally_says_its_interval():
    assert str(Tally(6, 2, 2)) == "70.0% (95% interval 39.7% to 89.2%, 10 games)"


def test_counts_cannot_be_negative():
    with pytest.raises(MalformedInput, match="Draws"):
        Tally(1, -1, 0)
