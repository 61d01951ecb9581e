from fractions import Fraction
from random import Random

import pytest

from gaolkit import Game, IllegalStep, MalformedInput, Side, bots, gaol28
from gaolkit.core.game import random_steps
from gaolkit.gaol28 import RULES, Options, arrange
from gaolkit.gaol28.bots import coach
from gaolkit.gaol28.bots.words import WORDS
from gaolkit.gaol28.engine.steps import Return

DUEL = arrange("hunter d4", "hunter d7", turn=5, first="black", options=Options(bids=0))


@pytest.fixture(scope="module")
def played():
    white, black = (bots.make("gaol28", name) for name in ("expert", "random"))
    return bots.play(gaol28.new_game(), white, black, Random(3))


def test_the_final_turn_is_exact():
    # An aimed D6 banishes against a D6 in 26 of 36 rolls, and a miss leaves one fighter each.
    assert coach.chances(DUEL) == (Fraction(13, 18), Fraction(5, 18), 0, True)
    assert coach.chances(DUEL, "black") == (0, Fraction(5, 18), Fraction(13, 18), True)
    assert str(coach.chances(DUEL)) == "White: win 72%, draw 28%, loss 0% (exact)"


def test_chances_say_whose_they_are():
    theirs = arrange("hunter d7", "hunter d4", turn=5, to_play="black")
    for found in coach.chances(DUEL, "black"), coach.hint(theirs).chances:
        assert found.side is Side.BLACK
        assert str(found).startswith("Black: win ")
        assert "Black" in repr(found)


@pytest.mark.slow
def test_earlier_turns_are_estimates_that_are_never_certain(played):
    for state in played.states:
        found = coach.chances(state)
        assert found.exact == (state.turn >= 9)
        assert found.win + found.draw + found.loss == pytest.approx(1)
        assert found.exact or min(found[:3]) > 0


@pytest.mark.parametrize("turn", [1, 3, 5])
def test_the_estimate_likes_fighters_and_dislikes_debts(turn):
    def score(white, debts=0):
        state = arrange(white, "hero brawler f6, hunter g6", turn=turn, debts=(debts, 0))
        return coach.chances(state).score

    pair = "hero brawler c3, hunter b3"
    assert score(pair + ", skirmisher c2") > score(pair) > score("hero brawler c3")
    assert score(pair) > score(pair, debts=2) > score(pair, debts=5)


def test_the_estimate_favours_neither_colour():
    ours, theirs = "hero brawler c3, hunter a3", "skirmisher e5, hunter ether"
    mirrored = arrange(theirs, ours, turn=2, first="black", to_play="black")
    assert coach.chances(arrange(ours, theirs, turn=2)) == coach.chances(mirrored, "black")


def test_steps_are_ranked_best_first():
    ranked = {str(step): left.win for step, left in coach.rank(DUEL.apply("#1")).items()}
    assert next(iter(ranked)) == "xd7+"
    assert (ranked["xd7+"], ranked["xd7"], ranked["stop"]) == (Fraction(13, 18), Fraction(7, 12), 0)


def test_a_hint_gives_the_plan_the_odds_and_the_rule():
    hint = coach.hint(DUEL)
    assert [str(step) for step in hint.plan] == ["#1", "xd7+"]
    assert hint.rule == "g28-hunter"
    assert "72%" in hint.reason


def test_a_hint_lists_each_bonus_once():
    state = arrange(
        "hunter d1, brawler c5", "hunter d6", white_faction="chapel", turn=5, first="black"
    )
    assert coach.hint(state.apply("#1")).reason == (
        "With White's Hunter 1: attack Black's Hunter 1 on d6, aiming. The chance to banish is "
        "92% before bids, with +1 for aiming, +1 for an ally next to the target and +1 for Chapel."
    )


@pytest.mark.parametrize(
    ("debts", "cost"),
    [
        (0, "is safe: the collection's D6 + 1 cannot top 8"),
        (2, "costs 0.17 points on average at the collection"),
    ],
)
def test_a_return_says_what_its_debt_comes_to(debts, cost):
    state = arrange("brawler ether", "hunter h8", white_faction="watch", debts=(debts, 0))
    (reason,) = WORDS.reasons(Game(state, ["#1", Return("a1")]))
    assert reason[:2] == (f"It scores 1 for 1 Debt, which {cost}.", "g28-collect")


def test_a_hint_warns_of_wandering_off():
    hint = coach.hint(arrange("hero brawler a1, brawler d4", "brawler h8", turn=5, first="black"))
    assert (str(hint.step), hint.rule) == ("#1", "g28-wander-who")
    assert "63%" in hint.reason


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_there_is_a_legal_hint_at_every_choice(seed):
    small = arrange("hero skirmisher a1, hunter ether", "brawler b2", white_faction="chapel")
    for _, state in random_steps(small if seed else gaol28.new_game(), Random(seed)):
        if state.to_act is not None:
            hint = coach.hint(state)
            assert Game(state, hint.plan).steps[0] == hint.step
            assert hint.rule in RULES
            assert hint.reason.endswith(".")


def test_a_review_tells_a_bad_choice_from_a_lucky_roll():
    review = coach.review(Game(DUEL, "#1 xd7 [6,1] stop [1] [1]"))
    aimed, plain = Fraction(31, 36), Fraction(19, 24)
    assert review.account("white") == (aimed, 1 - plain, plain - aimed, 0, 0, 1)
    assert review.account("black") == (1 - aimed, plain - 1, 0, aimed - plain, 0, 0)
    [(index, slip)] = review.costliest("white")
    assert (index, slip.cost, str(slip.better.step)) == (1, aimed - plain, "xd7+")
    assert [index for index, _ in review.luckiest("white")] == [2]
    assert review.costliest("black") == review.luckiest("black") == []


@pytest.mark.slow
def test_a_review_blames_the_weaker_bot(played):
    review = coach.review(played)
    assert review.costliest(Side.WHITE) == []
    assert review.account(Side.BLACK).own_choices < -0.1
    costs = [moment.cost for _, moment in review.costliest(Side.BLACK, 2)]
    assert costs == sorted((moment.cost for moment in review.moments), reverse=True)[:2]


def test_luck_averages_to_nothing(played):
    kinds = {type(state.phase): state for state in reversed(played.states) if state.is_chance}
    assert len(kinds) == 5
    for state in kinds.values():
        luck = sum(p * coach.assess(state, roll).swing for roll, p in state.chances().items())
        assert luck == pytest.approx(0, abs=1e-9)


def test_bad_requests_are_refused():
    with pytest.raises(IllegalStep, match="dice come next"):
        coach.hint(gaol28.new_game())
    with pytest.raises(IllegalStep, match="pick a fighter"):
        coach.assess(DUEL, "e5")
    with pytest.raises(MalformedInput, match="not a side"):
        coach.chances(DUEL, "red")
    with pytest.raises(MalformedInput, match="Expected a Game"):
        coach.review(DUEL)
    with pytest.raises(MalformedInput, match="a position of a game"):
        coach.chances(Game(DUEL))
