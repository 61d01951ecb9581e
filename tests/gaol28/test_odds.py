"""The calculators, against Icepool and against the engine's own dice."""

from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from gaolkit import Distribution, GaolkitError, Side
from gaolkit.core.game import random_steps
from gaolkit.gaol28 import FACTIONS, Options, Warband, arrange, new_game, odds
from gaolkit.gaol28.engine.attack import Attacking, Bidding
from gaolkit.gaol28.engine.collection import Collecting
from gaolkit.gaol28.engine.steps import BID
from gaolkit.gaol28.engine.wandering import Steering

DICE = {"hunter": 6, "skirmisher": 8, "brawler": 10}


def chances(die):
    return {outcome: die.probability(outcome) for outcome in die if die.quantity(outcome)}


@pytest.mark.parametrize(("attacker", "defender"), list(product(DICE, repeat=2)))
def test_attacks_agree_with_icepool(attacker, defender):
    for hero, guard, stance, ours, theirs in product(*[(False, True)] * 3, (0, 1, 4), (0, 2, 4)):
        attack = icepool.d(DICE[attacker] + 2 * hero) + stance + ours + 1
        defence = icepool.d(DICE[defender] + 2 * guard) + theirs
        found = odds.banish(
            attacker, defender, hero, guard, stance, ours, theirs, "chapel", "watch"
        )
        assert found == (attack >= defence).probability(True)


@pytest.mark.parametrize(("faction", "sides"), [("chapel", 8), ("infirmary", 6)])
def test_the_collection_agrees_with_icepool(faction, sides):
    for debts, on_board in product(range(14), range(6)):
        taken = (icepool.d(sides) + debts - 8).clip(0, on_board)
        assert odds.claimed(debts, faction, on_board) == chances(taken)


@pytest.mark.parametrize("square", ["a1", "b2", "d1", "c6"])
def test_wandering_agrees_with_icepool(square):
    def walk(x, y):
        if not (0 <= x < 8 and 0 <= y < 8):
            return -1, -1
        return icepool.Die([(x + u, y + v) for u, v in product((-1, 0, 1), repeat=2) if u or v])

    place = icepool.Die([("abcdefgh".index(square[0]), int(square[1]) - 1)])
    for wanders in range(1, 5):
        place = place.map(walk, star=True)
        off = place.map(lambda x, y: not (0 <= x < 8 and 0 <= y < 8), star=True).probability(True)
        assert odds.wander_off(square, wanders) == odds.wander_risks(wanders)[square] == off


def lost_within(state, wanders):
    """The least risk that a lone White fighter can have, by the engine's own steps."""
    if isinstance(state.phase, Steering):
        return min(lost_within(state.apply(step), wanders) for step in state.actions())
    if state.is_chance:
        return sum(p * lost_within(state.apply(s), wanders) for s, p in state.chances().items())
    if state.places[0] == "ether" or not wanders:
        return int(state.places[0] == "ether")
    return lost_within(state.apply("pass"), wanders - (state.to_act is Side.WHITE))


@pytest.mark.parametrize(("square", "faction"), [("a1", "chapel"), ("b1", "chapel"), ("b2", None)])
def test_wandering_agrees_with_the_engine(square, faction):
    start = arrange(f"hunter {square}", "", white_faction=faction)
    assert odds.wander_off(square, 2, faction) == lost_within(start, 2)


def bid_out(state):
    while isinstance(state.phase, Bidding):
        state = state.apply(BID)
    return state


def attack_by_the_engine(state):
    side, target = state.active, state.phase.target
    ends = state.chances().map(lambda roll: bid_out(state.apply(roll)))
    return ends.map(
        lambda end: (
            end.places[target] == "ether",
            end.debts[side] - state.debts[side],
            end.debts[side.other] - state.debts[side.other],
        )
    )


def result_by_the_engine(state):
    if state.is_over:
        return Distribution(
            {{Side.WHITE: "win", None: "draw", Side.BLACK: "loss"}[state.winner]: 1}
        )
    return state.chances().then(lambda roll: result_by_the_engine(state.apply(roll)))


def test_the_engines_dice_sum_to_the_calculators_odds():
    rng, attacks = Random(28), 0
    for _ in range(40):
        white, black = (
            Warband(rng.choice(list(FACTIONS)), ["hero hunter", *rng.choices(list(DICE), k=4)])
            for _ in range(2)
        )
        options = Options(bids=rng.randrange(4), ties=rng.choice(["attacker", "defender"]))
        for _, state in random_steps(new_game(white, black, options=options), rng):
            if isinstance(state.phase, Attacking):
                attacks += 1
                fight = state.phase.matchup(state)
                assert odds.bidding(fight) == attack_by_the_engine(state)
                itemised = fight.attack_modifiers, fight.defence_modifiers
                assert tuple(sum(m.amount for m in side) for side in itemised) == fight.bonuses
                calm = odds.bidding(fight, attacker_bids=False, defender_bids=False)
                assert calm.chance(lambda outcome: outcome.banished) == odds.chance(fight)
            elif isinstance(state.phase, Collecting):
                standings = (odds.standing(state, side) for side in Side)
                assert odds.result(*standings) == result_by_the_engine(state)
    assert attacks > 30


@pytest.mark.parametrize(
    "question",
    [
        lambda: odds.banish("wizard", "hunter"),
        lambda: odds.banish(None, "hunter"),
        lambda: odds.banish("hunter", "hunter", attacker_allies=-1),
        lambda: odds.banish("hunter", "hunter", defender_allies=5),
        lambda: odds.banish("hunter", "hunter", attacker_allies=1.5),
        lambda: odds.banish("hunter", "hunter", stance="no"),
        lambda: odds.banish("hunter", "hunter", attacker_faction="guild"),
        lambda: odds.banish("hunter", "hunter", options={"ties": "defender"}),
        lambda: odds.chance(None),
        lambda: odds.result((3, True), (2, False)),
        lambda: odds.claimed(-1),
        lambda: odds.claimed(True),
        lambda: odds.claimed(1, on_board=6),
        lambda: odds.wander_off("i9"),
        lambda: odds.wander_off("a1", 10**9),
        lambda: odds.result(odds.Standing(0, hero=True), odds.Standing(1)),
    ],
)
def test_bad_questions_are_refused(question):
    with pytest.raises(GaolkitError):
        question()


def test_odds_are_fractions_even_when_certain():
    assert type(odds.wander_off("d4", 0)) is type(odds.claimed(0)[0]) is Fraction
