"""What must hold of every system, whatever its rules."""

import pickle
import re
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaolkit import Game, IllegalStep, MalformedInput
from gaolkit.core.data import data_path
from gaolkit.core.game import random_steps
from gaolkit.core.registry import SYSTEMS
from gaolkit.systems import find_rule, parse_position
from tests.helpers import random_options

EVERY = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
PLAYABLE = [name for name, system in SYSTEMS.items() if system.new_game]
LONGEST_GAME = 100_000
STEPS_CHECKED = 60


@pytest.mark.parametrize("name", PLAYABLE)
@settings(max_examples=20)
@given(seed=st.integers(0, 2**32))
def test_random_play_keeps_the_protocol(name, seed):
    system, rng = SYSTEMS[name], Random(seed)
    start = system.new_game(options=random_options(system.options, rng))
    game = Game(start, [step for step, _ in islice(random_steps(start, rng), LONGEST_GAME)])
    assert game.state.is_over
    assert not game.state.actions()
    assert Game(parse_position(str(start)), game.notation) == game
    assert pickle.loads(pickle.dumps(game.state)) == game.state
    assert parse_position(str(game.state)) == game.state
    for n in rng.sample(range(len(game.steps)), min(STEPS_CHECKED, len(game.steps))):
        check_position(game.states[n], game.steps[n], system)
        check_refusal(game.states[n], rng.choice(game.steps), system)


def check_position(state, step, system):
    twin = parse_position(str(state))
    assert (twin, hash(twin)) == (state, hash(state))
    assert state.parse_step(str(step)) == step
    assert state.winner is None
    if state.is_chance:
        assert sum(state.chances().values()) == 1
        assert (state.to_act, list(state.actions())) == (None, [])
        assert state.dice()
    else:
        assert state.to_act is not None
        assert len(set(state.actions())) == len(state.actions())
    assert all(line.rule in system.rules for line in [state.prompt(), *state.narrate(step)])


def check_refusal(state, step, system):
    """A step from elsewhere in the game is accepted exactly when it is offered."""
    if step in (state.chances() if state.is_chance else state.actions()):
        state.apply(step)
        return
    with pytest.raises(IllegalStep) as refusal:
        state.apply(step)
    assert refusal.value.rule in system.rules


@EVERY
def test_every_rule_has_words_and_a_place_in_its_chapter(system):
    for rule in system.rules.values():
        assert rule.text or rule.rulings
        assert rule.summary
        assert all(ruling.text and ruling.reason for ruling in rule.rulings)
        chapter = data_path(f"book/{rule.page}.ipynb").read_text(encoding="utf-8")
        assert chapter.count(f'rule(\\"{rule.id}\\")') == 1


@EVERY
def test_every_rule_has_a_test_of_its_own(system):
    tests = (Path(__file__).parent / system.name).glob("test_*.py")
    source = "".join(path.read_text(encoding="utf-8") for path in tests)
    assert set(re.findall(r'mark\.rule\("([^"]+)"\)', source)) == set(system.rules)


@EVERY
def test_options_belong_to_rules_and_read_back(system):
    for name, about in system.options.catalogue().items():
        assert about.rule in system.rules
        for value in about.choices:
            options = system.options(**{name: value})
            assert system.options.parse(str(options)) == options
        with pytest.raises(MalformedInput, match=name):
            system.options(**{name: "sideways"})


def test_an_unknown_id_is_refused_with_the_nearest():
    with pytest.raises(MalformedInput, match="Did you mean 'g28-banish'"):
        find_rule("g28-banished")
