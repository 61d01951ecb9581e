import pickle
from itertools import combinations, product
from math import dist

import pytest

from gaolkit import MalformedInput
from gaolkit.core.grid import Grid, HexGrid

GRIDS = [Grid(5, 3), HexGrid(5, 4), HexGrid(1, 5)]


@pytest.mark.parametrize("size", [(30,), (0,), (5, 27), (2.5,)])
def test_a_size_that_cannot_be_lettered_is_refused(size):
    with pytest.raises(MalformedInput, match=r"A grid's \w+ must be a whole number from 1 to 26"):
        Grid(*size)


def test_hexes_have_six_neighbours_that_are_drawn_touching():
    board = HexGrid(5, 4)
    assert board.compass["c2"] == ("d3", "d2", "d1", "c1", "b2", "c3")
    assert board.compass["c3"] == ("c4", "d3", "c2", "b2", "b3", "b4")
    for a, b in combinations(board.squares, 2):
        assert (b in board.around[a]) == (dist(board.centres[a], board.centres[b]) < 1.001)


@pytest.mark.parametrize("board", GRIDS)
def test_distance_is_the_fewest_steps(board):
    for start, steps in product(board.squares, range(7)):
        near = {at for at, far in board.distance[start].items() if 0 < far <= steps}
        assert set(board.reach(start, steps)) == near
    assert pickle.loads(pickle.dumps(board)).distance == board.distance


def test_reach_goes_round_what_is_blocked():
    wall = {"b1", "b2"}
    assert Grid(5, 3).reach("a1", 3, wall) == ["a2", "a3", "b3", "c3", "c2"]


@pytest.mark.parametrize(
    ("board", "start", "end", "blocked", "seen"),
    [
        (Grid(5), "a1", "e1", "c1", False),
        (Grid(5), "a1", "e1", "a1 e1 c2", True),
        (Grid(5), "a1", "c3", "b1", True),
        (Grid(5), "a1", "c3", "b1 a2", False),
        (Grid(5), "a1", "c2", "b1", False),
        (Grid(5), "a1", "c2", "b2", False),
        (HexGrid(5), "c1", "c3", "b2", True),
        (HexGrid(5), "c1", "c3", "b2 c2", False),
        (HexGrid(5), "a1", "b3", "a2", False),
    ],
)
def test_sight(board, start, end, blocked, seen):
    assert board.sees(start, end, blocked.split()) is seen


@pytest.mark.parametrize("board", GRIDS)
def test_sight_is_mutual_and_only_what_is_on_the_line_blocks_it(board):
    for (a, b), wall in product(combinations(board.squares, 2), board.squares):
        (x, y), (u, v), (p, q) = (board.centres[at] for at in (a, b, wall))
        off = abs((u - x) * (q - y) - (v - y) * (p - x)) / dist((x, y), (u, v))
        assert board.sees(a, b, {wall}) == board.sees(b, a, {wall})
        assert board.sees(a, b, {wall}) or off < 0.71
