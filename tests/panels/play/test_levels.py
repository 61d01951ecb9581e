"""The line on how the chosen level plays."""

import re
from dataclasses import replace

import pytest

from gaolkit import bots
from gaolkit.core.sides import BLACK
from gaolkit.panels.play import lobby
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import pressed


def lines(name, bot):
    play = SYSTEMS[name].lobby(options=SYSTEMS[name].options(), opponent=bot)
    return re.findall(r'class="small level">(.*?)<', pressed(play).view())


@pytest.mark.parametrize("name", ["gaol28", "gaol72", "ghosts"])
def test_each_level_has_a_line_of_its_own_and_a_friend_has_none(name):
    said = [line for level in bots.levels(name) for line in lines(name, level)]
    assert len(set(said)) == len(bots.levels(name))
    assert all(lines(name, bot) for bot in bots.names(name))
    assert lines(name, "") == []


def test_an_authors_bot_is_not_described_as_the_frameworks_bot_of_that_name(monkeypatch):
    system = SYSTEMS["gaol72"]
    monkeypatch.setattr(lobby, "system_of", lambda _: replace(system, levels=tuple(system.levels)))
    said = {bot: str(lobby.seating_controls(system.options(), bot, BLACK)) for bot in system.levels}
    assert "own bots" in said["search"]
    assert "as far ahead" in said["expert"]
