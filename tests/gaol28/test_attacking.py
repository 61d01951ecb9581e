from fractions import Fraction

import pytest

from gaolkit import Side
from gaolkit.gaol28 import Options, arrange, odds
from tests.helpers import after, offered, refused


def bonuses(state, steps, attack):
    return odds.attack(after(state, steps), attack).bonuses


@pytest.mark.rule("g28-range")
@pytest.mark.parametrize(
    ("kind", "within", "beyond"),
    [("brawler", "b2", "c3"), ("skirmisher", "c3", "d4"), ("hunter", "g7", "h8")],
)
def test_range(kind, within, beyond):
    assert f"x{within}" in offered(after(arrange(f"{kind} a1", f"hunter {within}"), "#1"))
    assert (
        refused(after(arrange(f"{kind} a1", f"hunter {beyond}"), "#1"), f"x{beyond}") == "g28-range"
    )


def test_nothing_blocks_a_shot():
    assert "xa4" in offered(after(arrange("hunter a1, brawler a2", "hunter a4"), "#1"))


@pytest.mark.rule("g28-closest")
def test_the_target_is_a_nearest_enemy_when_the_attack_is_made():
    state = after(arrange("hunter d4", "brawler b4, brawler g4, brawler d6"), "#1")
    assert {"xb4", "xd6"} <= offered(state)
    assert refused(state, "xg4") == "g28-closest"
    assert {step for step in offered(state.apply("e3")) if "x" in step} == {"xg4"}


@pytest.mark.rule("g28-dice")
def test_each_type_rolls_its_own_die():
    state = after(arrange("skirmisher d4", "brawler e5"), "#1 xe5")
    assert [die.sides for die in state.dice()] == [8, 10]
    assert refused(state, "[9,1]") == refused(state, "[4]") == "g28-dice"
    assert odds.banish("hunter", "hunter") == Fraction(7, 12)
    assert odds.matchup("hunter", "brawler", options=Options(hunter_die=12)).dice == (12, 10)


@pytest.mark.rule("g28-hero")
def test_a_hero_rolls_one_size_up():
    sizes = [odds.matchup(kind, kind, True).dice for kind in ("hunter", "skirmisher", "brawler")]
    assert sizes == [(8, 6), (10, 8), (12, 10)]


@pytest.mark.rule("g28-brawler")
def test_a_brawler_gets_one_for_moving_first():
    state = arrange("brawler d4", "skirmisher e5")
    assert (bonuses(state, "#1", "xe5"), bonuses(state, "#1 d5", "xe5")) == ((0, 0), (1, 0))
    assert odds.chance(odds.attack(after(state, "#1 d5"), "xe5")) == Fraction(59, 80)
    assert refused(after(state, "#1"), "xe5+") == "g28-brawler"


@pytest.mark.rule("g28-skirmisher")
@pytest.mark.parametrize("roll", ["[1,6]", "[8,1]"])
def test_a_skirmisher_that_takes_its_bonus_must_move_hit_or_miss(roll):
    state = arrange("skirmisher d4", "hunter e5")
    assert bonuses(state, "#1", "xe5+") == (1, 0)
    assert refused(after(state, f"#1 xe5+ {roll}"), "stop") == "g28-skirmisher"
    assert "stop" in offered(after(state, f"#1 xe5 {roll}"))
    assert refused(after(state, "#1 d5"), "xe5+") == "g28-skirmisher"


def test_a_skirmisher_needs_a_step_and_off_the_board_counts():
    friends = "skirmisher b2, hunter a1, hunter a2, hunter a3, hunter b1"
    boxed = after(arrange(friends, "hunter b3, hunter c1, hunter c2, hunter c3"), "#1")
    assert refused(boxed, "xc2+") == "g28-skirmisher"
    cornered = arrange("skirmisher a1", "hunter a2, hunter b1, hunter b2")
    assert offered(after(cornered, "#1 xb2+ [1,6]")) == {"off"}


@pytest.mark.rule("g28-hunter")
def test_aiming_gives_up_the_move():
    state = arrange("hunter a1", "hero brawler d4")
    assert odds.chance(odds.attack(after(state, "#1"), "xd4+")) == Fraction(3, 8)
    assert after(state, "#1 xd4+ [1,12]").to_act is Side.BLACK
    assert after(state, "#1 xd4 [1,12]").to_act is Side.WHITE
    assert refused(after(state, "#1 a2"), "xd4+") == "g28-hunter"


@pytest.mark.rule("g28-attack-allies")
def test_allies_next_to_the_target_help_the_attack():
    white = "brawler d4, hunter f6, hunter e4, hunter c3, hunter a1"
    assert bonuses(arrange(white, "hunter e5"), "#1", "xe5") == (2, 0)
    assert bonuses(arrange(white, "hunter e5"), "#5", "xe5") == (3, 0)
    own_ally = arrange(white, "hunter e5", options=Options(own_ally=True))
    assert (bonuses(own_ally, "#1", "xe5"), bonuses(own_ally, "#5", "xe5")) == ((3, 0), (3, 0))


@pytest.mark.rule("g28-defence-allies")
def test_allies_next_to_the_defender_help_it():
    black = "hero brawler e5, hunter e6, hunter f6, hunter f5, hunter d6"
    state = after(arrange("hunter a1", black, black_faction="infirmary"), "#1")
    fight = odds.attack(state, "xe5")
    assert [(m.amount, m.rule) for m in fight.defence_modifiers] == [
        (4, "g28-defence-allies"),
        (1, "g28-infirmary"),
    ]
    assert odds.chance(fight) == Fraction(1, 72)


@pytest.mark.rule("g28-debt-bid")
@pytest.mark.parametrize(
    ("bids", "steps", "askers", "debts", "banished"),
    [
        (1, "[4,5] bid bid", "WB", (1, 1), False),
        (1, "[4,5] bid decline", "WB", (1, 0), True),
        (1, "[4,4] bid bid", "BW", (1, 1), True),
        (1, "[4,5] decline", "W", (0, 0), False),
        (1, "[3,5]", "", (0, 0), False),
        (1, "[5,4]", "", (0, 0), True),
        (0, "[4,4]", "", (0, 0), True),
        (3, "[3,5] bid bid bid bid", "WBWB", (3, 2), False),
    ],
)
def test_the_loser_is_asked_only_when_paying_turns_the_result(bids, steps, askers, debts, banished):
    state = after(arrange("hunter d4", "hunter e5", options=Options(bids=bids)), "#1 xe5")
    asked = ""
    for step in steps.split():
        state = state.apply(step)
        asked += str(state.to_act)[0] if "bid" in offered(state) else ""
    assert (asked, state.debts, state.places[1] == "ether") == (askers, debts, banished)


def test_the_odds_when_both_bid():
    outcomes = odds.bidding(odds.matchup("skirmisher", "skirmisher"))
    assert outcomes.chance(lambda outcome: outcome.banished) == Fraction(9, 16)
    assert outcomes.chance(lambda o: o.attacker_debts and o.defender_debts) == Fraction(15, 64)


@pytest.mark.rule("g28-banish")
@pytest.mark.parametrize(("ties", "place"), [("attacker", "ether"), ("defender", "e5")])
def test_ties(ties, place):
    state = arrange("hunter d4", "hunter e5", options=Options(ties=ties, bids=0))
    assert after(state, "#1 xe5 [3,3]").places[1] == place
    assert odds.banish("hunter", "hunter", options=Options(ties="defender")) == Fraction(5, 12)
