from dataclasses import dataclass, replace
from random import Random

import pytest

from gaolkit import MalformedInput, Side, bots, gaol28
from gaolkit.kit import BaseOptions, Die, Line, Position
from gaolkit.kit.bots import scoring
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


def test_it_follows_its_dice_and_its_own_choices_but_not_the_reply():
    assert scoring(lambda state, _: state.pot)(Pot()) == {"take": 3, "roll": 3.5, "wait": 4}


def test_it_knows_a_win_and_scores_for_the_side_that_is_choosing():
    def score(state, side):
        assert (state.winner, side) == (None, Side.BLACK)
        return 0

    merits = scoring(score)(Pot(6, turn=Side.BLACK))
    assert merits == {"take": 0, "roll": 500_000, "wait": 1_000_000}


def test_its_work_is_bounded_where_a_turn_is_wide():
    asked = []
    state = gaol28.arrange("hunter d4, hunter c4, hunter e4", "brawler d7, brawler c7")
    merits = scoring(lambda state, _: asked.append(state) or 0)(state)
    assert list(merits) == list(state.actions())
    assert len(asked) < 6000


def test_a_score_has_to_be_a_number():
    with pytest.raises(MalformedInput, match="has to be a number, not None"):
        scoring(lambda state, side: None)(Pot())


@pytest.fixture
def declaring(monkeypatch):
    return lambda **own: monkeypatch.setitem(vars(SYSTEMS["gaol28"]), "bots", own)


def test_a_games_own_bot_stands_beside_the_general_search(declaring):
    declaring(steady=scoring(lambda state, side: state.score(side) - state.score(side.other)))
    assert bots.names("gaol28") == ("random", "steady", "search")
    state = gaol28.arrange("hunter d4", "hunter d7").apply("#1")
    assert str(bots.make("gaol28", "steady").choose(state, Random(0))) == "xd7+"
    assert bots.make("gaol28", "search").choose(state, Random(0)) in state.actions()
    declaring(search=None)
    assert bots.names("gaol28") == ("random",)


@pytest.mark.parametrize("slip", [lambda state: 1, lambda state, side: 1, lambda state: {}, 7])
def test_a_function_that_is_no_bot_is_told_the_cure(declaring, slip):
    declaring(steady=slip)
    with pytest.raises(MalformedInput, match=r"The bot steady .*`scoring`"):
        bots.make("gaol28", "steady").choose(gaol28.arrange("hunter d4", "hunter d7"), Random(0))
