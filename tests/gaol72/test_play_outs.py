import doctest
import re
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaolkit import Game, GaolkitError, MalformedInput, Side, systems
from gaolkit.core.game import random_steps
from gaolkit.gaol72 import Mini, Options, Warband, battle_report, new_game, parse_position
from gaolkit.gaol72.engine.steps import Activate

names = st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp")), max_size=6)
names |= st.sampled_from(["W1", "B2", "Greta", "1/2", "deploy"])
minis = st.builds(Mini, st.integers(1, 5), st.integers(2, 6), names)
warbands = st.builds(Warband, names, st.lists(minis, min_size=5, max_size=5))


@pytest.mark.slow
@given(warbands, warbands, st.sampled_from(["standing", "last"]), st.integers(0, 2**32))
def test_invariants_of_random_play(white, black, holding, seed):
    before, rng = new_game(white, black, options=Options(holding=holding)), Random(seed)
    activations = []
    for step, state in random_steps(before, rng):
        squares = [place for place in state.places if place in state.setup.board.xy]
        assert len(squares) == len(set(squares))
        for then, now in zip(before.places, state.places, strict=True):
            if then in state.setup.board.xy and now in state.setup.board.xy and then != now:
                assert state.setup.board.distance[then][now] == 1
                assert now not in state.terrain.obstructions
            assert then not in ("slain", "fled") or now == then
        if isinstance(step, Activate):
            activations.append((state.round, -state.speed, state.actor))
        if rng.random() < 0.05:
            assert parse_position(str(state)) == state
        before = state
    assert len(set(activations)) == len(activations)
    assert activations == sorted(activations, key=lambda activation: activation[:2])
    for mini in before.on_board(Side.WHITE) + before.on_board(Side.BLACK):
        assert [number for number, _, actor in activations if actor == mini] == [1, 2, 3]
    assert (before.winner is None) == (before.score(Side.WHITE) == before.score(Side.BLACK))


def test_an_altered_position_is_refused_or_plays_to_the_end():
    rng, fates = Random(1), Counter()
    for _ in range(300):
        *_, (_, state) = islice(random_steps(new_game(), rng), rng.randrange(1, 90))
        words = re.split(r"(\s+)", str(state))
        spare = ["W1", "W3", "B2", "B5", "1", "2", "7", "*", "#", ".", "White", "Black", '"', "é"]
        words[-1 - 2 * rng.randrange(rng.choice([12, len(words) // 2]))] = rng.choice(spare)
        try:
            altered = parse_position("".join(words))
        except GaolkitError:
            fates["refused"] += 1
            continue
        fates["same" if altered == state else "changed"] += 1
        game = Game(altered, [step for step, _ in random_steps(altered, rng)])
        assert game.state.is_over
        assert len(game.log()) >= len(game.steps)
    assert fates["refused"] > 100
    assert fates["changed"] > 10


@pytest.mark.parametrize(
    ("now", "message"),
    [
        ("acting W1 fresh", "a faster mini"),
        ("attacking W5 B2 then move", "not in range"),
        ("attacking W5 W4 then move", "only enemies"),
        ("attacking W5 B4 then move saving W5", "not been hit"),
        ("attacking W5 B4 then move fleeing B5", "follows the slaying"),
        ("roll-off to act", "only one side"),
        ("deploying White", "nobody is left"),
        ("choosing White\nLeft by White: c3", "not an unclaimed objective"),
        ("choosing White\nFled: W1", "two places"),
        ("choosing White\nWeather: wet", "weather"),
    ],
)
def test_a_moment_that_cannot_arise_is_refused(now, message):
    with pytest.raises(MalformedInput, match=message):
        parse_position(str(battle_report().start).replace("choosing White", now))


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_position_is_read_whatever_its_line_endings(ending):
    state = battle_report().state
    assert systems.parse_position(str(state).replace("\n", ending)) == state


def test_a_position_draws_itself():
    html = battle_report().state._repr_html_()
    assert "Greta (White, Attack 4, Speed 5), has acted on e2" in html
    assert "data-event" not in html.partition("</style>")[2]


def test_the_manuals_example_runs():
    page = Path(__file__).parents[2] / "docs/methods.md"
    assert doctest.testfile(str(page), module_relative=False) == (0, 4)
