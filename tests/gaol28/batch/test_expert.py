"""The batch expert is held to the engine: to its rules, its network and its exact solver."""

from random import Random
from statistics import mean

import numpy as np
import pytest

from gaolkit import balance
from gaolkit.gaol28 import Options
from gaolkit.gaol28.batch.board import AWAY, CODES
from gaolkit.gaol28.batch.chance import Chance
from gaolkit.gaol28.batch.expert import deployment, judges
from gaolkit.gaol28.batch.expert.policy import Expert
from gaolkit.gaol28.batch.game import deploy
from gaolkit.gaol28.batch.greedy import Greedy
from gaolkit.gaol28.batch.table import Table
from gaolkit.gaol28.bots import analysis, coach
from gaolkit.gaol28.bots.endgame import Endgame
from gaolkit.gaol28.bots.network import layers, sight
from gaolkit.gaol28.bots.network.judge import Network
from gaolkit.gaol28.bots.network.weights import WEIGHTS
from gaolkit.gaol28.bots.values import ONE
from gaolkit.gaol28.engine.wandering import Wandering
from gaolkit.gaol28.engine.warband import SAMPLE_WARBANDS
from tests.gaol28.batch.test_replay import any_match, replayed


def batch_score(judge, state):
    setup, sides = state.setup, (state.active, state.active.other)
    ours, theirs = (
        np.array([[CODES.get(state.places[f], AWAY)] for f in setup.members[side]], np.int8)
        for side in sides
    )
    drifting = np.array([[f in state.phase.queue] for f in setup.members[state.active]])
    debts = (np.array([state.debts[side]], np.int8) for side in sides)
    return judge.value(judge.scene(ours, theirs, drifting), *debts).item()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_both_experts_give_a_position_the_very_same_score(seed):
    games = replayed(("random", "greedy"), *any_match(Random(seed)), 6, seed)
    endings = [s for game in games for s in game.states if isinstance(s.phase, Wandering)]
    assert endings
    for state in [*endings[::5], *filter(analysis.is_exact, endings)]:
        about = state.setup, state.active, analysis.turns_after(state)
        if analysis.is_exact(state):
            one, many = Endgame(state), judges.Endgame(*about[:2])
        else:
            one, many = Network(*about), judges.Network(Expert.weights, *about)
        edge, _, _ = one.value(one.scene(state), state.debts)
        assert batch_score(many, state) == (edge + ONE) * layers.CERTAIN // (2 * ONE), state


@pytest.mark.parametrize("weights", WEIGHTS, ids=["play", "deployment"])
def test_no_sum_can_outgrow_a_float(weights):
    """So no processor rounds, and a seed gives the same games everywhere."""
    traits = np.array([1, 20, 1, 5, 5, 6, 40, 32, 3, 6, 30, 30, 6, 1, 1, 1, 8, 45, 90, 30])
    side = [*np.tile(6 * traits, sight.GROUPS - 1), *traits, *[36] * sight.OPENINGS]
    side += [sight.SURE] * sight.BEST_ATTACKS
    assert len(side) == sight.SIDE
    largest_inputs = np.array(side * 2 + [10, 16, 160, 160, 160, 160] * 2 + [1])
    first = np.vstack([weights.sight, weights.ledgers, weights.setting])
    largest_inputs = np.pad(
        largest_inputs, (0, len(first) - len(largest_inputs)), constant_values=20
    )
    for inputs, rows in (
        (largest_inputs, first),
        (np.full(len(weights.second), layers.MOST_ACTIVE), np.array(weights.second)),
        (np.full(len(weights.outputs), layers.MOST_ACTIVE), np.array(weights.outputs)),
    ):
        assert max((inputs @ (sign * rows).clip(0)).max() for sign in (1, -1)) < 2**24


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_its_games_replay_under_any_options_and_perks(seed):
    bots = [("expert", "expert"), ("expert", "random"), ("random", "expert")][seed % 3]
    replayed(bots, *any_match(Random(seed)), 20, seed)


def test_a_batch_of_one_game_replays():
    replayed(("expert", "expert"), SAMPLE_WARBANDS, Options(), 1)


def test_its_deployment_wins_it_a_better_board_than_greedys():
    table = Table(SAMPLE_WARBANDS[:1] * 2, Options(), 200, Chance(0))
    deploy(table, [Expert(table, 0), Greedy(table, 1)])
    assert deployment.finished_worth(Expert.weights, table, 0).mean() / layers.CERTAIN > 0.51


def cost_of_a_turn(game, turn):
    """What the side to play gives away, by the engine's full search."""
    return sum(
        coach.assess(state, step).cost
        for state, step in zip(game.states, game.steps, strict=False)
        if state.turn == turn and state.to_act is state.active
        if not analysis.is_before_play(state)
    )


@pytest.mark.slow
def test_the_shortlist_gives_little_away_and_nothing_on_the_final_turn():
    games = replayed(("expert", "expert"), SAMPLE_WARBANDS, Options(), 9)
    assert mean(cost_of_a_turn(game, n % 9) for n, game in enumerate(games)) < 0.01
    assert max(cost_of_a_turn(game, 9) for game in games) < 0.001


@pytest.mark.slow
def test_it_beats_greedy_from_either_seat():
    out, back = (
        balance.simulate("gaol28", *bots, games=400, jobs=1)
        for bots in (("expert", "greedy"), ("greedy", "expert"))
    )
    assert out.to_dict()["simulator"] == "batch"
    assert back.score.high < 0.35 < 0.54 < out.score.low
