"""The optional rule of kit, and the games that price it."""

from fractions import Fraction
from random import Random

import pytest

from gaolkit import BrokenRule, Game, MalformedInput, Side
from gaolkit.core.game import random_steps
from gaolkit.files import Roster, read_roster
from gaolkit.ghosts import Army, Kit, Options, Troop, arrange, new_game, odds, parse_position
from gaolkit.ghosts.bots import kit_trials
from gaolkit.ghosts.bots.kit_trials import RESULTS
from gaolkit.ghosts.engine.kit import PRICES
from gaolkit.ghosts.panels import Play
from tests.helpers import after, refused
from tests.panels.helpers import pressed

pytestmark = pytest.mark.rule("gh-kit")

KIT = Options(kit_points=100)
RAIDERS = Army(
    "Raiders",
    [
        Troop("Captain", 2, "leader", kit="flares"),
        Troop("Scout", 3, kit=["boots", "bayonets"]),
        Troop("Sniper", 3, fire_power=9, kit="sights + ammunition + spades"),
    ],
)


def scene(white, black, **more):
    return arrange(f"{white}; a1: leader", f"{black}; h8: leader", actions=6, options=KIT, **more)


def test_kit_is_off_by_default_and_limited_by_the_points():
    with pytest.raises(BrokenRule, match="played without kit"):
        new_game(RAIDERS)
    count = 25 // PRICES[Kit.BOOTS]
    for figures in count, count + 1:
        army = Army("", [Troop(role="leader"), Troop(count=figures, kit="boots")])
        if figures == count:
            assert new_game(army, options=Options(kit_points=25)).setup.white.kit_cost <= 25
        else:
            with pytest.raises(BrokenRule, match="an army has 25"):
                new_game(army, options=Options(kit_points=25))


def test_an_item_has_to_exist_and_to_suit_the_figure():
    with pytest.raises(MalformedInput, match="Did you mean 'bayonets'"):
        Troop(kit="bayonet")
    with pytest.raises(BrokenRule, match="Only leaders can carry flares"):
        Troop(kit="flares")
    with pytest.raises(BrokenRule, match="Only troopers can carry boots"):
        Troop(role="banner", kit="boots")


def test_ammunition_adds_dice_but_no_kill_rate():
    start = scene("d3: 3 troopers with ammunition", "d4: 9 troopers")
    assert odds.fire(start, "d3", "d4") == odds.volley(6, 3, 1)


def test_bayonets_add_to_the_melee_bonus():
    fighting = after(scene("d3: trooper +1 with bayonets", "d4: trooper"), "#d3 d4")
    assert fighting.phase.lead(fighting) == 2
    assert odds.melee_at(fighting, "d4").chance(lambda end: end.white) == Fraction(13, 16)


@pytest.mark.parametrize(
    ("firers", "target", "counted"),
    [
        ("4 troopers with sights", "d6", 2),
        ("4 troopers with sights", "d4", 1),
        ("3 troopers with sights, leader", "d6", 2),
        ("3 troopers with sights, trooper", "d6", 3),
    ],
)
def test_sights_shorten_the_range_if_every_trooper_has_them(firers, target, counted):
    start = scene(f"d3: {firers}", f"{target}: 9 troopers")
    assert odds.fire(start, "d3", target) == odds.volley(4, 4, counted)


@pytest.mark.parametrize(
    ("ground", "diggers", "cover"),
    [
        (None, "5 troopers with spades, banner", "soft"),
        ("soft", "5 troopers with spades", "hard"),
        ("hard", "5 troopers with spades", "hard"),
        (None, "5 troopers with spades, trooper", None),
    ],
)
def test_spades_improve_the_cover_if_every_trooper_has_them(ground, diggers, cover):
    start = scene("d3: 4 troopers", f"d4: {diggers}", cover=ground and {"d4": ground})
    assert odds.fire(start, "d3", "d4") == odds.volley(4, 4, 1, cover)
    hit = after(start, "#d3 xd4 successes2")
    assert hit.is_chance == bool(cover)
    assert parse_position(str(hit)) == hit


def test_boots_give_their_wearers_one_more_activation():
    marched = after(scene("d1: trooper with boots, trooper", "h7: trooper"), "#d1 d2 #d2 d3 #d3 d4")
    assert [len(marched.stack(Side.WHITE, square)) for square in ("d3", "d4")] == [1, 1]
    assert refused(marched, "#d4") == "gh-twice"


def test_flares_add_a_command_die_and_no_leader():
    start = arrange("a1: leader with flares, leader", "h8: leader", options=KIT)
    assert start.chances().map(lambda best: best.face) == odds.actions(3)
    assert (len(start.dice()), start.leaders(Side.WHITE)) == (3, 2)


@pytest.mark.parametrize("seed", range(3))
def test_a_battle_with_kit_reads_back_at_every_point(seed):
    options = Options(kit_points=100, turns=3, board_size=5, activations=seed + 1)
    start = new_game(RAIDERS, RAIDERS, options=options)
    game = Game(start, [step for step, _ in random_steps(start, Random(seed))])
    assert all(parse_position(str(state)) == state for state in game.states)
    assert Game(start, game.notation).log() == game.log()


def test_rosters_keep_their_kit():
    roster = Roster("ghosts", RAIDERS)
    for text in str(roster), roster.to_csv():
        assert read_roster(text, "ghosts", options=KIT).force == RAIDERS
    assert "kit" not in Roster("ghosts", RAIDERS.without_kit()).to_csv()


def test_the_play_page_sells_kit_only_when_there_are_points():
    assert "kit 3=boots" not in pressed(Play()).view()
    bought = pressed(Play(), "option:kit_points=25", "edit:White kit 3=boots")
    assert bought.handle("start:1").now.state.setup.white.troops[2].kit == {Kit.BOOTS}
    assert "an army has 25" in bought.handle("edit:White kit 3=sights").notice
    assert bought.handle("option:kit_points=0").now == Play()


def test_the_play_page_warns_a_player_who_has_no_kit_and_offers_to_buy_it():
    lobby = pressed(Play(opponent="novice"), "option:kit_points=25")
    view = lobby.view()
    assert view.index("White has no kit yet, and Black will have some.") < view.index("quick_start")
    assert "Sights for 7 × Rifleman: 28 points" in view
    assert "the range counts one less" in view
    bought = lobby.handle("outfit:white")
    assert 0 < bought.now.white.kit_cost <= 25
    assert "no kit yet" not in bought.view()


def test_the_prices_are_those_that_the_recorded_games_give():
    assert kit_trials.fair_prices(RESULTS) == PRICES


@pytest.mark.slow
@pytest.mark.parametrize("trial", [t for t in RESULTS if "recheck" not in t] + ["recheck boots"])
def test_the_recorded_games_are_what_the_engine_and_bot_play_today(trial):
    numbers = Random(trial).sample(range(len(RESULTS[trial])), 3)
    assert [kit_trials.play(trial, n) for n in numbers] == [RESULTS[trial][n] for n in numbers]
