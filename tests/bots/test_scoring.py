from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from gaolkit import MalformedInput, Side, bots, gaol28
from gaolkit.bots.catalogue import levels, titles
from gaolkit.bots.scoring import scoring_of
from gaolkit.kit import BaseOptions, Die, Line, Position
from gaolkit.kit.bots import Scoring, Value
from gaolkit.systems.registry import SYSTEMS


@dataclass(frozen=True)
class Pot(Position):
    """Add 3 to the pot, or a D6. After waiting, the 3 is a 4. Whoever brings it to ten wins."""

    title = "Pot"
    pot: int = 0
    stage: str = "start"
    turn: Side = Side.WHITE
    options: BaseOptions = BaseOptions()  # noqa: RUF009

    def moves(self):
        return {"start": ["take", "roll", "wait"], "wait": ["take", "roll"]}[self.stage]

    def after_move(self, move):
        bonus = self.stage == "wait"
        if move == "take":
            return self.adding(3 + bonus), self.prompt()
        return replace(self, stage=move), self.prompt()

    def dice(self):
        return (Die(6),) if self.stage == "roll" else ()

    def after_roll(self, face):
        return self.adding(face), self.prompt()

    def adding(self, points):
        return replace(self, pot=self.pot + points, stage="start", turn=self.turn.other)

    @property
    def winner(self):
        return self.turn.other if self.pot >= 10 else None

    def prompt(self):
        return Line("", "pot")


@cache
def solved(state):
    """White's expected score, by plain expectimax in fractions."""
    if state.is_over:
        return Fraction(state.winner is Side.WHITE)
    if state.is_chance:
        return state.chances().mean(lambda roll: solved(state.apply(roll)))
    best = max if state.to_act is Side.WHITE else min
    return best(solved(state.apply(step)) for step in state.actions())


class Level(Scoring):
    def score(self, state, side):
        assert not state.is_over
        assert not state.is_chance
        return 0

    def work(self, state):
        return 10_000


POTS = [Pot(pot, stage, turn) for pot in range(10) for stage in ("start", "wait") for turn in Side]


def test_pruning_changes_no_value_and_no_choice():
    for state in POTS:
        truth = {step: solved(state.apply(step)) for step in state.actions()}
        if state.turn is Side.BLACK:
            truth = {step: 1 - score for step, score in truth.items()}
        found = Level().step_values(state)
        assert found == {step: (pytest.approx(score), True) for step, score in truth.items()}
        assert {truth[plan[0]] for plan in Level().best_plans(state)} == {max(truth.values())}
        assert Level().value(state, Side.WHITE) == (pytest.approx(solved(state)), True)


def test_with_no_effort_it_follows_the_dice_but_not_the_reply():
    assert Level().step_values(Pot(6), effort=0) == {
        "take": Value(0.5, False),
        "roll": Value(0.75, False),
        "wait": Value(0.5, False),
    }


def test_a_shortlist_is_not_exact_unless_it_proves_a_win():
    class Rolling(Level):
        def shortlist(self, state):
            return [("roll",)]

    assert Rolling().value(Pot(6), Side.WHITE).exact is False
    assert Rolling().value(Pot(9), Side.WHITE) == (1, True)
    assert Rolling().plan_values(Pot(6), [("wait", "take")]) == {("wait", "take"): (1, True)}


def test_a_narrowed_search_is_not_exact():
    class Narrow(Level):
        def breadth(self, state):
            return 1

    assert Narrow().value(Pot(), Side.WHITE).exact is False


def test_the_quickest_win_is_taken():
    assert Level().best_plans(Pot(7)) == [("take",)]


def test_a_lead_of_one_is_three_chances_in_four():
    class Ahead(Scoring):
        def score(self, state, side):
            return 1 if side is Side.WHITE else -1

    assert [Ahead().value(Pot(), side, effort=0).score for side in Side] == [0.75, 0.25]


def test_work_is_bounded_where_a_turn_is_wide():
    class Counting(Scoring):
        asked = 0

        def score(self, state, side):
            self.asked += 1
            return sum(map(ord, "".join(state.places))) % 7

        def work(self, state):
            return 1000

    scoring = Counting()
    state = gaol28.arrange("hunter d4, hunter c4, hunter e4", "brawler d7, brawler c7")
    assert list(scoring.step_values(state)) == list(state.actions())
    assert 100 < scoring.asked <= 1000


def test_rolls_that_never_end_are_cut_short():
    class Flat(Scoring):
        def score(self, state, side):
            return 0

        def outcomes(self, state):
            return [(1 / 6, replace(state, pot=6 * state.pot - face)) for face in range(1, 7)]

    assert Flat().value(Pot(stage="roll"), Side.WHITE) == (0.5, False)


@pytest.fixture
def declaring(monkeypatch):
    def declare(**parts):
        for name, part in ({"bots": {}, "levels": (), "scoring": None} | parts).items():
            monkeypatch.setitem(vars(SYSTEMS["gaol28"]), name, part)

    return declare


SHOT = gaol28.arrange("hunter d4", "hunter d7").apply("#1")


def lead(state, side):
    return state.score(side) - state.score(side.other)


def test_a_scoring_gives_three_levels_beside_the_general_search(declaring):
    declaring(scoring=lead)
    assert bots.names("gaol28") == ("random", "novice", "steady", "search", "expert")
    assert levels("gaol28") == ("novice", "steady", "expert")
    assert list(titles("gaol28").values()) == [
        f"{title} bot" for title in ("Random", "Beginner", "Casual", "Search", "Expert")
    ]
    assert str(bots.make("gaol28", "steady").choose(SHOT, Random(0))) == "xd7+"
    assert bots.make("gaol28", "novice").choose(SHOT, Random(0)) in SHOT.actions()


def test_a_game_with_no_scoring_offers_its_bots_and_is_judged_by_random_play(declaring):
    declaring(bots={"search": None})
    assert bots.names("gaol28") == levels("gaol28") == ("random",)
    outnumbered = gaol28.arrange(
        "hunter d4", "hunter d7, brawler c6, brawler e6, brawler d6", turn=4
    )
    assert scoring_of(outnumbered).value(outnumbered, Side.WHITE, effort=0).score < 0.4


@pytest.mark.parametrize("slip", [None, "1", float("nan")])
def test_a_score_has_to_be_a_number(declaring, slip):
    declaring(scoring=lambda state, side: slip)
    with pytest.raises(MalformedInput, match="has to be a number, not"):
        bots.make("gaol28", "steady").choose(SHOT, Random(0))


@pytest.mark.parametrize("slip", [lambda state: 1, lambda state, side: 1, lambda state: {}, 7])
def test_a_function_that_is_no_bot_is_told_the_cure(declaring, slip):
    declaring(bots={"steady": slip})
    with pytest.raises(MalformedInput, match=r"The bot steady .*`System\(scoring"):
        bots.make("gaol28", "steady").choose(gaol28.arrange("hunter d4", "hunter d7"), Random(0))
