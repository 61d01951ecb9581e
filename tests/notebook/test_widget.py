"""A panel as a widget. CI also runs these with ipywidgets 7, which Colab has."""

import ipywidgets
import pytest
from IPython.core.formatters import DisplayFormatter

from gaolkit import Game, MalformedInput, gaol28
from gaolkit.notebook import rule, show


def test_a_board_gives_python_its_game():
    board, seen = show(gaol28.arrange("brawler d4", "hunter e5")), []
    board.observe(lambda change: seen.append(change.new.notation), "game")
    board.press("square:d4")
    board.press("square:h8")
    board.press("square:d5")
    assert seen == ["#1", "#1 d5"]


def test_a_board_takes_a_game_and_links_to_stock_controls():
    board, label = show(gaol28.new_game()), ipywidgets.Label()
    ipywidgets.dlink((board, "text"), (label, "value"))
    board.game = Game(gaol28.new_game(), "[1,2]")
    assert "Black: place a fighter" in label.value
    assert ipywidgets.VBox([board, label]).children[0] is board


def test_a_board_displays_as_a_widget_with_html_and_text_to_fall_back_on():
    board = show(gaol28.new_game())
    data, _ = DisplayFormatter().format(board)
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == board.model_id
    assert "gaol-panel" in data["text/html"]
    assert data["text/plain"] == board.text.rstrip("\n")


def test_an_unknown_rule_stops_the_notebook():
    with pytest.raises(MalformedInput):
        rule("g28-flying")
