from datetime import datetime

import ipywidgets as w
import pytest

from gaolkit import balance, bots
from gaolkit.files import read_edition
from gaolkit.notebook import use_saves
from gaolkit.notebook.keeper import adopt
from gaolkit.notebook.session import SESSION
from gaolkit.notebook.workshop import Workshop
from gaolkit.systems.registry import SYSTEMS


def every(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from every(child)


def controls(workshop, label):
    return [each for each in every(workshop) if getattr(each, "description", "") == label]


def choose(workshop, settings):
    for label, value in settings.items():
        controls(workshop, label)[0].value = value


def played(workshop):
    controls(workshop, "Play")[0].click()
    workshop.wait()
    return workshop.children[-1].value


def test_the_controls_reach_the_simulator():
    workshop = Workshop()
    settings = {"Hunter's die": 12, "Faction": "Solitary", "+1 defending": True, "Hero": "hunter"}
    choose(workshop, settings | {"Games": 300, "Seed": 4, "Bot": "random"})
    charts = played(workshop)
    force = "any-target+attack+defence: hero hunter, brawler, 2 skirmishers, hunter"
    same = {"forces": (force, "watch"), "swap": True, "options": "hunter_die=12"}
    expected = balance.simulate("gaol28", "random", "greedy", games=300, seed=4, **same)
    assert [report.to_dict() for report in workshop.reports] == [expected.to_dict()]
    assert expected.verdict in charts
    assert [bar.value for bar in every(workshop) if isinstance(bar, w.FloatProgress)] == [1]


def test_perks_and_faction_follow_each_other():
    workshop = Workshop()
    faction = controls(workshop, "Faction")[0]
    choose(workshop, {"+1 attacking": True})
    assert faction.value == "Your own"
    choose(workshop, {"collects Debts on a D6": False})
    assert faction.value == "Solitary"


@pytest.mark.slow
@pytest.mark.parametrize("question", ["forces", "rules"])
@pytest.mark.parametrize("system", [name for name in SYSTEMS if bots.names(name)])
def test_every_game_answers_every_question(system, question):
    workshop = Workshop()
    choose(workshop, {"Game": system, "Question": question, "Games": 2})
    for bot in controls(workshop, "Bot"):
        bot.value = "random"
    assert "A − B" in played(workshop)
    assert workshop.reports[0].to_dict()["system"] == system


def give(workshop, label, name, text):
    file = {"name": name, "content": memoryview(text.encode())}
    file |= {"type": "", "size": len(text), "last_modified": datetime.now()}
    controls(workshop, label)[0].value = [file]


ROSTER = "Faction: Chapel\nhero Hunter\n2x Brawler\n"
EDITION = 'name = "<Club>"\n[gaol28]\nwarband_size = 3'


@pytest.mark.parametrize("by_hand", [True, False])
def test_it_takes_a_roster_file_and_an_edition(by_hand, tmp_path):
    if by_hand:
        workshop = Workshop()
        give(workshop, "Roster file", "mine.txt", ROSTER)
        give(workshop, "Edition file", "club.toml", EDITION)
    else:
        (path := tmp_path / "mine.txt").write_text(ROSTER)
        workshop = Workshop(edition=read_edition(EDITION), forces=(path, None))
    choose(workshop, {"Games": 10})
    played(workshop)
    found = workshop.reports[0].to_dict()
    assert found["options"] == "warband_size=3"
    assert found["first_force"] == "Chapel: hero Hunter, 2 Brawlers"
    assert any("&lt;Club&gt;" in str(getattr(each, "value", "")) for each in every(workshop))


def test_a_bad_file_is_named_and_changes_nothing():
    workshop = Workshop(edition="bids=2")
    give(workshop, "Edition file", "club.toml", "[gaol28]\nbids = 99")
    assert "club.toml" in workshop.children[-1].value
    give(workshop, "Roster file", "mine.txt", ROSTER)
    assert "mine.txt" in played(workshop)
    choose(workshop, {"Force": "", "Games": 10})
    assert "per attack: 2" in played(workshop)


def test_without_a_kernel_it_is_the_trial():
    workshop = Workshop()
    data, _ = workshop._repr_mimebundle_()
    assert 'data-place="workshop.trial:3c48"' in data["text/html"]
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == workshop.model_id


def test_stop_keeps_the_games_so_far():
    workshop = Workshop()
    choose(workshop, {"Games": 20_000})
    workshop.play()
    controls(workshop, "Stop")[0].click()
    workshop.wait()
    (report,) = workshop.reports
    assert 0 < report.games < report.planned
    assert controls(workshop, "Play")


def test_a_slip_is_shown_and_loses_no_chart():
    workshop = Workshop()
    choose(workshop, {"Games": 10})
    played(workshop)
    choose(workshop, {"Games": 0})
    charts = played(workshop)
    assert "The number of games must be" in charts
    assert "Sampled from 10 Gaol28 games" in charts


def test_it_follows_the_readers_house_rules(tmp_path):
    use_saves(tmp_path)
    workshop = Workshop()
    adopt(SESSION.folder, read_edition(EDITION))
    SESSION.catch_up()
    choose(workshop, {"Games": 10})
    assert "Fighters a side: 3" in played(workshop)
