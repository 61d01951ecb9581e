from itertools import islice
from random import Random

import pytest

from gaolkit import Side, ghosts
from gaolkit.core.game import random_steps
from gaolkit.ghosts.engine.command import Choosing, Commanding
from gaolkit.ghosts.panels import GhostsEditor
from gaolkit.notebook import show
from gaolkit.panels.frame.frame import Frame
from gaolkit.systems.edition import Edition
from tests.panels.helpers import fixture, opening, pressed
from tests.panels.learn.test_problems import passes, sent
from tests.panels.play.test_editor import edited

EDITOR = GhostsEditor()


def test_setting_out_stacks_cover_and_the_turn():
    editor = edited(
        EDITOR,
        "clear, square:d4, troops:count 2=5, troops:melee_bonus 2=1, change:activations=1, "
        "set:tool=black, square:h8, set:tool=black, square:d6, square:d6, drag:h8 e7, "
        "set:tool=soft, square:d6, square:a1, square:a1, square:b2, set:tool=hard, square:b2, "
        "set:turn=3, set:first=black, set:actions=4, set:tool=move, square:d4",
    ).now
    assert editor.state == ghosts.arrange(
        "d4: leader', 5 troopers +1'",
        "e7: leader, trooper; d6: 2 troopers",
        actions=4,
        turn=3,
        first="black",
        cover={"d6": "soft", "b2": "hard"},
    )
    kills = ghosts.odds.fire(editor.state, "d4", "d6").mean()
    assert f"On d6, fire: {float(kills):.1f} killed on average." in editor.notes_in_words()
    assert pressed(EDITOR, f"position:{editor.state}").now.state == editor.state


def test_each_tap_adds_a_trooper_and_says_so():
    frame = edited(EDITOR, "set:tool=white, square:b2, square:b2, square:d3")
    assert [len(frame.now.state.stack(Side.WHITE, at)) for at in ("b2", "d3")] == [2, 6]
    assert "Each tap on a square adds a White trooper" in frame.view()


def test_both_sides_can_share_a_square_and_each_can_be_chosen():
    frame = edited(EDITOR, "set:tool=black, square:d3, set:tool=move, square:d3")
    assert frame.now.state.contested() == ("d3",)
    sides = []
    for _ in range(2):
        frame = frame.handle("square:d3")
        sides.append(frame.now.placed[frame.now.held].side)
    assert sides == [Side.WHITE, Side.BLACK]
    assert not frame.handle("remove").now.state.contested()


def figures(state):
    return [
        (side, square, state.setup.troop(side, figure).name, figure[1:])
        for side in Side
        for square, stack in state.placed[side]
        for figure in stack
    ]


def test_any_moment_of_a_battle_is_set_out_whole():
    states = [state for _, state in islice(random_steps(ghosts.new_game(), Random(3)), 500)]
    assert "deployed" in pressed(EDITOR, f"position:{states[1]}").notice
    between = [state for state in states if isinstance(state.phase, Choosing | Commanding)]
    assert len(between) > 10
    for state in between[::4]:
        taken = EDITOR.taking(state).state
        assert sorted(figures(taken)) == sorted(figures(state))
        assert (taken[2:], taken.setup.cover) == (state[2:], state.setup.cover)
    assert "not a position" in pressed(EDITOR, f"position:{fixture('format-1/nomad.txt')}").notice


def test_it_plays_on_against_a_bot_and_outlives_a_reload_and_a_link():
    frame = edited(EDITOR, "drag:d3 d4, set:opponent=greedy, play:1, square:f3, step:xf4")
    assert frame.now.playing.bot_seat() == ("greedy", Side.BLACK)
    assert pressed(EDITOR, f"keep:restore:{frame.save()}").now == frame.now
    assert pressed(EDITOR, opening(frame.now)).now.game == frame.now.game
    assert frame.handle("edit:set").now.state == frame.now.game.start
    assert "needs a leader" in edited(EDITOR, "clear, square:a1").handle("play:1").notice


def test_it_follows_an_edition_onto_a_smaller_board():
    options = ghosts.Options(board_size=5, turns=2, activations=1)
    editor = edited(EDITOR, "set:turn=7, square:f3, change:activations=2").now
    state = Frame(editor, editor, edition=Edition(options=(options,))).in_edition().now.state
    assert (state.options, state.turn_number) == (options, 2)
    assert state.setup.cover == ghosts.new_game(options=options).setup.cover
    assert [state.score(side) for side in Side] == [editor.state.score(side) for side in Side]


def test_a_teacher_sets_a_volley_a_square_or_a_solution():
    volley = sent(EDITOR, "goal:attack", "goal_square:f4")
    assert passes(volley, "square:f3", "step:xf4")
    wrong = pressed(volley, "square:d3", "square:f4").now.verdict
    kills = (ghosts.odds.fire(EDITOR.state, source, "f4").mean() for source in ("d3", "f3"))
    assert (wrong.passed, all(str(each) in wrong.text for each in kills)) == (False, True)
    reach = sent(EDITOR, "goal:reach", "goal_square:c4")
    assert passes(reach, "square:d3", "share:half", "square:c4")
    assert passes(reach, "square:d3", "square:e4") is False
    line = "set:real_dice=yes", "step:#d3 e4 #e4 xf4"
    solution = sent(EDITOR, "goal:solution", "play:1", *line, "edit:solution")
    assert passes(solution, "square:d3", "square:e4", "square:e4", "step:xf4")
    assert passes(solution, "square:d3", "square:c4") is False
    assert "how many actions" in pressed(EDITOR, "goal:reach", "set:actions=0").view()


@pytest.mark.parametrize(
    "event", ["troops:count 1=999", "troops:kit 2=boots", "set:turn=99", "drag:d3 z9"]
)
def test_bad_input_changes_nothing(event):
    before = pressed(EDITOR, "square:d3")
    after = before.handle(event)
    assert (after.now, bool(after.notice)) == (before.now, True)


def test_jupyter_is_given_the_game_that_is_played_on():
    widget = show(EDITOR)
    for event in "drag:d3 d4", "play:1", "square:d4":
        widget.press(event)
    assert (widget.game.notation, widget.game.start.turn) == ("#d4", 0)
