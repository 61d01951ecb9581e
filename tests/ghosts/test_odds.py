"""The calculators, against Icepool and against the engine's own dice."""

import json
from fractions import Fraction
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaolkit import Distribution, Game, GaolkitError, Side, TooLarge
from gaolkit.ghosts import Army, Options, Role, Troop, melee, odds, suggest
from gaolkit.ghosts.engine.melees import FallingBack, Fighting, Pairing
from tests.ghosts.helpers import battle

AGAIN = Options(equal_losses="again")


def exact(die):
    return {outcome: die.probability(outcome) for outcome in die if die.quantity(outcome)}


def fight(lead):
    """Whether the first side wins, written from the rules and not from the engine."""

    def judge(ours, theirs):
        if abs(lead) >= 5:
            return (ours, theirs) == (6, 1) if lead < 0 else (ours, theirs) != (1, 6)
        return icepool.Reroll if ours + lead == theirs else ours + lead > theirs

    return icepool.map(judge, icepool.d6, icepool.d6)


def icepool_survivors(a, b, lead):
    """For `a` no fewer than `b`."""
    sizes = [a // b + (n < a % b) for n in range(b)]
    dead = sum(
        fight(lead + size - 1).if_else(icepool.Vector((0, 1)), icepool.Vector((size, 0)))
        for size in sizes
    )

    def left(ours, theirs):
        x, y = a - ours, b - theirs
        return 0 if ours > theirs and x < y else x, 0 if theirs > ours and y < x else y

    return dead.map(left, star=True)


def test_four_against_two():
    expected = {(4, 0): 441, (2, 1): 420, (0, 2): 100}
    assert odds.survivors(4, 2) == {left: Fraction(n, 961) for left, n in expected.items()}


@pytest.mark.parametrize(("a", "b"), [(1, 1), (3, 2), (6, 6), (7, 3), (13, 2), (23, 14)])
@pytest.mark.parametrize("lead", [-6, -1, 0, 3])
def test_survivors_match_icepool(a, b, lead):
    assert odds.survivors(a, b, lead, 0) == exact(icepool_survivors(a, b, lead))
    assert odds.survivors(b, a, 0, lead).map(lambda left: left[::-1]) == odds.survivors(a, b, lead)


def test_actions_match_icepool():
    for leaders in range(1, 8):
        assert odds.actions(leaders) == exact(icepool.d6.highest(leaders))


@pytest.mark.parametrize(("cover", "save"), [(None, 7), ("soft", 5), ("hard", 3)])
def test_volleys_match_icepool(cover, save):
    for dice, rate, distance in product([0, 1, 12, 25], [0, 4, 30], [1, 2, 7]):
        hits = ((dice @ (icepool.d6 >= 4)) // distance).clip(0, rate)
        assert odds.volley(dice, rate, distance, cover) == exact(hits @ (icepool.d6 < save))


def test_the_engines_volley_sums_to_the_calculator():
    state = battle("d2: 11 troopers", "d4: 3 troopers", "#d2", cover={"d4": "soft"})

    def dead(now):
        if not now.is_chance:
            return Distribution({3 - len(now.stack(Side.BLACK, "d4")): 1})
        return now.chances().then(lambda step: dead(now.apply(step)))

    assert dead(state.apply("xd4")) == odds.fire(state, "d2", "d4")


@cache
def played_out(state):
    """Survivors and whether somebody falls back, from every step that the engine offers."""
    if isinstance(state.phase, Pairing):
        return played_out(state.apply(suggest.step(state)))
    if isinstance(state.phase, Fighting):
        return state.chances().map(state.apply).then(played_out)
    retreating = state.to_act if isinstance(state.phase, FallingBack) else None
    return Distribution({(*(len(state.figures(side)) for side in Side), retreating): 1})


troops = st.builds(
    Troop, count=st.integers(1, 2), role=st.sampled_from(Role), melee_bonus=st.integers(-1, 5)
)
groups = st.lists(troops, min_size=1, max_size=3).map(lambda some: Army("", some))
options = st.builds(
    Options,
    group_bonus=st.sampled_from(["best", "worst"]),
    equal_losses=st.sampled_from(["stay", "again"]),
    killed_leader=st.sampled_from([-3, 0]),
)


@pytest.mark.slow
@settings(max_examples=50)
@given(groups, groups, st.sampled_from(Side), options, st.randoms())
def test_the_engines_melee_sums_to_the_calculator_at_every_step(white, black, mover, rules, rng):
    state = melee(white, black, mover=mover, options=rules)
    while isinstance(state.phase, Pairing | Fighting):
        endings = odds.melee_at(state, "d4")
        told = endings.map(lambda end: (end.white, end.black, None if end.wiped_out else end.loser))
        assert told == played_out(state)
        state = state.apply(rng.choice(list(state.actions() or state.chances())))


@pytest.mark.parametrize(("a", "b"), [(4, 4), (6, 4), (3, 5)])
def test_plain_troopers_fight_again_as_the_engine_does(a, b):
    state = melee(f"{a} troopers", f"{b} troopers +1", options=AGAIN)
    assert odds.survivors(a, b, 0, 1, options=AGAIN) == played_out(state).map(lambda end: end[:2])


def test_a_large_melee_has_few_outcomes():
    assert len(odds.survivors(500, 500)) == 501
    mixed = "3 leaders +2, 2 banners, musician, 30 troopers, 14 troopers +1"
    assert len(odds.melee(mixed, mixed)) < 150


def test_a_pairing_by_hand_changes_the_odds():
    state = melee("leader, trooper +3", "leader +3, trooper")
    assert odds.melee_at(Game(state, "L/L").state, "d4") != odds.melee_at(state, "d4")


@pytest.mark.parametrize(
    "ask",
    [
        lambda: odds.survivors(1001, 5),
        lambda: odds.survivors(5, 10**100),
        lambda: odds.survivors(201, 5, options=AGAIN),
        lambda: odds.melee("leader, 100 troopers", "trooper"),
        lambda: odds.melee("leader, 10 troopers", "trooper", options=AGAIN),
        lambda: odds.volley(501, 1),
    ],
)
def test_past_a_limit_is_refused(ask):
    with pytest.raises(TooLarge, match="at most"):
        ask()


@pytest.mark.parametrize(
    "ask",
    [
        lambda: odds.actions(-1),
        lambda: odds.actions(2.5),
        lambda: odds.pairing("strong", 0),
        lambda: odds.survivors(0, 2),
        lambda: odds.survivors(True, 2),
        lambda: odds.survivors(2, 2, options="again"),
        lambda: odds.volley(3, 1, 0),
        lambda: odds.volley(3, 1, 1, "thick"),
        lambda: odds.melee("", "trooper"),
        lambda: odds.melee("3 dragons", "trooper"),
        lambda: odds.melee(4, 2),
        lambda: odds.melee_at(battle("d4: trooper", "d5: trooper"), "d4"),
        lambda: odds.fire(battle("d4: trooper", "d5: trooper"), "d4", "d6"),
    ],
)
def test_bad_questions_are_refused(ask):
    with pytest.raises(GaolkitError):
        ask()


@pytest.mark.parametrize(
    ("arguments", "outcome", "chance"),
    [
        (["actions", 3], "6", "91/216"),
        (["pairing", -1, 1], "wins", "3/16"),
        (["volley", 1, 1, "--cover", "hard"], "1", "1/6"),
        (["survivors", 4, 2], "2 and 1", "420/961"),
        (["melee", "4 troopers", "2 troopers"], "White is wiped out", "100/961"),
        (["survivors", 2, 2, "--option", "equal_losses=again"], "1 and 0", "1/4"),
    ],
)
def test_the_command_line(gaolkit, arguments, outcome, chance):
    status, output, _ = gaolkit("odds", "ghosts", *arguments, "--json")
    assert (status or 0, json.loads(output)["chances"][outcome]) == (0, chance)
