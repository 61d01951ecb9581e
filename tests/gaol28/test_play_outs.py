import re
from collections import Counter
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
from tests.helpers import random_options

_SPARE_WORDS = [
    "W1",
    "W2",
    "B1",
    "B3",
    "1",
    "2",
    "7",
    "-1",
    "moved",
    "White",
    "Black",
    '"',
    "é",
    "0",
    "3",
]
_STEP = (
    r"off|stop|pass|bid|decline|(#|take)[1-8]|([1-5]?@)?[a-h][1-8]|x[a-h][1-8]\+?|\[[1-9],[1-9]\]"
)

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
    board = before.setup.board
    for _, state in random_steps(before, Random(seed)):
        squares = [place for place in state.places if place in board.xy]
        assert len(squares) == len(set(squares))
        assert all(now >= then for now, then in zip(state.debts, before.debts, strict=True))
        assert state.turn - before.turn in (0, 1)
        for then, now in zip(before.places, state.places, strict=True):
            if then in board.xy and now in board.xy:
                assert board.distance[then][now] <= 1
            elif then == "ether":
                assert now == "ether" or now in board.edge
        before = state
    assert before.turn == 10
    assert (before.winner is None) == (before.score(Side.WHITE) == before.score(Side.BLACK))
    assert parse_position(str(before)) == before


def test_an_altered_position_is_refused_or_plays_to_the_end():
    rng, fates = Random(1), Counter()
    for _ in range(300):
        start = new_game(options=random_options(Options, rng))
        *_, (_, state) = islice(random_steps(start, rng), rng.randrange(1, 70))
        words = re.split(r"(\s+)", str(state))
        last = words.index("Options:") - 2
        words[last - 2 * rng.randrange(12)] = rng.choice(_SPARE_WORDS)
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


@given(st.from_regex(_STEP, fullmatch=True), st.sampled_from([str, str.upper, " {} ".format]))
def test_every_form_of_step_reads_back_however_it_is_typed(text, typed):
    assert str(new_game().parse_step(typed(text))) == text


@given(st.text(max_size=8) | st.from_regex(r"[#@x\[]?[0-9a-z,@]{0,5}[\]+]?", fullmatch=True))
def test_other_text_is_a_step_that_reads_back_or_is_malformed(text):
    state = new_game()
    try:
        step = state.parse_step(text)
    except MalformedInput:
        assert not re.fullmatch(_STEP, text)
    else:
        assert state.parse_step(str(step)) == step


def test_a_line_that_means_nothing_is_not_ignored():
    with pytest.raises(MalformedInput, match="weather"):
        parse_position(f"{new_game()}\nWeather: wet")


def test_a_position_draws_itself():
    html = Game(new_game(), "[6,1] 1@d4").state._repr_html_()
    assert "hero Skirmisher 1 on d4" in html
    assert "data-event" not in html.partition("</style>")[2]
