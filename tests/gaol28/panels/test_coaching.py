import re
from dataclasses import replace
from html import unescape

import pytest

from gaolkit.core import Game
from gaolkit.core.text.words import percent
from gaolkit.gaol28 import Options, arrange
from gaolkit.gaol28.bots import coach
from gaolkit.gaol28.panels.board import Board
from gaolkit.gaol28.panels.first_game import FIRST_GAME
from gaolkit.panels.frame.frame import Frame
from gaolkit.site.runtime.first_answers import clicks_in
from tests.panels.helpers import reviewed

GAME = FIRST_GAME.game

LAST_TURN = arrange("hero hunter d3", "hero skirmisher f6, hunter a6", turn=5, first="black")


def html(panel):
    return Frame(panel, panel).view()


@pytest.mark.parametrize(("state", "word"), [(GAME.states[12], "estimate"), (LAST_TURN, "exact")])
def test_the_bar_says_whether_it_is_exact(state, word):
    view = html(Board(Game(state), coach=True))
    assert f">{word}</b>" in view
    assert f"White {percent(coach.chances(state).win)}" in view


def test_a_hint_gives_its_reason_points_at_its_squares_and_lasts_one_step():
    board = Board(Game(LAST_TURN), coach=True)
    advised = board.handle("set:advised=yes")
    assert advised.announce(board) == coach.hint(LAST_TURN).reason
    assert (board.pointed(), advised.pointed()) == ([], ["d3", "f6"])
    assert html(advised).count("suggested") == 4  # two squares, each with a label and a tooltip
    assert not advised.handle("square:d3").pointed()


@pytest.mark.slow
def test_a_hint_can_be_drawn_at_every_moment_of_a_game():
    for length, state in enumerate(GAME.states):
        board = Board(GAME.rewound(length), coach=True, advised=True)
        assert ("hint advice" in html(board)) == (state.to_act is not None)


def test_the_review_separates_luck_from_choices_and_leads_to_each_slip():
    board = reviewed(Board(GAME, coach=True, opponent="greedy"))
    review, view = coach.review(GAME), html(board)
    points = [int(n.replace("−", "-")) for n in re.findall(r"<td>(.\d+)</td>", view)]
    set_up, luck, own, theirs, _ = points
    assert own < 0 < theirs
    assert set_up + luck > 0  # the guide's dice are kind
    assert sum(points) == pytest.approx(100 - 100 * review.account("white").start, abs=2.5)
    start = coach.chances(GAME.start)
    assert f"({percent(start.win)} to win, plus half of {percent(start.draw)} to draw)" in view
    assert "Black&#39;s costliest" not in view
    assert "Black&#39;s costliest" in html(replace(board, opponent=""))
    index, slip = next(each for each in review.costliest("white", 9) if each[0] > 11)
    assert f"seek:{index}" in clicks_in(view)
    shown = board.handle(f"seek:{index}")
    assert shown.state == slip.state
    assert shown.announce(board) == slip.better.reason
    assert "Luck or choices?" in html(shown)


def test_the_review_says_what_was_played_what_was_better_and_whose_each_roll_was():
    start = arrange("hunter d4", "hunter d7", turn=5, to_play="black", options=Options(bids=0))
    view = html(reviewed(Board(Game(start, "#1 d6 xd4 [6,1] [1] [1]"), coach=True)))
    words = " ".join(unescape(re.sub("<[^>]*>", " ", view)).split())
    assert (
        "to White's chances (exact) "
        "Played. With Black's Hunter 1: move to d6, then attack White's Hunter 1 on d4. "
        "Better. With Black's Hunter 1: attack White's Hunter 1 on d4, aiming."
    ) in words
    assert (
        "Black's luckiest roll Black's turn 5: −21 to White's chances (exact) "
        "Black's Hunter 1 attacks White's Hunter 1. Attack 6, defence 1."
    ) in words
