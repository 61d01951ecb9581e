"""The game's numbers as options: in play, and in odds that are checked against play."""

from fractions import Fraction
from random import Random

import pytest

from gaolkit import Game, MalformedInput, Side
from gaolkit.core.distribution import certain
from gaolkit.gaol28 import FACTIONS, Fighter, FighterType, Options, arrange, odds
from gaolkit.gaol28.engine.attack import Bidding
from gaolkit.gaol28.engine.collection import Collecting
from tests.helpers import after, offered, random_options, refused

SEEDS = pytest.mark.parametrize("seed", range(12))


def test_each_type_reaches_as_far_as_its_option():
    for kind in FighterType:
        options = Options(**{f"{kind}_range": 3})
        assert "xd1" in offered(after(arrange(f"{kind} a1", "hunter d1", options=options), "#1"))
        beyond = after(arrange(f"{kind} a1", "hunter e1", options=options), "#1")
        assert refused(beyond, "xe1") == "g28-range"


def test_a_small_board_has_its_own_edge():
    start = arrange("hunter e5, brawler ether", "hunter b2", options=Options(board_size=5))
    assert offered(after(start, "#1")) >= {"off", "d4", "d5", "e4"}
    assert len(after(start, "#2").actions()) == 15
    assert after(start, "pass [1]").places[0] == "ether"
    with pytest.raises(MalformedInput, match="a1 to e5"):
        after(start, "#1 f6")


def test_bonuses_are_worth_what_the_options_say():
    start = arrange(
        "brawler c3, hunter e6, hunter f6",
        "skirmisher e5, hunter f4",
        white_faction="chapel",
        black_faction="mortuary",
        options=Options(stance_bonus=3, ally_bonus=2, perk_bonus=0),
    )
    fight = odds.attack(after(start, "#1 d4"), "xe5")
    assert fight.bonuses == (7, 2)
    assert [modifier.amount for modifier in fight.attack_modifiers] == [3, 4]
    assert [modifier.amount for modifier in fight.defence_modifiers] == [2]


def test_the_collection_and_the_score_follow_their_numbers():
    options = Options(
        collection_die=12, small_collection_die=4, collection_threshold=10, hero_score=4
    )
    start = arrange(
        "hero hunter a1, hunter a2, hunter a3", "hunter b2", black_faction="watch", options=options
    )
    collecting = start._replace(turn=10, phase=Collecting(Side.WHITE))
    assert [die.sides for die in collecting.dice()] == [12]
    paid = collecting.apply("[11]")
    assert [die.sides for die in paid.dice()] == [4]
    assert paid.score(Side.WHITE) == 5
    assert dict(odds.standing(paid, "white").scores()) == {5: 1}


def played_out(state):
    return (
        state.chances().then(lambda roll: played_out(state.apply(roll)))
        if state.is_chance
        else (certain(state))
    )


@SEEDS
def test_an_attack_has_the_odds_that_the_engine_plays(seed):
    rng = Random(seed)
    options = random_options(Options, rng)
    ours, theirs = (Fighter(rng.choice(list(FighterType)), rng.random() < 0.5) for _ in Side)
    factions = [rng.choice(list(FACTIONS)) for _ in Side]
    start = arrange(
        [(ours, "b2"), "hunter d4", "hunter d3"],
        [(theirs, "c3"), "hunter c4"],
        white_faction=factions[0],
        black_faction=factions[1],
        options=options,
    )
    stance = ours.type is not FighterType.BRAWLER
    rolling = after(start, "#1 xc3" + "+" * stance)

    def banished(roll):
        state = rolling.apply(roll)
        settled = state.apply("decline") if isinstance(state.phase, Bidding) else state
        return settled.places[3] == "ether"

    allies = 2 + options.own_ally, 1
    expected = odds.banish(ours, theirs, False, False, stance, *allies, *factions, options=options)
    assert rolling.chances().chance(banished) == expected


@SEEDS
def test_the_collection_has_the_odds_that_the_engine_plays(seed):
    rng = Random(seed)
    options, faction, debts = random_options(Options, rng), rng.choice(list(FACTIONS)), seed % 7
    start = arrange(
        "hero hunter a1, hunter a2, hunter a3",
        "hunter c1, hero brawler c2",
        white_faction=faction,
        debts=(debts, 3),
        options=options,
    )._replace(turn=2 * options.turns, phase=Collecting(Side.WHITE))
    ends = played_out(start)
    lost = ends.map(lambda end: 3 - len(end.on_board(Side.WHITE)))
    assert lost == odds.claimed(debts, faction, 3, options=options)
    results = ends.map(lambda end: {Side.WHITE: "win", None: "draw"}.get(end.winner, "loss"))
    assert results == odds.result(*(odds.standing(start, side) for side in Side))


@pytest.mark.parametrize("size", range(5, 9))
def test_wandering_has_the_odds_that_the_engine_plays(size):
    options = Options(board_size=size)

    def lost(state, wanders):
        if state.places[0] == "ether" or not wanders:
            return Fraction(state.places[0] == "ether")
        rolling = state.apply("pass")
        return rolling.chances().mean(
            lambda roll: lost(Game(rolling, [roll, "pass"]).state, wanders - 1)
        )

    for square in "d4", "e5", "b4":
        start = arrange(f"hunter {square}", "", options=options)
        assert lost(start, 2) == odds.wander_off(square, 2, options=options)
    assert len(odds.wander_risks(options=options)) == size * size


def test_the_odds_take_a_fighter_however_it_is_spelt():
    expected = odds.banish("brawler", "hunter", attacker_hero=True)
    assert expected != odds.banish("brawler", "hunter")
    for spelt in (
        "hero brawler",
        " Brawler  HERO",
        Fighter("brawler", True),
        Fighter("hero brawler"),
    ):
        assert odds.banish(spelt, Fighter("hunter", name="Mags")) == expected
        assert odds.matchup("hunter", spelt).dice == (6, 12)
    with pytest.raises(MalformedInput, match="Did you mean 'brawler'"):
        odds.banish("hero brawlre", "hunter")
    with pytest.raises(MalformedInput, match="not a fighter"):
        odds.banish(10, "hunter")
