"""`--edition`, and an `Edition` in Python, wherever rules matter."""

import inspect
import json
import pickle
from importlib import import_module
from pathlib import Path

import pytest

from gaolkit import MalformedInput, gaol28, gaol72, ghosts, nomad
from gaolkit.files import load_edition, read_roster
from gaolkit.systems import find_rule, search_rules

FILE = str(Path(__file__).parents[1] / "files" / "everything.toml")
EDITION = load_edition(FILE)
GUILD = "Gaol28\nFaction: Guild\nhero pikeman\n3 hunters\n"


def test_odds_know_its_types_and_factions_and_an_option_goes_on_top(gaolkit):
    asked = "odds", "gaol28", "banish", "pikeman", "hunter", "--attacker-faction", "guild"
    asked += "--edition", FILE
    assert "Pikeman D8 +2 (Guild) against Hunter D8" in gaolkit(*asked)[1]
    assert "Hunter D4" in gaolkit(*asked, "--option", "hunter_die=4")[1]
    unmoved = "odds", "ghosts", "actions", "2"
    assert gaolkit(*unmoved, "--edition", FILE) == gaolkit(*unmoved)


def test_a_roster_is_read_under_it(gaolkit, tmp_path):
    (roster := tmp_path / "guild.txt").write_text(GUILD)
    assert "Pikeman" in gaolkit("roster", str(roster), "--edition", FILE)[1]
    assert read_roster(GUILD, options=EDITION).force.faction.name == "Guild"
    with pytest.raises(MalformedInput):
        read_roster(GUILD)


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("sulking", "No sulking."),
        ("gaol72 shake hands", "Shake hands with the <b>loser."),
        ("dawdlers", "Dawdlers drift."),
        ("what does a pikeman do", "Pikeman"),
        ("guild", "Guild"),
        ("g28-own-1", "No sulking."),
        ("gaol28", "No sulking. (not enforced)"),
    ],
)
def test_rules_finds_the_groups_own(gaolkit, asked, answer):
    assert answer in gaolkit("rules", *asked.split(), "--edition", FILE)[1]


def test_two_editions_are_simulated_against_each_other(gaolkit, tmp_path):
    (other := tmp_path / "other.toml").write_text("[gaol72]\nrounds = 1")
    run = [
        "simulate",
        "gaol72",
        "--games",
        "2",
        "--jobs",
        "1",
        "--first",
        "random",
        "--second",
        "random",
        "--json",
    ]
    report = json.dumps(
        json.loads(gaolkit(*run, "--edition", FILE, "--compare-rules", str(other))[1])
    )
    assert "rounds=4" in report
    assert "rounds=1" in report


def test_python_takes_it_for_options():
    assert gaol28.new_game(options=EDITION).options == EDITION.options_for("gaol28")
    assert gaol28.Warband("Guild", "hero pikeman", options=EDITION).faction.name == "Guild"
    assert gaol28.Fighter("hunter").reach(EDITION) == 5
    assert gaol28.odds.Standing(3, options=EDITION).options == EDITION.options_for("gaol28")
    assert gaol72.odds.runners(1, options=EDITION)[1] == pytest.approx(1 / 3)
    assert ghosts.new_game(options=EDITION).options.turns == 6
    assert nomad.costs(7, 1.5, options=EDITION).eliminate == 11
    assert find_rule("g28-wander-who", EDITION).text == "Dawdlers drift."
    assert search_rules("sulking", options=EDITION)[0].id == "g28-own-1"
    assert pickle.loads(pickle.dumps(gaol28.new_game)) is gaol28.new_game


@pytest.mark.parametrize("game", ["gaol28", "gaol72", "ghosts", "nomad"])
def test_every_public_panel_takes_it(game):
    module = import_module(f"gaolkit.{game}.panels")
    classes = filter(inspect.isclass, (getattr(module, name) for name in module.__all__))
    taking = [each for each in classes if "options" in inspect.signature(each).parameters]
    assert taking
    for each in taking:
        assert each(options=EDITION).options == EDITION.options_for(game), each
