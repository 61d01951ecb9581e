"""Editions as files: what they hold, and what a slip in one is told."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaolkit import GaolkitError, gaol28, nomad
from gaolkit.files import read_edition, write_edition
from gaolkit.systems.edition import Edition

CLUB = """
name = "Tuesday club"
date = 2026-03-14
rules = ["The loser <b>packs</b> up."]

[gaol28]
ties = "defender"
hunter_range = 5
hunter_die = "D12"
own_ally = true
rules = "No takebacks."

[gaol28.factions]
"The Guild" = ["defence", "attack"]

[gaol28.types.Pikeman]
die = 8
range = 2
stance = "still"

[gaol28.words]
g28-move = "One step."

[nomad]
stacking-limit = 3
"""
WORDS = st.text(st.characters(categories=("L", "N", "P", "S")), min_size=1, max_size=30)


def test_a_file_gives_its_options_factions_and_rules():
    edition = read_edition(CLUB)
    assert edition.title == "Tuesday club (2026-03-14)"
    assert edition.options[1:] == (nomad.Options(stacking_limit=3),)
    options = edition.options_for("gaol28")
    changes = {"ties": "defender", "hunter_range": 5, "hunter_die": 12, "own_ally": True}
    assert options.changes() == changes
    assert options.added("factions") == {"The Guild": ["attack", "defence"]}
    assert options.types["pikeman"] == (8, 2, "still")
    assert options.added("words") == {"g28-move": "One step."}
    assert [*options.added("rules").values()] == ["No takebacks.", "The loser <b>packs</b> up."]
    assert gaol28.Options.parse(str(options)) == options


def test_a_printed_type_under_its_own_heading_sets_its_options():
    edition = read_edition('[gaol28.types.Hunter]\ndie = "D8"\nrange = 5\nstance = "still"')
    assert edition.options == (gaol28.Options(hunter_die=8, hunter_range=5),)


@pytest.mark.parametrize(
    "rule", ["See https://example.org/" + "a/" * 60, "待ったはなしです。" * 12]
)
def test_a_rule_may_be_one_long_word(rule):
    assert read_edition(f'rules = ["{rule}"]').rules == (rule,)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_reads_alike(encoding):
    assert read_edition(CLUB.replace("\n", "\r\n").encode(encoding)) == read_edition(CLUB)


@pytest.mark.parametrize(
    "text",
    [
        f"Our rules:\n```toml\n{CLUB}\n```\nSee you at 7",
        f"[code]{CLUB.strip()}[/code]",
        "Al wrote:" + CLUB.replace("\n", "\n> "),
        re.sub('"(.*?)"', r"“\1”", CLUB),
        re.sub('"(.*?)"', r"‘\1’", CLUB),
        CLUB.replace(" = ", "\u00a0=\u00a0"),
        CLUB.replace("hunter_range", "Hunter range").replace("[gaol28", "[Gaol 28"),
        CLUB.replace("[nomad]", "[Nomad Gods casualties]"),
    ],
    ids=range(8),
)
def test_a_chat_or_a_slip_of_spacing_changes_nothing(text):
    assert read_edition(text) == read_edition(CLUB)


@given(name=WORDS, faction=WORDS, rule=WORDS)
def test_its_text_stays_text(name, faction, rule):
    options = gaol28.Options(bids=0).adding("factions", {f"{faction} 2": []})
    options = options.adding("rules", {"1": rule}).adding("words", {"g28-move": rule})
    edition = Edition(name, "2026-01-02", (options,), (rule,))
    assert gaol28.Options.parse(str(options)) == options
    assert read_edition(write_edition(edition)) == edition


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "empty"),
        ("[gaol28]\nhunter_rang = 5", "'gaol28.hunter_rang'.*Did you mean 'hunter_range'"),
        ("[goal28]\nbids = 2", "'goal28'.*Did you mean 'gaol28'"),
        ('[gaol28]\nties = "defendr"', "'gaol28.ties'.*Did you mean 'defender'"),
        ("[gaol28]\nboard_size = 12", "'gaol28.board_size'.*Use 5, 6, 7, 8"),
        ("[gaol28]\nbids = true", "'gaol28.bids'.*not a value"),
        ("[gaol28]\n\nties = defender", "Line 3.*words in quotes"),
        ("[gaol28]\nbids = 2\nhunter range 5", "Line 3.*name = value"),
        ("[gaol28.factions]\nGuild = []\nbids = 2", r"bids is an option. Move it above"),
        ("[gaol28]\nbids = 1\nbids = 2", "Line 3.*twice"),
        ("bids = 2", r"'bids'.*\[gaol28\]"),
        ("gaol28 = 2", "'gaol28'.*heading"),
        ('date = "14/3/26"', "'date'.*year-month-day"),
        ("name = 3", "'name'.*text"),
        ("rules = [3]", "'rules'.*sentence"),
        ('[gaol28.factions]\nGuild = ["atack"]', "Line 2.*'gaol28.factions.Guild'.*mean 'attack'"),
        ('[gaol28.factions]\nGuild = "attack"', "Line 2.*Write a faction as"),
        ("[gaol28.factions]\nGuild = []\nguild = []", "two factions"),
        ("[ghosts.factions]\nGuild = []", "'factions' is not an option of Commanding Ghosts"),
        ("[gaol28.types.Imp]\ndie = 8\nrnage = 2", "Line 3.*Did you mean 'range'"),
        ("[gaol28.types.Imp]\ndie = 7", "Line 2.*Use 4, 6, 8, 10, 12"),
        ('[gaol28.types.Imp]\ndie = 8\n\nstance = "stil"', "Line 4.*Did you mean 'still'"),
        ("name = 'A'\n[gaol28.types.Imp]\ndie = 8", "Line 2.*Imp has no range"),
        ('[gaol28.types."Hero imp"]\ndie = 8', "Line 1.*'hero' has a meaning"),
        ('[gaol28.types.Hunter]\nstance = "charge"', "Line 2.*printed type"),
        ("[gaol28.types.Hunters]\ndie = 8", "Line 1.*'hunter' is a printed type"),
        pytest.param("[gaol28]\nbids = " + "9" * 5000, "Line 2.*too large", id="digits"),
        ("[gaol28.types]\nImp = 8", "Line 2.*die, range and stance"),
        ("[gaol28.type.Imp]\ndie = 8", "Line 1.*Did you mean 'types'"),
        ('[gaol28.words]\ng28-mvoe = "Go."', "Line 2.*Did you mean 'g28-move'"),
        ("[gaol28.words]\ng28-move = 3", "Line 2.*sentence"),
        ("[ghosts]\nboard_size = 5\nhome_ranks = 3", "Line 1.*'ghosts'.*cannot each have 3 ranks"),
        ("rules = " + "[" * 900, "lists within lists"),
    ],
)
def test_a_slip_gets_its_place_its_cause_and_the_nearest_name(text, told):
    with pytest.raises(GaolkitError, match=told):
        read_edition(text)


@pytest.fixture
def club(tmp_path):
    (path := tmp_path / "club.toml").write_text(CLUB, encoding="utf-8")
    return str(path)


def test_rules_gives_the_words_under_an_option_or_an_edition(gaolkit, club):
    assert "Hunter up to 4." in gaolkit("rules", "g28-range", "--option", "hunter_range=4")[1]
    assert "Hunter up to 5 and" in gaolkit("rules", "g28-range", "--edition", club)[1]
    status, _, errors = gaolkit("rules", "g28-range", "--option", "hunter_rang=4")
    assert (status, "Did you mean 'hunter_range'" in errors) == (1, True)


def test_diff_gives_old_and_new_words_and_the_odds_that_moved_most(gaolkit, club):
    gaol28_, *_ = json.loads(gaolkit("diff", "printed", club, "--json")[1])["games"]
    (reach,) = (rule for rule in gaol28_["rules"] if rule["id"] == "g28-range")
    assert reach["old"].endswith("a Hunter up to 6.")
    assert reach["new"].endswith("a Hunter up to 5 and a Pikeman up to 2.")
    moved = {each["case"]: (each["old"], each["new"]) for each in gaol28_["odds"]}
    assert moved["A Hunter banishes a Brawler"] == ("7/20", "13/24")
    assert "Dropped\n  The Pikeman: A Pikeman rolls a D8" in gaolkit("diff", club, "printed")[1]
    assert "Nothing differs." in gaolkit("diff", club, club)[1]


def test_a_bad_file_is_named_with_its_line(gaolkit, tmp_path):
    (path := tmp_path / "bad.toml").write_text("[gaol28]\nties = defender", encoding="utf-8")
    for command in "build", "simulate gaol28", "rules g28-range":
        status, _, errors = gaolkit(*command.split(), "--edition", path)
        assert (status, "bad.toml: Line 2" in errors) == (1, True)


@pytest.mark.slow
def test_simulate_plays_an_edition_and_says_what_it_bears_on(gaolkit, tmp_path):
    path = tmp_path / "d12.toml"
    path.write_text('[gaol28]\nhunter_die = 12\n[gaol28.factions]\nGuild = ["attack"]', "utf-8")
    run = "simulate", "gaol28", "--edition", path, "--games", 1000, "--jobs", 1, "--json"
    found = json.loads(gaolkit(*run, "--compare-rules", "printed")[1])
    contrasts = {each["figure"]: each for each in found["contrasts"]}
    assert contrasts["Worth: Hunters"]["difference_low"] > 0.05
    assert {"Worth: Guild (your own)", "Draws"} < contrasts.keys()
    assert found["a_choices"] > 0
    assert json.loads(gaolkit(*run, "--first-force", "guild")[1])["first_force"].startswith("Guild")
