"""What readers stored with a release opens whole."""

import json
import re

import pytest

from gaolkit.files import read_record, read_roster
from gaolkit.panels.saving.saves import opened, read_save
from gaolkit.systems import parse_position
from tests.released.frozen import frozen

FIGURE = re.compile(r"\b[a-h][1-8]\b|\d+(?:[./]\d+)?%?")


def has_figures_of(old, new):
    """A later book may reword or add to a description, but it keeps each figure in its order."""
    rest = iter(FIGURE.findall(new))
    return all(figure in rest for figure in FIGURE.findall(old))


@pytest.mark.parametrize("sample", frozen("panels.json"), ids=lambda sample: sample["place"])
def test_a_link_and_a_save_open_as_they_were(sample):
    panel, save = opened(sample["link"]), read_save(sample["save"])
    assert save.panel == panel
    assert len(save.aside) == len(json.loads(sample["save"])["aside"])
    assert all(read_save(each.save).panel for each in save.aside)
    assert panel.kind == sample["kind"]
    if "steps" in sample:
        game = panel.whole_game()
        assert game.notation == sample["steps"]
        assert game.state == parse_position(sample["position"])
    if not sample["kind"].startswith("learn."):  # a lesson describes the book's words, not a save
        assert has_figures_of(sample["describes"], panel.describe())


@pytest.mark.parametrize(("name", "sample"), frozen("workshop.json"), ids=["trial", "edition"])
def test_the_workshop_keeps_the_runs_of_every_game(name, sample):
    for panel in opened(sample["link"]), read_save(sample["save"]).panel:
        assert panel.kind == f"workshop.{name}"
        assert has_figures_of(sample["describes"], panel.describe())
        assert has_figures_of(sample["other game"], panel.handle("system:gaol72").describe())


@pytest.mark.parametrize("sample", frozen("records.json"), ids=lambda sample: sample["system"])
def test_a_record_replays_to_the_same_end(sample):
    state = read_record(sample["record"]).state
    assert state == parse_position(sample["position"])
    assert {name: getattr(state.options, name) for name in sample["options"]} == sample["options"]
    assert str(state.winner) == str(sample["winner"])


@pytest.mark.parametrize("form", ["csv", "list"])
@pytest.mark.parametrize("sample", frozen("rosters.json"), ids=lambda sample: sample["system"])
def test_an_exported_roster_reads_back(sample, form):
    roster = read_roster(sample[form])
    assert roster.system == sample["system"]
    assert json.loads(json.dumps(roster.figures, default=str)) == sample["figures"]


@pytest.mark.parametrize("sample", frozen("boards.json"), ids=lambda sample: sample["kind"])
def test_a_board_keeps_its_coach_and_its_hint(sample):
    for board in opened(sample["link"]), read_save(sample["save"]).panel:
        assert board.game.notation == sample["steps"]
        assert (board.coach, bool(board.hint())) == (sample["coach"], sample["advised"])
