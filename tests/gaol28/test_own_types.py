"""An edition's own types and factions, from the engine to the page."""

from fractions import Fraction
from random import Random

import pytest

from gaolkit import GaolkitError, balance, bots
from gaolkit.files import read_edition, read_record, read_roster, write_record
from gaolkit.gaol28 import RULES, Faction, Warband, arrange, new_game, odds
from gaolkit.gaol28.bots import coach
from gaolkit.gaol28.panels import AttackOdds, Play
from gaolkit.gaol28.panels.calculators.maps import Distances
from gaolkit.gaol28.panels.editor import Gaol28Editor
from gaolkit.panels import EditionTrial, HouseRules
from gaolkit.panels.display.values import drawn
from gaolkit.panels.frame.frame import Frame
from gaolkit.panels.saving.opener import Opener
from tests.panels.helpers import opening, played_out, pressed

DRAFT = """
name = "Draft"
[gaol28]
rules = ["It’s “fair”: see https://example.org/a//b, 待ったはなしです。 [x] {y} \\\\ \\"z\\""]
[gaol28.types]
Pikeman = { die = 8, range = 2, stance = "still" }
"War dog" = { die = 4, range = 1, stance = "charge" }
Imp = { die = 6, range = 3, stance = "withdraw" }
Ogre = { die = 12, range = 1, stance = "none" }
[gaol28.factions]
"The Guild" = ["attack", "two-wander-rolls"]
[gaol28.words]
g28-wander-who = "All <b>drift</b>."
"""
OPTIONS = read_edition(DRAFT).options_for("gaol28")
BAND = Warband("guild", "hero ogre, pikeman, pikeman, war dog, imp", options=OPTIONS)
HOUSE = pressed(HouseRules(), f"file:{DRAFT}")


def follow(house=HOUSE):
    return f"keep:house:{house.save()}"


@pytest.mark.parametrize(
    ("kind", "claims", "after_moving", "then"),
    [
        ("pikeman", True, False, "g28-activate"),
        ("imp", True, False, "must move"),
        ("war dog", False, True, ""),
        ("ogre", False, False, ""),
    ],
)
def test_a_type_earns_its_bonus_by_its_stance(kind, claims, after_moving, then):
    start = arrange(f"{kind} d4", "hunter d5", options=OPTIONS).apply("#1")
    assert ("xd5+" in map(str, start.actions())) is claims
    assert odds.attack(start, "xd5").bonuses == (0, 0)
    assert odds.attack(start.apply("e4"), "xd5").bonuses == (after_moving, 0)
    if claims:
        assert odds.attack(start, "xd5+").bonuses == (1, 0)
        missed = start.apply("xd5+").apply("[1,6]")
        assert (missed.turn == 0) is (then == "must move")
    else:
        with pytest.raises(GaolkitError, match=kind.capitalize()):
            start.apply("xd5+")


def test_a_type_has_its_range_its_odds_and_its_rule():
    with pytest.raises(GaolkitError, match="An Imp reaches 3 squares"):
        arrange("imp a1", "hunter a5", options=OPTIONS).apply("#1").apply("xa5")
    assert odds.banish("war dog", "hero ogre", options=OPTIONS) == Fraction(10, 80)
    assert odds.banish("ogre", "imp", stance=True, options=OPTIONS) == Fraction(57, 72)
    rules = RULES.under(OPTIONS)
    assert [rules[key].number for key in RULES] == [rule.number for rule in RULES.values()]
    assert rules["g28-type-1"].text.startswith("A Pikeman rolls a D8, or a D10 as the hero, and")
    assert "Only a Brawler or a War dog can earn" in str(rules["g28-return"])
    assert rules["g28-faction-1"].title == "The Guild"


def test_the_printed_rules_refuse_it_and_a_slip_gets_the_nearest_name():
    with pytest.raises(GaolkitError, match="'ogre' is not a type of fighter"):
        new_game(BAND)
    with pytest.raises(GaolkitError, match="Did you mean 'pikeman'"):
        odds.banish("pikman", "hunter", options=OPTIONS)


@pytest.mark.parametrize("name", bots.names("gaol28"))
def test_every_bot_plays_it(name):
    state = arrange("hero ogre d4, imp b2", "pikeman d6, war dog e5", turn=4, options=OPTIONS)
    bot, rng = bots.make("gaol28", name), Random(1)
    assert coach.hint(state).step in state.actions()
    while not state.is_over:
        state = state.apply(
            state.chances().sample(rng) if state.is_chance else bot.choose(state, rng)
        )


def test_a_record_and_a_link_open_for_a_friend_with_no_edition():
    game = played_out(new_game(BAND, BAND, options=OPTIONS))
    assert read_record(write_record(game)) == game
    playing = pressed(Play(), follow(), "edit:White type 2=war dog", "quick_start:1")
    theirs = pressed(Opener(), opening(playing.now))
    assert theirs.now.game == playing.now.game
    assert ">WD</text>" in theirs.view()


@pytest.mark.parametrize(
    "text",
    [
        "Faction: The Guild\nhero Ogre\n2 Pikemen\nWar dog\nImp",
        "Guild:\nhero ogre, 2 pikemen, war dog, imp",
        "Type,Hero,Faction\nOgre,yes,the guild\nPikeman,,\nPikeman,,\nWar Dog,,\nImp,,",
    ],
)
def test_a_roster_may_name_them(text):
    roster = read_roster(text, options=OPTIONS)
    assert roster.force == BAND
    assert [read_roster(x, options=OPTIONS).force for x in (str(roster), roster.to_csv())] == [
        BAND
    ] * 2
    assert "Hero Ogre" in drawn(roster).content
    loaded = pressed(Play(), follow(), f"keep:roster:white {text}")
    assert (loaded.now.white, "<td>war dog</td>" in loaded.view()) == (BAND, True)


def test_every_picker_offers_them():
    panels = AttackOdds(), Gaol28Editor(held=0), Play()
    for frame in (*(Frame(each, each) for each in panels), Frame.of_rule("g28-warband")):
        view = pressed(frame, follow()).view()
        assert "=pikeman" in view
        assert "=the guild" in view


def test_a_panel_refuses_a_type_that_its_rules_lack():
    cases = {
        AttackOdds(): "set:attacker=pikeman",
        Distances("b2", "hunter"): "set:type=pikeman",
        Gaol28Editor(held=0): "change:fighter.type=pikeman",
        Play(): "edit:White type 2=pikeman",
    }
    for panel, event in cases.items():
        refused = pressed(panel, event)
        assert ("not a type of fighter" in refused.notice, refused.now) == (True, panel)
        assert not pressed(panel, follow(), event).notice


def test_play_follows_an_edit_and_a_removal():
    lobby = pressed(Play(), follow(), "edit:White faction=the guild", "edit:White type 2=pikeman")
    edited = pressed(HOUSE, "own:gaol28 factions 0 perk=attack", "own:gaol28 types 0 die=12")
    setup = pressed(lobby, follow(edited), "quick_start:1").now.state.setup
    assert (setup.factions[0], setup.die_of[1]) == (Faction("The Guild", ["two-wander-rolls"]), 12)
    without = pressed(lobby, follow(pressed(HouseRules(), "set:name=Plain")))
    assert (without.now.white.faction.name, without.now.white.fighters[1].type) == (
        "Watch",
        "skirmisher",
    )
    assert len(without.aside) == 1


def test_the_page_edits_types_and_wording_and_a_slip_changes_nothing():
    made = pressed(HouseRules(), "own:gaol28 types 0 name=Imp", "own:gaol28 types 0 stance=charge")
    assert made.now.options_for("gaol28").types["imp"] == (8, 1, "charge")
    for slip in "types 1 name=imp", "types 0 die=7", "factions 0 name=Watch", "types 3 die=4":
        refused = pressed(made, f"own:gaol28 {slip}")
        assert (bool(refused.notice), refused.now) == (True, made.now)
    begun = pressed(made, "reword:g28-move")
    assert begun.now.options_for("gaol28").added("words") == {"g28-move": RULES["g28-move"].text}
    assert pressed(begun, "words:g28-move=").now == made.now
    assert "<b>drift" not in HOUSE.view()


@pytest.mark.slow
def test_a_new_type_is_measured_against_the_warband_that_it_replaces():
    report = balance.compare_rules("gaol28", OPTIONS, None, games=400, worth=True, jobs=1)
    worth = {each["figure"]: each for each in report.to_dict()["contrasts"]}
    assert worth["Worth: War dogs"]["difference_high"] < -0.1
    assert "Pikemen" in pressed(EditionTrial(), follow(), "start:1", "play").view()
