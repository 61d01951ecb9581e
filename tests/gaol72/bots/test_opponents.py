from random import Random

import pytest

from gaolkit import Side, bots, gaol72
from gaolkit.core.game import random_steps
from gaolkit.gaol72 import Options, arrange
from gaolkit.gaol72.bots.lookahead import walks
from gaolkit.gaol72.engine.phase import RESERVE
from gaolkit.kit.bots import after, scoring_of

EVERY_OPTION = [
    Options(**{name: value})
    for name, about in Options.catalogue().items()
    for value in (min(about.choices), max(about.choices))
    if value != about.default
]


def activation(name, state):
    """The bot's steps up to the next roll or the other side's choice."""
    bot, steps, side = bots.make("gaol72", name), [], state.to_act
    while state.to_act is side:
        steps.append(bot.choose(state, Random(0)))
        state = state.apply(steps[-1])
    return " ".join(map(str, steps))


@pytest.mark.parametrize("name", ["greedy", "search"])
class TestSense:
    def test_it_walks_round_an_obstruction_to_the_objective(self, name):
        state = arrange("1/5 a1", "1/2 f6", objectives="c1", obstructions="b1", round=3)
        assert activation(name, state) == "#1 b2 c1"

    def test_it_stays_on_an_objective(self, name):
        state = arrange("1/5 a1", "1/2 f6", objectives="a1", round=3)
        assert activation(name, state) == "#1 stop"

    def test_it_shoots_the_enemy_who_holds_one(self, name):
        state = arrange("3/2 a1", "1/6 b3, 1/3 d1", objectives="a1 d1", round=3, acted="B1, B2")
        assert activation(name, state) == "#1 xd1"

    def test_it_deploys_within_reach_of_the_objectives(self, name):
        bot = bots.make("gaol72", name)
        game = bots.play(gaol72.new_game(), bot, bot, Random(0))
        state = next(state for state in game.states if RESERVE not in state.places)
        away = [
            min(moves[square] for moves in walks(state.setup.board, state.terrain).values())
            for square in state.places
        ]
        assert min(away) == 0
        assert max(away) <= 4

    @pytest.mark.slow
    @pytest.mark.parametrize("options", EVERY_OPTION, ids=str)
    def test_it_plays_under_every_option(self, name, options):
        seats = bots.make("gaol72", name), bots.make("gaol72", "random")
        assert bots.play(gaol72.new_game(options=options), *seats, Random(0)).state.is_over

    def test_it_plays_a_position_with_no_objective_in_reach(self, name):
        bot = bots.make("gaol72", name)
        start = arrange("1/4 f6", "2/3 slain", objectives="a1", obstructions="a2 b1 b2")
        assert bots.play(start, bot, bot, Random(0)).state.winner is None


@pytest.mark.parametrize("options", EVERY_OPTION, ids=str)
def test_the_expert_chooses_under_every_option(options):
    walk = random_steps(gaol72.new_game(options=options), Random(0))
    choices = [state for _, state in walk if len(state.actions()) > 1]
    for state in choices[0], choices[len(choices) * 2 // 3], choices[-1]:
        for plan in scoring_of(state).best_plans(state, effort=0.02):
            assert after(state, plan) != state


def test_search_sees_that_slaying_the_racer_keeps_the_objective_safe():
    # The Speed 2 mini would step onto f1 and draw the game.
    state = arrange("4/5 c3", "1/6 a4, 1/2 f2", objectives="c3 f1", round=3, acted="B1")
    assert state.to_act is Side.WHITE
    assert activation("search", state) == "#1 xf2"
    assert activation("greedy", state) == "#1 xa4"


def test_the_expert_plays_a_position_with_no_enemy_and_no_objective():
    bot = bots.make("gaol72", "expert")
    assert bots.play(arrange("1/4 f6", "2/3 slain", round=3), bot, bot, Random(0)).state.is_over


@pytest.mark.slow
def test_greedy_beats_random():
    greedy, random = (bots.make("gaol72", name) for name in ("greedy", "random"))
    assert bots.match(gaol72.new_game(), greedy, random, 40, Random(0)).score > 0.9
