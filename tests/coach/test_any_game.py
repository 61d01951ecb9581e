"""The coach in every game: ours, and the two that `gaolkit new` writes."""

from fractions import Fraction
from random import Random

import pytest

from gaolkit import Game, MalformedInput, Side, coach, nomad
from gaolkit.coach.advice import in_words
from gaolkit.systems import find_rule
from gaolkit.systems.registry import system_named
from tests.kit.conftest import moat  # noqa: F401
from tests.panels.helpers import played_out
from tests.released.frozen import frozen

NOMAD = next(each for each in frozen("records.json") if each["system"] == "nomad")["position"]


@pytest.fixture(params=["gaol28", "gaol72", "ghosts", "plain", "skirmish"])
def game(request, moat):  # noqa: F811
    if is_new := request.param in ("plain", "skirmish"):
        moat(skirmish=request.param == "skirmish")
    system = system_named("moat" if is_new else request.param)
    return played_out(system.lobby(options=system.options()).first_position(), seed=2)


def one_of_each_phase(game):
    states = Random(1).sample(game.states, len(game.states))
    return {state.prompt().rule: state for state in states}.values()


def test_each_kind_of_choice_has_a_legal_hint_that_cites_a_rule(game):
    for state in one_of_each_phase(game):
        ours, theirs = (coach.chances(state, side) for side in Side)
        assert ours.score + theirs.score == pytest.approx(1)
        assert ours.win + ours.draw + ours.loss == pytest.approx(1)
        if state.to_act:
            hint = coach.hint(state)
            assert Game(state, hint.plan).steps[0] == hint.step
            assert hint.reason.startswith(in_words(state, hint.plan))
            assert find_rule(hint.rule)
            assert coach.assess(state, hint.step).cost == 0


def test_a_finished_game_is_certain_and_a_new_one_is_not(game):
    end, winner = coach.chances(game.state), game.state.winner
    assert end == (winner is Side.WHITE, winner is None, winner is Side.BLACK, True)
    assert not coach.chances(game.start).exact


def test_a_review_adds_up_and_shows_itself(game):
    review = coach.review(Game(game.states[-7], game.steps[-6:]))
    start, luck, own, theirs, revisions, end = review.account("black")
    assert start + luck + own + theirs + revisions == pytest.approx(end)
    assert own <= 0 <= theirs
    assert "Luck or choices?" in review._repr_html_()
    assert 'data-event="retry' not in review._repr_html_()


def test_a_game_with_no_scoring_knows_a_win_when_it_is_near(moat):  # noqa: F811
    moat(("__init__.py", "    scoring=State.lead,\n", ""))
    system = system_named("moat")
    assert system.scoring is None
    game = played_out(system.new_game(), seed=1)
    state = next(s for s in game.states if any(s.apply(a).winner for a in s.actions()))
    side = state.to_act
    assert coach.chances(state, side) == (1, 0, 0, True)
    assert isinstance(coach.chances(state).win, Fraction)
    assert state.apply(coach.hint(state).step).winner is side
    assert next(iter(coach.rank(state).values())).win == 1
    worst = list(coach.rank(state))[-1]
    assert coach.assess(state, worst).is_slip


@pytest.mark.parametrize("ask", [coach.chances, coach.rank, coach.hint])
def test_what_is_no_whole_game_has_no_coach(ask):
    state = nomad.parse_position(NOMAD)
    with pytest.raises(MalformedInput, match=r"Nomad Gods.* is not a whole game"):
        ask(state)
    with pytest.raises(MalformedInput, match="not a whole game"):
        coach.review(Game(state))
