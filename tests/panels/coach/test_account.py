"""What a review says decided a game."""

import pytest

from gaolkit.coach import Chances
from gaolkit.core.sides import BLACK, WHITE
from gaolkit.panels.coach.account import Sums


def sums(side, start, *parts):
    return Sums(side, Chances(win=start, draw=0, loss=1 - start, exact=False), *parts)


@pytest.mark.parametrize(
    ("figures", "winner", "verdict"),
    [
        ((WHITE, 0.43, 0.07, -0.75, -0.28, 0.62, 0), BLACK, "the dice did more for Black"),
        ((WHITE, 0.42, -0.09, -0.06, -0.34, 0.12, 0), BLACK, "White's mistakes cost more than"),
        ((BLACK, 0.4, 0.34, -0.18, -0.14, 0.98, 1), BLACK, "White's mistakes cost more than"),
        ((WHITE, 0.5, 0.4, 0.1, -0.6, 0.6, 1), WHITE, "the set-up: it favoured White"),
        ((BLACK, 0.05, None, -0.05, 0, 0, 0), WHITE, "White was ahead from the start"),
        ((WHITE, 0.5, None, 0.1, 0, 0, 1), WHITE, "cannot tell"),
        ((WHITE, 0.4, 0.23, -0.06, -0.67, 0.61, 0), BLACK, "White's mistakes counted for more"),
        ((WHITE, 0.5, None, 0.3, -0.2, 0, 0.5), None, "luck counted for more than choices"),
        ((WHITE, 0.5, None, 0.1, -0.2, 0, 0.5), None, "luck counted for less than choices"),
    ],
)
def test_the_verdict_names_what_did_most_for_the_winner(figures, winner, verdict):
    assert verdict in sums(*figures).verdict(winner)


def test_the_table_says_whom_it_counts_for_and_what_its_rows_are():
    view = "".join(map(str, sums(BLACK, 0.4, None, -0.3, -0.1, 1.2, 1).view()))
    for words in "helped Black", "White&#39;s mistakes", "+120", "−20", "can pass 100":
        assert words in view
