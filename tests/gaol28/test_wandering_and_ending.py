from fractions import Fraction

import pytest

from gaolkit import Side
from gaolkit.gaol28 import Options, arrange, odds
from tests.helpers import after, offered, refused

BAND = "hunter c3, hunter b2, hunter e5, hunter h4, hunter ether"


def ending(white, black="", **more):
    """The position in which White is about to roll for the collection."""
    state = arrange(white, black or "hunter ether", turn=5, to_play="black", **more)
    return after(state, "#1 stop" if black else "pass")


@pytest.mark.rule("g28-wander-who")
@pytest.mark.parametrize(
    ("steps", "influence", "wanderers"),
    [
        ("#1 stop", "activated", (1, 3)),
        ("pass", "activated", (0, 1, 3)),
        ("#1 stop", "adjacent", (3,)),
        ("#1 d3 stop", "adjacent", (1, 3)),
        ("#1 xf6+ [6,1]", "activated", (1, 2, 3)),
    ],
)
def test_who_wanders(steps, influence, wanderers):
    state = arrange(BAND, "hunter f6", options=Options(influence=influence))
    assert after(state, steps).phase.queue == wanderers


def test_the_last_turn_has_its_wandering():
    state = arrange("hunter d4", "hunter a1", turn=5, to_play="black")
    assert after(state, "pass [5]").places[1] == "ether"


@pytest.mark.rule("g28-wander-roll")
def test_the_compass_runs_clockwise_from_rank_8():
    rolling = after(arrange("hunter d4", ""), "pass")
    ends = [rolling.apply(f"[{face}]").places[0] for face in range(1, 9)]
    assert ends == ["d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5"]


@pytest.mark.rule("g28-wander-blocked")
def test_a_wanderer_is_blocked_by_where_others_are_now():
    state = after(arrange("hunter d4, hunter d5", ""), "pass")
    assert after(state, "[1] [5]").places == ("d4", "d5")
    assert after(state, "[3] [5]").places == ("e4", "d4")


@pytest.mark.rule("g28-wander-off")
def test_wandering_off():
    assert after(arrange("hunter a4", ""), "pass [7]").places == ("ether",)
    assert [odds.wander_off(square) for square in ("a4", "a1", "b2")] == [
        Fraction(3, 8),
        Fraction(5, 8),
        0,
    ]
    assert odds.wander_off("d4", wanders=5) == Fraction(3019, 32768)


@pytest.mark.rule("g28-collect")
@pytest.mark.parametrize(
    ("face", "places"),
    [
        (3, ("a1", "b1", "c1", "ether")),
        (4, ("a1", "b1", "ether", "ether")),
        (5, ("ether", "b1", "ether", "ether")),
        (8, ("ether",) * 4),
    ],
)
def test_each_point_over_eight_takes_a_fighter_and_the_hero_last(face, places):
    state = ending("hunter a1, hero hunter b1, hunter c1, hunter ether", debts=(5, 0))
    assert state.apply(f"[{face}]").places[:4] == places


def test_the_odds_of_the_collection():
    eighth = Fraction(1, 8)
    assert odds.claimed(3) == {0: 5 * eighth, 1: eighth, 2: eighth, 3: eighth}
    assert odds.claimed(3, on_board=1) == {0: 5 * eighth, 1: 3 * eighth}
    assert odds.next_debt(odds.Standing(5, debts=3)) == 4 * eighth
    assert odds.next_debt(odds.Standing(1, hero=True)) == 2 * eighth


@pytest.mark.rule("g28-score")
@pytest.mark.parametrize(
    ("white", "winner"),
    [
        ("hunter a1", Side.BLACK),
        ("hunter a1, hunter a2", None),
        ("hero hunter a1, hunter a2", Side.WHITE),
    ],
)
def test_a_hero_counts_two_and_equal_scores_draw(white, winner):
    over = after(ending(white, "hero hunter h8"), "[8] [8]")
    assert (over.is_over, over.winner) == (True, winner)


def test_the_odds_of_the_result():
    result = odds.result(odds.Standing(4, True, 4, "chapel"), odds.Standing(4, False, 3, "watch"))
    assert result == {"win": Fraction(25, 48), "draw": Fraction(1, 8), "loss": Fraction(17, 48)}


def perks_of(faction):
    """What a faction can do, found by playing."""
    shooter = after(arrange("hunter a1", "hunter a3, hunter a6", white_faction=faction), "#1")
    target = after(arrange("hunter a1", "hunter a3", black_faction=faction), "#1")
    wanderer = after(arrange("hunter d4", "", white_faction=faction), "pass")
    return {
        "targets": sum(step in offered(shooter) for step in ("xa3", "xa6")),
        "attack": odds.attack(shooter, "xa3").bonuses[0],
        "defence": odds.attack(target, "xa3").bonuses[1],
        "wander rolls": len(wanderer.dice()),
        "collection": ending("hunter a1", white_faction=faction).dice()[0].sides,
    }


PLAIN = {"targets": 1, "attack": 0, "defence": 0, "wander rolls": 1, "collection": 8}


@pytest.mark.parametrize(
    ("faction", "perks"),
    [
        (None, {}),
        pytest.param("watch", {"targets": 2, "collection": 6}, marks=pytest.mark.rule("g28-watch")),
        pytest.param(
            "chapel", {"wander rolls": 2, "attack": 1}, marks=pytest.mark.rule("g28-chapel")
        ),
        pytest.param(
            "infirmary", {"collection": 6, "defence": 1}, marks=pytest.mark.rule("g28-infirmary")
        ),
        pytest.param(
            "solitary", {"targets": 2, "attack": 1}, marks=pytest.mark.rule("g28-solitary")
        ),
        pytest.param(
            "mortuary", {"wander rolls": 2, "defence": 1}, marks=pytest.mark.rule("g28-mortuary")
        ),
    ],
)
def test_factions(faction, perks):
    assert perks_of(faction) == PLAIN | perks


def test_either_of_two_wander_rolls_may_be_taken():
    rolling = after(arrange("hunter a4", "", white_faction="chapel"), "pass")
    rolled = rolling.apply("[7,3]")
    assert [rolled.apply(step).places[0] for step in rolled.actions()] == ["ether", "b4"]
    assert refused(rolled, "take1") == "g28-wander-roll"
    assert rolling.apply("[7,8]").places == ("ether",)
    risks = [odds.wander_off(square, faction="mortuary") for square in ("a4", "a1")]
    assert risks == [Fraction(9, 64), Fraction(25, 64)]


def test_the_threshold_stays_eight_on_a_d6():
    assert odds.claimed(2, "watch") == {0: 1}
    assert odds.claimed(3, "watch") == {0: Fraction(5, 6), 1: Fraction(1, 6)}
