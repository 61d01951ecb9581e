"""The coach's words for plans and rolls that are given to it."""

import pytest

from gaolkit import Game, Side, coach
from gaolkit.ghosts import Options, arrange
from gaolkit.ghosts.bots.words import WORDS
from gaolkit.ghosts.panels import Play
from gaolkit.ghosts.panels.board import Board
from tests.panels.helpers import pressed

BIG, SMALL, DUG_IN = "leader, 8 troopers", "leader, 4 troopers", "leader, 4 troopers with spades"


def position(white, black, actions=3):
    return arrange(white, black, actions=actions, options=Options(kit_points=50))


@pytest.mark.parametrize(
    ("white", "black", "steps", "reason", "rule"),
    [
        (
            f"d3: {BIG}",
            f"d4: {SMALL}",
            "#d3 d2",
            "White leads on size, 11 to 7, and wins by keeping that lead. "
            "Black's volley from d4, at range 2, would kill 1.0 on average, down from 2.5.",
            "gh-victory",
        ),
        (
            f"d2: {SMALL}",
            f"d4: {BIG}",
            "#d2 d3",
            "White's volley at d4, at range 1, would kill 2.5 on average, up from 1.0.",
            "gh-volley",
        ),
        (
            f"d2: {SMALL}",
            f"d4: {DUG_IN}",
            "#d2 xd4",
            "With 5 dice at range 2, and the target in soft cover (from spades), "
            "the volley kills 0.7 on average.",
            "gh-volley",
        ),
    ],
)
def test_a_reason_says_whose_shots_and_whose_cover(white, black, steps, reason, rule):
    lines = WORDS.reasons(Game(position(white, black), steps))
    assert (" ".join(line.text for line in lines), lines[0].rule) == (reason, rule)


def test_a_poor_command_roll_is_called_poor():
    state = position("d2: 2 leaders", "d7: leader", actions=None)
    two = next(roll for roll in state.chances() if roll.face == 2)
    assert WORDS.rolled(state, two) == (
        "White rolls 2 dice for command, and the best is 2. The chance of so few actions was 11%."
    )


def test_a_hint_about_casualties_has_a_button():
    game = Game(position(f"d2: {SMALL}", f"d4: {BIG}"), "#d2 xd4")
    game = game.play(next(roll for roll in game.state.chances() if roll.count == 4))
    assert "Follow the hint" not in pressed(Board(game, coach=True)).view()
    advised = pressed(Board(game, coach=True), "set:advised=yes")
    event = "step:" + " ".join(map(str, coach.hint(game.state).plan))
    assert "Follow the hint" in advised.view()
    assert len(advised.handle(event).now.state.stack(game.state.to_act, "d4")) == 7


def test_a_quick_start_deploys_as_the_coach_advises():
    game = Play(opponent="novice").on_quick_start("1").game
    first = next(n for n, state in enumerate(game.states) if state.to_act is Side.WHITE)
    plan = coach.hint(game.states[first]).plan
    assert game.steps[first : first + len(plan)] == plan
