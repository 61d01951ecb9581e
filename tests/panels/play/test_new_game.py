import json
from pathlib import Path

import pytest

from gaolkit.gaol28 import panels as gaol28
from gaolkit.gaol72.panels import Play
from gaolkit.panels.saving.saves import opened, read_save
from tests.panels.helpers import pressed


@pytest.mark.parametrize("start", ["start:1", "quick_start:1"])
def test_reset_keeps_a_rolled_battlefield_until_another_is_rolled(start):
    playing = pressed(Play(), "battlefield:7", start)
    terrain = playing.now.state.terrain
    assert terrain != Play().first_position().terrain
    again = pressed(playing, "reset", "edit:White title=Lags", "reset")
    assert read_save(again.save()).panel.first_position().terrain == terrain
    assert pressed(again, "option:rounds=3", "start:2").now.state.terrain == terrain
    assert pressed(again, "battlefield:8", "start:2").now.state.terrain != terrain
    fewer = pressed(again, "option:objectives=1", "start:2")
    assert len(fewer.now.state.terrain.objectives) == 1


@pytest.mark.parametrize(("opponent", "coach"), [("", False), ("greedy", True)])
def test_the_coach_starts_on_only_against_a_bot(opponent, coach):
    assert pressed(gaol28.Play(opponent=opponent), "start:1").now.coach is coach


def test_a_released_link_to_gaol72s_play_keeps_its_battlefield():
    sample = json.loads(
        (Path(__file__).parents[2] / "released/793e073/gaol72-play.json").read_text()
    )
    assert opened(sample["link"]).describe() == sample["text"]
