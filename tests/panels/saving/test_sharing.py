"""What the Link drawer offers for a blog or a forum."""

from html import unescape

import pytest

from gaolkit import gaol28, gaol72
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.frame.sharing import in_words
from gaolkit.panels.registry import board
from gaolkit.systems.registry import SYSTEMS


def drawer(frame):
    return unescape(frame.handle("keep:drawer:link").view().partition("For a blog or a forum")[2])


def test_a_snippet_carries_data_only_once_the_panel_has_changed():
    panel = board(gaol28.arrange("hunter a1", "brawler h8"))
    frame = Frame(panel, panel, name="duel")
    assert '?embed=duel" title=' in drawer(frame)
    assert "?embed=duel#gaol/1/duel/" in drawer(frame.handle("square:a1"))


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
def test_an_example_can_be_embedded_and_its_position_pictured(system):
    for rule in list(system.rules)[::8]:
        frame = Frame.of_rule(rule)
        offered = drawer(frame)
        assert f"?embed={rule}" in offered
        assert ("Save as SVG" in offered) == (frame.now.shown_position() is not None)


def test_the_text_alternative_names_figures_scenery_and_the_turn():
    state = gaol72.arrange("Ann 2/5 a1", "Bob 1/3 f6", objectives="c3", obstructions="d4")
    words = in_words(state, board(state).diagram().content)
    for said in ("Gaol72", "Ann", "on a1", "Bob", "objective on c3", "obstruction on d4"):
        assert said in words
    assert words.endswith(state.prompt().text)
