import copy
import pickle
from random import Random

import pyspiel
import pytest

from gaolkit import IllegalStep, MalformedInput, Side, bots, gaol28
from gaolkit.gaol28.bots.openspiel import NAME, number_of, step_of

VARIANT = {
    "white": "hero brawler+hunter+hunter+skirmisher+brawler",
    "white_faction": "mortuary",
    "bids": 3,
    "turns": 2,
    "brawler_die": 12,
    "own_ally": True,
}


@pytest.mark.parametrize("params", [{}, VARIANT])
def test_openspiels_own_random_play_test_passes(params):
    game = pyspiel.load_game(NAME, params)
    pyspiel.random_sim_test(game, num_sims=5, serialize=True, verbose=False)


def test_parameters_reach_the_engine_and_survive_as_text():
    game = pyspiel.load_game(str(pyspiel.load_game(NAME, VARIANT)))
    setup = game.new_initial_state().position.setup
    assert setup.options == gaol28.Options(bids=3, turns=2, brawler_die=12, own_ally=True)
    assert setup.white == gaol28.Warband("mortuary", VARIANT["white"].split("+"))


def test_a_game_replays_with_the_same_steps_odds_and_result():
    white, black = (bots.make("gaol28", name) for name in ("greedy", "random"))
    played = bots.play(gaol28.new_game(), white, black, Random(1))
    state = pyspiel.load_game(NAME).new_initial_state()
    for position, step in zip(played.states, played.steps, strict=False):
        if position.is_chance:
            offered = {step_of(n, is_chance=True): p for n, p in state.chance_outcomes()}
            assert offered == {roll: float(p) for roll, p in position.chances().items()}
        else:
            assert state.current_player() == position.to_act
            assert set(map(step_of, state.legal_actions())) == set(position.actions())
        state.apply_action(number_of(step))
    assert played.state.winner is Side.WHITE
    assert state.returns() == [1, -1]


def test_bad_actions_are_refused_and_change_nothing():
    state = pyspiel.load_game(NAME).new_initial_state()
    with pytest.raises(IllegalStep, match="tied"):
        state.apply_action(number_of(state.position.parse_step("[3,3]")))
    with pytest.raises(MalformedInput, match="An action"):
        state.apply_action(9999)
    assert state.position == gaol28.new_game()
    assert state.history() == []


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_game_survives_copying(copied):
    game = pyspiel.load_game(NAME, VARIANT)
    twin = copied(game)
    assert (str(twin), twin.max_game_length()) == (str(game), game.max_game_length())
    assert twin.new_initial_state().position == game.new_initial_state().position
