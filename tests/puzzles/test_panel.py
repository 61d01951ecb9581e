"""The panel: verdicts, hints, the record and the order of practice, in every game."""

import re
from html import unescape

import htpy as h
import pytest

from gaolkit.coach.advice import in_words
from gaolkit.gaol28.panels import Puzzles
from gaolkit.gaol72.panels import Puzzles as Puzzles72
from gaolkit.ghosts.panels import Puzzles as PuzzlesGhosts
from gaolkit.notebook import show
from gaolkit.panels.frame.frame import Frame
from gaolkit.puzzles.puzzle_set import LONGEST_RUN, NEAR, REST, Result, recorded
from gaolkit.systems.edition import Edition
from tests.panels.helpers import opening, pressed

PANELS = Puzzles, Puzzles72, PuzzlesGhosts
EVERY_GAME = pytest.mark.parametrize("panel", PANELS, ids=lambda panel: panel.kind)
ONE_OF_EACH_GOAL = pytest.mark.parametrize(
    "panel",
    [
        pytest.param(panel(number=number), id=f"{panel.kind}-{goal}")
        for panel in PANELS
        for goal, number in {p.goal: p.number for p in panel.puzzle_set.puzzles[::-1]}.items()
    ],
)
PUZZLES = Puzzles.puzzle_set.puzzles


@ONE_OF_EACH_GOAL
def test_a_verdict_comes_before_the_dice_with_both_plans_and_the_rule(panel):
    puzzle, goal = panel.puzzle, panel.goal
    plans = [goal.valued(puzzle.played(plan)) for plan in (puzzle.best, puzzle.tempting)]
    for plan, passed in zip(plans, (True, False), strict=True):
        after = pressed(panel, f"step:{plan.game.notation}", *([] if passed else ["reveal"]))
        view = unescape(after.view())
        assert (after.now.verdict.passed, after.now.board.game) == (passed, plan.game)
        figures = [goal.figure(n) for each in plans for n in goal.shares(each).values()]
        assert all(figure in view for figure in figures)
        assert f'data-cite="{puzzle.rule}"' in view
        assert f"<b>{puzzle.lure if passed else 'The best plan'}</b>" in view
        assert Frame.from_json(after.to_json()) == after
    if plan.end.is_chance:
        lucky = f"step:{puzzle.tempting} {next(iter(plan.end.chances()))}"
        assert pressed(panel, lucky, "reveal").now == after.now


@ONE_OF_EACH_GOAL
def test_every_plan_as_good_passes_and_no_other(panel):
    ranked = panel.goal.ranked(panel.puzzle.start)
    good = [plan for plan in ranked if plan.worth == ranked[0].worth]
    for plan in *good[:: len(good) // 8 + 1], ranked[len(good)], ranked[-1]:
        assert panel.handle(f"step:{plan.game.notation}").verdict.passed == (plan in good)


@ONE_OF_EACH_GOAL
def test_the_second_hint_adds_an_order_to_the_idea(panel):
    first, second = panel.handle("hint"), panel.handle("hint").handle("hint")
    assert first.hint() == panel.puzzle_set.morals[panel.puzzle.rule]
    idea, order = second.hint().split(" Begin like this. ")
    best = panel.puzzle.played(panel.puzzle.best)
    assert idea == first.hint()
    assert order in [in_words(best.start, best.steps[:n]) for n in range(2, len(best.steps) + 2)]
    assert second.handle("hint") == second


@ONE_OF_EACH_GOAL
def test_the_question_is_pinned_with_the_prompt(panel):
    for each in panel, panel.handle("hint"):
        card = unescape(str(each.card()))
        assert panel.goal.question in card
        assert "pinned" in card


@EVERY_GAME
def test_a_miss_keeps_the_answer_back_until_it_is_asked_for(panel):
    puzzle = panel().puzzle
    best, miss = puzzle.played(puzzle.best), f"step:{puzzle.tempting}"
    answer = in_words(best.start, best.steps)
    missed = pressed(panel(), "reveal", miss)
    shown = missed.handle("reveal")
    for frame, is_shown in (missed, False), (shown, True), (pressed(shown, "again", miss), False):
        assert (answer in unescape(frame.view())) == (answer in frame.now.describe()) == is_shown
        plain = h.div[frame.now.board.picture(live=False)]
        assert (str(h.div[frame.now.picture()]) != str(plain)) == is_shown
    assert answer in shown.now.announce(missed.now)
    assert not shown.handle("next:").now.revealed


def at(panel, place):
    return panel(number=panel.puzzle_set.puzzles[place - 1].number)


@pytest.mark.parametrize(
    ("panel", "place", "plan", "rule"),
    [
        (Puzzles72, 18, "#5 b5 xa6", "g72-save"),
        (Puzzles72, 18, "#5 stop", None),
        (Puzzles, 34, "#1 xe1", "g28-brawler"),
        (PuzzlesGhosts, 2, "#d3 d4", "gh-cover"),
        (PuzzlesGhosts, 18, "#d7 d6", None),
    ],
)
def test_a_miss_cites_the_rule_that_decides_against_the_plan_played(panel, place, plan, rule):
    missed = at(panel, place).handle(f"step:{plan}")
    assert not missed.verdict.passed
    assert re.findall(r'data-cite="([^"]+)"', str(missed.card())) == ([rule] if rule else [])


def test_a_verdict_is_in_plain_words():
    missed = at(Puzzles, 34).handle("step:#1 xe1")
    assert missed.verdict.text == "Your plan's chances are 73%. The best has 79%."
    volleys = PuzzlesGhosts.puzzle_set.goals["volleys"]
    assert volleys.said(0, "0") == "Your plan kills nobody."


@EVERY_GAME
def test_a_learner_who_keeps_missing_stays_among_the_easy_ones(panel):
    found, results = panel.puzzle_set, ()
    for _ in range(40):
        puzzle = found.next_puzzle(results)
        assert puzzle in found.puzzles[: REST + NEAR]
        assert puzzle.number not in [result.puzzle for result in results[-REST:]]
        results = recorded(results, Result(puzzle.number, False))


@EVERY_GAME
def test_a_miss_brings_another_on_its_rule_and_comes_round_again(panel):
    found = panel.puzzle_set
    rule = next(each.rule for each in found.puzzles if each.rule != found.puzzles[0].rule)
    missed = [each for each in found.puzzles if each.rule == rule][-1]
    results, met = (Result(missed.number, False),), []
    for _ in range(REST + 1):
        met.append(found.next_puzzle(results))
        results = recorded(results, Result(met[-1].number, True))
    assert (met[0].rule, met[1], met[-1]) == (missed.rule, found.puzzles[0], missed)
    assert len(set(met)) == len(met)


def test_a_learner_who_solves_all_meets_each_goal_in_order_and_can_go_on():
    results, met = (), []
    for _ in range(len(PUZZLES) + 1):
        met.append(Puzzles.puzzle_set.next_puzzle(results))
        results = recorded(results, Result(met[-1].number, True))
    assert met.pop() == PUZZLES[0]
    assert met[: LONGEST_RUN + 1] == [*PUZZLES[:LONGEST_RUN], PUZZLES[206]]
    for goal in Puzzles.puzzle_set.goals:
        assert [p for p in met if p.goal == goal] == [p for p in PUZZLES if p.goal == goal]


@EVERY_GAME
def test_only_a_first_unaided_try_counts(panel):
    first, puzzle = pressed(panel()), panel().puzzle
    best, tempting = f"step:{puzzle.best}", f"step:{puzzle.tempting}"
    for events, solved in (
        ([best], True),
        ([tempting, "again", best], False),
        (["hint", best], False),
    ):
        frame = pressed(first, *events)
        assert frame.now.results == (Result(puzzle.number, solved),)
        assert "1 solved of 1 tried" in frame.view()
    assert "0 solved of 1 tried" in pressed(first, tempting).view()


@EVERY_GAME
def test_progress_outlives_a_reload_a_reset_and_a_link(panel):
    first, puzzles = pressed(panel()), panel.puzzle_set.puzzles
    frame = pressed(first, f"step:{puzzles[0].best}", "next:", "hint")
    results = frame.now.results
    assert pressed(first, f"keep:restore:{frame.save()}").now == frame.now
    assert frame.handle("reset").now.results == results
    friends = panel(number=puzzles[9].number, results=(Result(puzzles[3].number, False),))
    assert friends.for_link().results == ()
    visited = frame.handle(opening(friends)).now
    assert (visited.puzzle, visited.results) == (puzzles[9], results)
    assert pressed(frame, "forget").now.results == ()
    assert pressed(frame, "forget", "keep:back:1").now.results == results


def test_another_game_s_puzzle_does_not_replace_a_record():
    frame = pressed(Puzzles(), f"step:{PUZZLES[0].best}")
    after = frame.handle(opening(Puzzles72()))
    assert (after.now, bool(after.notice)) == (frame.now, True)


def test_a_record_of_puzzles_that_are_gone_still_opens():
    panel = Puzzles(number=10**6, results=(Result(10**6, False),))
    assert pressed(Puzzles(), opening(panel)).now.puzzle == PUZZLES[0]


@EVERY_GAME
def test_puzzles_keep_to_the_printed_rules_and_say_so(panel):
    printed = panel().current_options()
    changed = printed.changed("board_size", "7")
    frame = Frame(panel(), panel(), edition=Edition(options=(changed,))).in_edition()
    assert "This uses the printed rules" in frame.view()
    assert frame.now.board.state.options == printed


@pytest.mark.parametrize("event", ["go_to:0", "go_to:9999", "next:g28-board", "option:bids=0"])
def test_bad_input_changes_nothing(event):
    after = pressed(Puzzles(), event)
    assert (after.now, bool(after.notice)) == (Puzzles(), True)


@EVERY_GAME
def test_a_puzzle_is_solved_in_jupyter(panel):
    widget = show(panel())
    widget.press(f"step:{panel().puzzle.best}")
    assert widget.text.rstrip().endswith("None is better.")
    widget.press("next:")
    assert "Puzzle 2 of" in widget.text
