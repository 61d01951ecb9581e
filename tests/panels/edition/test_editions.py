"""The book under an edition."""

import json
import re
from html import unescape

import pytest

from gaolkit import gaol28
from gaolkit.bots import Tally
from gaolkit.bots.contests import Record
from gaolkit.browser.redrawing import redraw
from gaolkit.core.rules.options import written
from gaolkit.files import read_edition, write_edition
from gaolkit.files.editions import BUILT_IN
from gaolkit.gaol28.panels import AttackOdds, Play, matchup_table, table_sheets, teaching_script
from gaolkit.notebook import changes, glossary, quick_reference, show
from gaolkit.panels import EditionTrial, HouseRules, Opener
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.saving.saves import read_save
from gaolkit.panels.workshop.runs import Run
from gaolkit.systems.edition import Edition
from gaolkit.systems.registry import SYSTEMS
from tests.panels.helpers import fixture, opening, pressed

CLUB = """
name = "Club <1>"
date = 2026-03-14
[gaol28]
hunter_die = 12
hunter_range = 5
board_size = 6
hero_score = 3
rules = ["No <i>takebacks</i>."]
[gaol28.factions]
Guild = ["attack", "defence"]
"""
SAVE = pressed(HouseRules(), f"file:{CLUB}").save()
FOLLOW = f"keep:house:{SAVE}"


def redrawn(sheet, save=SAVE):
    sources = [unescape(each) for each in re.findall(r'data-living="([^"]*)"', sheet.content)]
    return "".join(filter(None, json.loads(redraw(save, json.dumps(sources)))["html"]))


def test_the_page_makes_the_same_edition_as_its_file():
    made = pressed(
        HouseRules(),
        "set:name=Club <1>",
        "set:date=2026-03-14",
        *(f"house:gaol28 {each}" for each in ("hunter_die=12", "hunter_range=5", "board_size=6")),
        "house:gaol28 hero_score=3",
        "rule:0 gaol28=No <i>takebacks</i>.",
        "own:gaol28 factions 0 name=Guild",
        *(
            f"own:gaol28 factions 0 perk={perk}"
            for perk in ("defence", "any-target", "attack", "any-target")
        ),
    )
    assert made.now.edition == read_edition(CLUB)
    assert "<i>takebacks" not in made.view()
    assert pressed(HouseRules(), opening(made.now)).now == made.now
    emptied = pressed(made, "rule:0 gaol28=", "own:gaol28 factions 0 name=").now
    assert emptied.options_for("gaol28").own == ()


def test_saved_house_rules_are_an_edition():
    edition = read_save(fixture("format-1/house-rules.json")).panel.edition
    assert (edition.title, edition.options_for("gaol28").ties) == ("House rules", "defender")


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (lambda: quick_reference("gaol28"), "Hunter <ins>5</ins>"),
        (lambda: quick_reference("gaol28"), "No &lt;i&gt;takebacks&lt;/i&gt;."),
        (teaching_script, "Hunters roll a D12"),
        (matchup_table, "13/40"),
        (table_sheets, "--size:6"),
        (lambda: glossary("gaol28"), "scores 3"),
        (changes, "a Hunter up to <del>6</del>"),
    ],
)
def test_a_sheet_is_redrawn_for_the_reader_and_built_for_a_club(sheet, words, monkeypatch):
    assert words not in sheet().content
    assert words in redrawn(sheet())
    monkeypatch.setenv(BUILT_IN, write_edition(read_edition(CLUB)))
    assert words in sheet().content
    assert redrawn(sheet()) == ""


def test_in_a_book_built_as_an_edition_panels_start_under_it(monkeypatch):
    monkeypatch.setenv(BUILT_IN, CLUB)
    assert show(AttackOdds()).panel.options.hunter_die == 12
    assert show(HouseRules()).panel.edition == read_edition(CLUB)
    assert pressed(AttackOdds(), FOLLOW, "keep:house:").edition == read_edition(CLUB)


def test_play_offers_its_factions_and_a_game_names_it_in_links_and_records():
    playing = pressed(Play(), FOLLOW, "edit:White faction=guild", "quick_start:1")
    assert playing.now.state.setup.white.faction == gaol28.Faction("Guild", ["attack", "defence"])
    named = "Played under Club &lt;1&gt; (2026-03-14)."
    assert named in pressed(Opener(), opening(playing.now)).view()
    drawer = pressed(playing, "keep:drawer:save").view()
    record = unescape(re.search(r">(gaolkit record.*?)</pre>", drawer, re.S)[1])
    assert named in pressed(Opener(), f"keep:open:{record}").view()
    assert pressed(Play(), FOLLOW, "option:bids=0", "quick_start:1").now.edition == ""


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_flipping_an_option_in_an_example_rewords_its_rule(system):
    for name, about in system.options.catalogue().items():
        frame = Frame.of_rule(about.rule)
        assert 'class="reworded"' not in frame.view()
        flips = (frame.handle(f"option:{name}={written(value)}") for value in about.choices)
        assert any('class="reworded"' in each.view() for each in flips), name


@pytest.mark.slow
def test_the_trial_plays_each_line_under_both_sets_of_rules_and_is_kept():
    frame = pressed(EditionTrial(), FOLLOW, "start:1", *["play"] * 5)
    assert [[each.tally.games for each in pair] for pair in frame.now.run.records] == [[1, 1]] * 10
    assert all(
        words in frame.view() for words in ("Guild (your own)", "Draws", "Choices in a game")
    )
    assert pressed(EditionTrial(), FOLLOW, f"keep:restore:{frame.save()}").now == frame.now
    assert "Change or add" in pressed(EditionTrial(), "start:1").notice


def test_the_trial_names_only_what_clearly_moved():
    even, ahead = Record(Tally(50, 0, 50), 4000, 161_000), Record(Tally(80, 0, 20), 4000, 161_000)
    trial = EditionTrial().with_edition(Edition(options=(gaol28.Options(hunter_die=12),)))
    run = Run(trial.run.setup, ((even, even), (even, ahead), *[(even, even)] * 7))
    said = "Hunters: clearly higher for this edition. No clear difference in the rest."
    assert trial.with_run(run).describe().endswith(said)
