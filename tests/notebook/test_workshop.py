from base64 import b64encode

import pytest

from gaolkit import balance, bots
from gaolkit.files import read_edition
from gaolkit.notebook import show, use_saves
from gaolkit.notebook.keeper import adopt
from gaolkit.notebook.session import SESSION
from gaolkit.notebook.workshop import Workshop
from gaolkit.panels import EditionTrial
from gaolkit.systems.registry import SYSTEMS

ROSTER = "Faction: Chapel\nhero Hunter\n2x Brawler\n"
EDITION = 'name = "Club"\n[gaol28]\nwarband_size = 3'


def played(workshop, *events):
    for event in events:
        workshop.press(event)
        assert not workshop._frame.notice
    workshop.play()
    workshop.wait()
    return workshop._shown["html"]


def as_a_file(text, event):
    return f"keep:file:{b64encode(text.encode()).decode()} {event}"


def test_the_controls_reach_the_simulator():
    workshop, force = Workshop(games=300), "any-target+attack+defence"
    events = "option:hunter_die=12", f"force:first={force}", "edit:first type 1=hunter"
    shown = played(workshop, *events, "set:bot=random", "set:rival=greedy")
    forces = f"{force}: hero hunter, brawler, 2 skirmishers, hunter", None
    same = {"forces": forces, "swap": True, "options": "hunter_die=12"}
    expected = balance.simulate("gaol28", "random", "greedy", games=300, **same)
    assert [report.to_dict() for report in workshop.reports] == [expected.to_dict()]
    assert (workshop.panel.run.tally, workshop.panel.running) == (expected.tally, False)
    assert expected.verdict in shown


def test_more_games_are_new_ones_and_add_up():
    workshop = Workshop(games=200)
    played(workshop, "set:bot=random")
    played(workshop)
    one, other = workshop.reports
    assert one.tally != other.tally
    assert workshop.panel.run.tally == one.tally + other.tally


@pytest.mark.slow
@pytest.mark.parametrize("system", [name for name in SYSTEMS if bots.names(name)])
def test_every_game_answers_every_question(system):
    workshop = Workshop(system, games=2)
    assert "first force" in played(workshop, "set:bot=random", "set:question=forces")
    assert "Choices in a game" in played(workshop, "set:question=rules")
    assert [report.to_dict()["system"] for report in workshop.reports] == [system] * 2
    assert all(each.tally.games >= 2 for pair in workshop.panel.run.records for each in pair)


def test_the_changed_rules_get_their_own_games():
    workshop = Workshop(edition="turns=1", games=2)
    played(workshop, "set:bot=random", "set:question=rules")
    printed, changed = workshop.panel.run.records[0]
    assert changed.length.high < printed.length.low


@pytest.mark.parametrize("by_hand", [True, False])
def test_it_takes_a_roster_file_and_an_edition(by_hand, tmp_path):
    if by_hand:
        workshop = Workshop(games=10)
        played(workshop, as_a_file(EDITION, "file:"), as_a_file(ROSTER, "keep:roster:first "))
    else:
        (path := tmp_path / "mine.txt").write_text(ROSTER)
        played(workshop := Workshop(edition=read_edition(EDITION), forces=(path, None), games=10))
    found = workshop.reports[0].to_dict()
    assert found["options"] == "warband_size=3"
    assert found["first_force"] == "Chapel: hero Hunter, 2 Brawlers"


def test_a_bad_file_is_refused_and_changes_nothing():
    workshop = Workshop(edition="bids=2")
    before = workshop.panel
    for event in as_a_file("[gaol28]\nbids = 99", "file:"), as_a_file(ROSTER, "keep:roster:first "):
        workshop.press(event)
        assert (bool(workshop._frame.notice), workshop.panel) == (True, before)


def test_without_a_kernel_it_is_the_same_panel():
    data, _ = Workshop()._repr_mimebundle_()
    assert 'data-kept="workshop.trial"' in data["text/html"]


def test_stop_keeps_the_games_so_far():
    workshop = Workshop(games=20_000)
    workshop.play()
    workshop.stop()
    workshop.wait()
    (report,) = workshop.reports
    assert 0 < report.games == workshop.panel.run.games < report.planned
    assert "Play more games" in workshop._shown["html"]


def test_a_slip_is_shown_and_loses_no_chart():
    played(workshop := Workshop(games=10))
    workshop.games = 0
    shown = played(workshop)
    assert "The number of games must be" in shown
    assert ("10 games: first won" in shown, workshop.panel.running) == (True, False)


def test_it_follows_the_readers_house_rules_and_outlives_the_kernel(tmp_path):
    use_saves(tmp_path)
    workshop = Workshop(games=10)
    adopt(SESSION.folder, read_edition(EDITION))
    SESSION.catch_up()
    assert "Fighters a side: 3" in played(workshop)
    assert Workshop().panel == workshop.panel
    assert Workshop(edition="bids=2").panel.options.changes() == {"bids": 2}


def test_is_it_better_runs_on_the_simulator_too():
    workshop = show(EditionTrial().with_edition(read_edition(EDITION)))
    workshop.games = 2
    assert "This edition" in played(workshop, "set:bot=random")
    assert workshop.reports[0].to_dict()["simulator"] == "batch"
