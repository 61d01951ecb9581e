"""Random combats, played out at random."""

import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaolkit import Game
from gaolkit.authoring.engine_checks import check_position, check_refusal
from gaolkit.core.game import random_steps
from gaolkit.nomad import Fate, Result
from gaolkit.nomad.engine.ground import HERE, WAYS
from gaolkit.systems import parse_position
from gaolkit.systems.registry import SYSTEMS
from tests.nomad.helpers import every_step, random_combat

SEEDS = given(st.integers(0, 2**32))


def played(seed):
    rng = Random(seed)
    start = random_combat(rng, rolled=rng.random() < 0.3)
    return Game(start, [step for step, _ in random_steps(start, rng)]), rng


@pytest.mark.slow
@settings(max_examples=60)
@SEEDS
def test_random_play_keeps_the_protocol(seed):
    game, rng = played(seed)
    assert not game.state.actions()
    assert Game(parse_position(str(game.start)), game.notation) == game
    assert pickle.loads(pickle.dumps(game.state)) == game.state
    assert parse_position(str(game.state)) == game.state
    for state, step in zip(game.states, game.steps, strict=False):
        check_position(state, step, SYSTEMS["nomad"])
    for state in game.states:
        for step in rng.sample(every_step(state), 20):
            check_refusal(state, step, SYSTEMS["nomad"])


@settings(max_examples=300)
@SEEDS
def test_every_ending_obeys_the_rules(seed):
    end = played(seed)[0].state
    combat, limit = end.combat, end.options.stacking_limit
    assert 0 <= end.spent <= end.points
    allowed = {
        None: {Fate.UNHARMED},
        Result.ELIMINATE: {Fate.ELIMINATED},
        Result.DISRUPT: {Fate.DISRUPTED},
        Result.RETREAT: set() if combat.spirit else {Fate.RETREATED, Fate.TRAPPED, Fate.REFUSED},
    }
    for unit, result, fate, place in zip(
        end.units, end.selected, end.fates, end.places, strict=True
    ):
        assert fate in allowed[result]
        if fate is Fate.REFUSED:
            ranks = {each.rank for each in end.units}
            assert unit.rank == "hero" or "superhero" in ranks or combat.here.structure
        if fate is not Fate.RETREATED and place != HERE:
            with_it = [i for i in end.having(Fate.RETREATED) if end.places[i] == place]
            assert unit.mf < 0
            assert any(unit.name in end.units[i].carries for i in with_it)
    for way in WAYS:
        ground, arrivals = combat.hexes[way], len(end.standing_in(way))
        assert not arrivals or not ground.closed
        assert not arrivals or limit is None or ground.friends + arrivals <= limit
        if Fate.TRAPPED in end.fates:
            assert ground.closed or ground.friends + arrivals >= limit
