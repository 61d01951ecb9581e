"""Links, saves, files and what is set aside."""

import base64
from dataclasses import replace

import pytest

from gaolkit import gaol28
from gaolkit.files import load_roster, read_record
from gaolkit.gaol28.panels.calculators.attack_odds import AttackOdds
from gaolkit.gaol28.panels.play import Play
from gaolkit.gaol72.panels.play import Play as Play72
from gaolkit.ghosts.panels.play import Play as PlayGhosts
from gaolkit.nomad.panels.resolver import Resolver
from gaolkit.panels import board
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.play.rosters import Cards
from gaolkit.panels.registry import example_of
from gaolkit.panels.saving.codec import LONGEST_LIST
from gaolkit.panels.saving.opener import Opener
from gaolkit.panels.saving.saves import link_to
from gaolkit.site.runtime.first_answers import clicks_in
from gaolkit.storage.aside import Aside
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import FILES, fixture, opening, played_out, pressed

GAME = read_record(fixture("format-1/gaol28.txt"))


@pytest.fixture
def playing():
    return pressed(Play(), "quick_start:1")


@pytest.mark.parametrize("event", ["open:{link.txt}", "restore:{save.json}"])
def test_format_1_still_opens(event):
    verb, name = event.rstrip("}").split("{")
    assert pressed(Play(), f"keep:{verb}{fixture(f'format-1/{name}')}").now.game == GAME.rewound(30)


@pytest.mark.slow
@pytest.mark.parametrize("rule", [rule for system in SYSTEMS.values() for rule in system.rules])
def test_a_link_reopens_an_example_exactly(rule):
    panel = example_of(rule).panel
    link = link_to(rule, panel, with_seed=True)
    assert pressed(Frame(Opener(), Opener(), rule=rule), f"keep:open:{link}").now == panel


def test_a_whole_gaol28_game_fits_a_message():
    warband = load_roster(FILES / "rosters/gaol28.csv").force
    games = (played_out(gaol28.new_game(warband, warband), seed) for seed in range(100))
    longest = max(len(link_to(pressed(Play()).place, board(game))) for game in games)
    assert longest < 2_000 - 200  # which leaves room for the page's address


def test_a_rules_example_has_only_link_and_reset_and_is_not_saved():
    panel = example_of("g28-move").panel
    frame = pressed(Frame(panel, panel, rule="g28-move"), "square:f4")
    assert [e for e in clicks_in(frame.view()) if e.startswith("keep")] == ["keep:drawer:link"]
    assert frame.save() is None


def test_only_what_the_reader_made_is_saved(playing):
    assert pressed(Play(), "keep:drawer:link").save() == ""
    assert pressed(AttackOdds(), "option:ties=defender").save() is None
    assert pressed(Play(), f"keep:restore:{playing.save()}").now == playing.now


@pytest.mark.parametrize("event", ["reset", opening(board(GAME))], ids=["reset", "link"])
def test_a_game_that_is_replaced_can_be_had_back_after_a_reload(playing, event):
    after = pressed(playing, event)
    assert after.now != playing.now
    assert "Set aside" in after.told
    assert pressed(Play(), f"keep:restore:{after.save()}", "keep:back:1").now == playing.now


def test_a_friends_reply_sets_nothing_aside():
    frame = pressed(Play(), opening(board(GAME.rewound(20))), opening(board(GAME)))
    assert (frame.now.game, frame.aside) == (GAME, ())
    assert len(pressed(frame, opening(board(GAME.rewound(20)))).aside) == 1


def test_nothing_is_dropped_to_make_room(playing):
    many = tuple(Aside(str(n), str(n)) for n in range(LONGEST_LIST))
    frame = pressed(replace(playing, aside=many), "reset")
    assert pressed(Play(), f"keep:restore:{frame.save()}").aside[1:] == many


def test_deleting_takes_a_second_tap(playing):
    asked = pressed(playing, "reset", "keep:drawer:aside", "keep:delete:1")
    assert (len(asked.aside), "keep:delete_for_good:1" in clicks_in(asked.view())) == (1, True)
    assert "for good" not in pressed(asked, "dismiss").view()
    assert pressed(asked, "keep:delete_for_good:1").aside == ()


def test_a_rematch_keeps_the_warbands():
    lobby = pressed(Play(), "edit:White name 1=Mags")
    assert pressed(lobby, "quick_start:1", "reset").now == lobby.now


def test_two_tabs_that_went_different_ways_keep_both_games(playing):
    theirs = pressed(Play(), "quick_start:2")
    merged = pressed(playing, f"keep:rival:{theirs.save()}")
    assert merged.now == theirs.now
    assert pressed(merged, "keep:back:1").now == playing.now


@pytest.mark.parametrize("save", ['{"format":2}', '{"format":1,"panel":', "[]", "\ud800"])
def test_a_save_that_cannot_be_read_is_kept(save):
    frame = pressed(Play(), f"keep:restore:{save}")
    assert "cannot be opened" in frame.notice
    reloaded = pressed(Play(), f"keep:restore:{pressed(frame, 'quick_start:1').save()}")
    assert reloaded.aside[0].save == save.replace("\ud800", "?")


@pytest.mark.parametrize(
    "text", ["", fixture("format-1/link.txt")[:-30], fixture("format-1/gaol28.txt")[:-90]]
)
def test_bad_input_leaves_the_game_as_it_was(playing, text):
    after = pressed(playing, f"keep:open:{text}")
    assert after.notice
    assert replace(after, notice="") == playing


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_record_is_uploaded_stepped_through_and_taken_over(system):
    record = fixture(f"format-1/{system}.txt")
    upload = f"keep:file:{base64.b64encode(record.encode('utf-16')).decode()} keep:open:"
    frame = pressed(Opener(), upload, "seek:start", "seek:on", "keep:drawer:save")
    assert record.splitlines()[-1] in frame.view()  # the whole game, however much of it is shown
    table = pressed(frame, "take_over").now
    assert (table.ahead, table.game.steps[0]) == ("", read_record(record).steps[0])


@pytest.mark.parametrize(
    ("system", "panel", "slot"),
    [
        ("gaol28", Play(), "white"),
        ("gaol72", Play72(), "black"),
        ("ghosts", PlayGhosts(), "white"),
        ("nomad", Resolver(), "units"),
    ],
)
def test_a_roster_loads_into_play_and_onto_cards(system, panel, slot):
    text, roster = fixture(f"rosters/{system}.csv"), load_roster(FILES / f"rosters/{system}.csv")
    assert f"keep:roster:{slot} " in clicks_in(pressed(panel).view())
    frame = pressed(panel, f"keep:roster:{slot} {text}")
    assert getattr(frame.now, slot) == roster.force
    assert pressed(frame, "start:1").now.game
    cards = pressed(Cards.of(load_roster(FILES / "rosters/nomad.csv")), f"keep:roster:any {text}")
    assert cards.now.roster == roster
    assert f"<b>{roster.figures[1]['name']}</b>" in cards.view()
