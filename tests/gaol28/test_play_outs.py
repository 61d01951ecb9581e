from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaolkit import Game, GaolkitError, MalformedInput, Side
from gaolkit.core.game import random_steps
from gaolkit.gaol28 import (
    Faction,
    Fighter,
    FighterType,
    Options,
    Perk,
    Warband,
    new_game,
    parse_position,
)
from gaolkit.gaol28.tables import BOARD

names = st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp")), max_size=12)


@st.composite
def warbands(draw):
    hero = draw(st.integers(0, 4))
    fighters = [
        Fighter(draw(st.sampled_from(FighterType)), n == hero, draw(names)) for n in range(5)
    ]
    return Warband(Faction(draw(names), draw(st.sets(st.sampled_from(Perk)))), fighters)


@given(warbands(), warbands(), st.integers(0, 3), st.integers(0, 2**32))
def test_invariants_of_random_play(white, black, bids, seed):
    before = new_game(white, black, options=Options(bids=bids))
    for _, state in random_steps(before, Random(seed)):
        squares = [place for place in state.places if place in BOARD.xy]
        assert len(squares) == len(set(squares))
        assert all(now >= then for now, then in zip(state.debts, before.debts, strict=True))
        assert state.turn - before.turn in (0, 1)
        for then, now in zip(before.places, state.places, strict=True):
            if then in BOARD.xy and now in BOARD.xy:
                assert BOARD.distance[then][now] <= 1
            elif then == "ether":
                assert now == "ether" or now in BOARD.edge
        before = state
    assert before.turn == 10
    assert (before.winner is None) == (before.score(Side.WHITE) == before.score(Side.BLACK))
    assert parse_position(str(before)) == before


@given(st.integers(0, 2**32), st.data())
def test_an_altered_position_is_refused_or_plays_to_the_end(seed, data):
    rng = Random(seed)
    *_, (_, state) = islice(random_steps(new_game(), rng), rng.randrange(1, 70))
    words = str(state).split(" ")
    spare = st.sampled_from([*words, "W1", "B5", "7", "-1", "moved", '"']) | st.text(max_size=4)
    words[-1 - data.draw(st.integers(0, 18))] = data.draw(spare)
    try:
        altered = parse_position(" ".join(words))
    except GaolkitError:
        return
    game = Game(altered, [step for step, _ in random_steps(altered, rng)])
    assert game.state.is_over
    assert len(game.log()) >= len(game.steps)


@given(st.text(max_size=8) | st.from_regex(r"[#@x\[]?[0-9a-z,@]{0,5}[\]+]?", fullmatch=True))
def test_any_text_is_a_step_that_reads_back_or_is_malformed(text):
    state = new_game()
    with suppress(MalformedInput):
        step = state.parse_step(text)
        assert state.parse_step(str(step)) == step


def test_a_line_that_means_nothing_is_not_ignored():
    with pytest.raises(MalformedInput, match="weather"):
        parse_position(f"{new_game()}\nWeather: wet")


def test_a_position_draws_itself():
    html = Game(new_game(), "[6,1] 1@d4").state._repr_html_()
    assert "hero Skirmisher 1 on d4" in html
    assert "data-event" not in html.partition("</style>")[2]
