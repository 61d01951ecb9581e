from gaolkit import Game, gaol72
from gaolkit.gaol72.panels.marks import trail


def test_a_mini_that_moves_and_then_dies_is_marked_where_it_fell():
    game = Game(gaol72.arrange("Chopper b2", "Hacker d4"), "#1 c3 xd4 [3] [6] [2]")
    assert {square: cell.note for square, cell in trail(game.states).items()} == {"c3": "slain"}
