from random import Random

import pytest

from gaolkit import Side, bots, ghosts
from gaolkit.core.game import random_steps
from gaolkit.ghosts import Army, Options, Troop, arrange, odds
from gaolkit.ghosts.bots.prizes import Prizes
from gaolkit.ghosts.engine.forces import SKIRMISH_ARMIES

GREEDY = bots.make("ghosts", "greedy")
SWORDS = [Troop("swordsman", fire_power=0, kill_rate=0, melee_bonus=3)]


def order(state):
    first = GREEDY.choose(state, Random(0))
    after = state.apply(first)
    return (
        f"{first} {GREEDY.choose(after, Random(0))}" if after.to_act is state.to_act else str(first)
    )


def last_action(white, black, **more):
    return arrange(white, black, actions=1, turn=8, first="black", troops=SWORDS, **more)


def test_it_fires_at_the_stack_in_the_open():
    enemy = "b6: leader, 9 troopers; f6: 9 troopers"
    state = last_action("a1: leader; d4: 10 troopers", enemy, cover={"b6": "hard"})
    assert order(state) == "#d4 xf6"


def test_it_charges_when_it_would_win():
    state = last_action("a1: leader; d4: 8 swordsman", "h8: leader; d5: 8 troopers")
    assert order(state) == "#d4 d5"


def test_it_shoots_rather_than_charge_swordsmen():
    state = last_action("a1: leader; d4: 8 troopers", "h8: leader, 8 troopers; d5: 8 swordsman")
    assert order(state) == "#d4 xd5"


def test_it_goes_for_the_last_leader():
    state = last_action("a1: leader; d4: 4 troopers", "d5: leader; e4: 9 troopers")
    assert order(state) == "#d4 xd5"


def test_swordsmen_advance():
    state = arrange("d1: leader, 8 swordsman", "d8: leader, 8 troopers", actions=1, troops=SWORDS)
    assert order(state) in ("#d1 c2", "#d1 d2", "#d1 e2")


def test_it_deploys_in_several_stacks_and_guards_its_leaders():
    state = ghosts.new_game().apply("[6,1]")
    while state.to_act is not None:
        state = state.apply(GREEDY.choose(state, Random(0)))
    for side in Side:
        assert len(state.stacks(side)) > 2
        assert all(len(stack) > 5 for stack in state.stacks(side).values())


@pytest.mark.parametrize(
    ("ours", "theirs", "bonus"), [(4, 2, 0), (10, 10, 1), (12, 5, 0), (6, 9, 2)]
)
def test_the_quick_melee_figure_is_near_the_exact_one(ours, theirs, bonus):
    state = arrange(
        f"a1: leader; d4: {ours} troopers +{bonus}", f"h8: leader; d5: {theirs} troopers"
    )
    exact = odds.survivors(ours, theirs, bonus).mean(lambda left: left[0] - left[1]) - ours + theirs
    quick = Prizes(state, Side.WHITE).melee(
        state.stack(Side.WHITE, "d4"), state.stack(Side.BLACK, "d5")
    )
    assert quick == pytest.approx(float(exact), abs=1)


@pytest.mark.parametrize("seed", range(3))
def test_it_can_take_over_at_any_step(seed):
    options = (
        Options(equal_losses="again", group_bonus="worst", killed_leader=0) if seed else Options()
    )
    for _, state in random_steps(ghosts.new_game(*SKIRMISH_ARMIES, options=options), Random(seed)):
        if state.to_act is not None:
            assert GREEDY.choose(state, Random(0)) in state.actions()


def test_it_leads_the_largest_army_allowed():
    horde = Army("", [Troop("Chief", 1, "leader"), Troop("Gunner", 199, fire_power=9, kill_rate=9)])
    assert bots.play(ghosts.new_game(horde, horde), GREEDY, GREEDY, Random(0)).state.is_over


def test_greedy_beats_random():
    start, random = ghosts.new_game(*SKIRMISH_ARMIES), bots.make("ghosts", "random")
    assert bots.match(start, GREEDY, random, 20, Random(0)).score > 0.8
