import runpy
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from gaolkit import Game, Side, gaol28
from gaolkit.gaol28 import odds
from gaolkit.gaol28.bots import coach
from gaolkit.gaol28.engine import turns
from gaolkit.gaol28.engine.collection import Collecting
from gaolkit.gaol28.engine.options import PRINTED
from gaolkit.gaol28.engine.wandering import wanderers
from gaolkit.gaol28.panels import Puzzles
from gaolkit.gaol28.panels.puzzles import moral
from gaolkit.gaol28.puzzles.plans import best_of, plans
from gaolkit.gaol28.puzzles.practice import PUZZLES, REST, Result, next_puzzle, recorded
from gaolkit.gaol28.puzzles.traps import trap_in
from gaolkit.panels.frame.frame import Frame
from gaolkit.systems.edition import Edition
from tests.panels.helpers import opening, pressed

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


@pytest.mark.slow
def test_every_puzzle_is_proved_tagged_and_in_order():
    assert len({puzzle.start for puzzle in PUZZLES}) == len(PUZZLES) >= 200
    hardness, rating = [], runpy.run_path(str(BENCHMARKS / "mine_puzzles_rating.py"))
    for puzzle in PUZZLES:
        start = puzzle.start
        assert (turns.is_last(start), start.to_act) == (True, Side.WHITE)
        ranked = plans(start)
        best, runner_up, *_ = sorted({plan.chances.score for plan in ranked}, reverse=True)
        trap = trap_in(ranked)
        assert trap.best.chances.score == best >= runner_up + Fraction(5, 100), puzzle
        assert best >= trap.tempting.chances.score + Fraction(10, 100), puzzle
        assert rating["rule_behind"](trap) == puzzle.rule in gaol28.RULES, puzzle
        assert moral(puzzle.rule, PRINTED)
        hardness.append(round(rating["difficulty"](ranked), 5))
    assert hardness == sorted(hardness)


@cache
def played_out(state):
    """White's wins and half its draws, through every step and die of the engine itself."""
    if isinstance(state.phase, Collecting):
        result = odds.result(*(odds.standing(state, side) for side in Side))
        return result.get("win", 0) + Fraction(result.get("draw", 0), 2)
    if state.is_chance:
        return sum(p * played_out(state.apply(roll)) for roll, p in state.chances().items())
    values = [played_out(state.apply(step)) for step in state.actions()]
    return max(values) if state.to_act is Side.WHITE else min(values)


@pytest.mark.slow
def test_the_chances_are_those_of_playing_every_die():
    checked = 0
    for puzzle in PUZZLES[::10]:
        trap = trap_in(plans(puzzle.start))
        assert trap.best.chances.score == coach.chances(puzzle.start).score
        for plan in trap.best, trap.tempting:
            if len(wanderers(plan.end, plan.fighter)) < 2:
                assert played_out(plan.end) == plan.chances.score
                checked += 1
    assert checked > 10


def test_the_seeded_script_finds_the_same_puzzles(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS)
    script = runpy.run_path(str(BENCHMARKS / "mine_puzzles.py"))
    stored = {puzzle for puzzle in PUZZLES if puzzle.number <= script["GAMES"]}
    assert stored
    assert stored <= {puzzle for _, puzzle in script["puzzles_in"](0)}


def doing(plan):
    return f"step:{Game(plan.start, plan.steps).notation}"


def trap(frame):
    return trap_in(plans(frame.now.puzzle.start))


def test_a_verdict_comes_before_the_dice_with_both_plans_and_the_rule():
    first = pressed(Puzzles())
    best, tempting, lure = trap(first)
    for plan, passed in (best, True), (tempting, False):
        after = first.handle(doing(plan))
        view = after.view()
        assert (after.now.verdict.passed, after.now.board.game.steps) == (passed, plan.steps)
        assert all(str(each.chances.win) in after.now.describe() for each in (best, tempting))
        assert f'data-cite="{PUZZLES[0].rule}"' in view
        assert (lure in view, "The best plan" in view) == (passed, not passed)
        assert Frame.from_json(after.to_json()) == after
    cheated = first.handle(f"{doing(tempting)} {next(iter(tempting.end.chances()))}")
    assert cheated.now == after.now


def test_any_plan_as_good_passes():
    puzzle = next(each for each in PUZZLES if len(best_of(plans(each.start))) > 2)
    good = best_of(plans(puzzle.start))
    panel = Puzzles(number=puzzle.number)
    assert all(panel.handle(doing(plan)).verdict.passed for plan in good)
    assert not panel.handle(doing(plans(puzzle.start)[len(good)])).verdict.passed


def test_a_miss_brings_another_on_its_rule_and_comes_round_again():
    missed = next(each for each in PUZZLES if each.rule != PUZZLES[0].rule)
    results = (Result(missed.number, False),)
    met = []
    for _ in range(REST + 1):
        met.append(next_puzzle(results))
        results = recorded(results, Result(met[-1].number, True))
    assert (met[0].rule, met[1], met[-1]) == (missed.rule, PUZZLES[0], missed)
    assert len(set(met)) == len(met)


def test_a_learner_who_solves_all_meets_them_in_order_and_can_go_on():
    results = ()
    for puzzle in (*PUZZLES, PUZZLES[0]):
        assert next_puzzle(results) == puzzle
        results = recorded(results, Result(puzzle.number, True))


def test_only_a_first_unaided_try_counts():
    first = pressed(Puzzles())
    best, tempting = map(doing, trap(first)[:2])
    for events, solved in (
        ([best], True),
        ([tempting, "again", best], False),
        (["hint", best], False),
    ):
        frame = pressed(first, *events)
        assert frame.now.results == (Result(PUZZLES[0].number, solved),)
        assert "1 solved of 1 tried" in frame.view()
    assert "0 solved of 1 tried" in pressed(first, tempting).view()


def test_progress_outlives_a_reload_a_reset_and_a_link():
    first = pressed(Puzzles())
    frame = pressed(first, doing(trap(first).best), "next:", "step:#1")
    results = frame.now.results
    assert pressed(first, f"keep:restore:{frame.save()}").now == frame.now
    assert frame.handle("reset").now.results == results
    friends = Puzzles(number=PUZZLES[9].number, results=(Result(PUZZLES[3].number, False),))
    assert friends.for_link().results == ()
    visited = frame.handle(opening(friends)).now
    assert (visited.puzzle, visited.results) == (PUZZLES[9], results)
    assert pressed(frame, "forget").now.results == ()
    assert pressed(frame, "forget", "keep:back:1").now.results == results


def test_a_record_of_puzzles_that_are_gone_still_opens():
    panel = Puzzles(number=10**6, results=(Result(10**6, False),))
    assert pressed(Puzzles(), opening(panel)).now.puzzle == PUZZLES[0]


def test_puzzles_keep_to_the_printed_rules_and_say_so():
    edition = Edition(options=(gaol28.Options(hero_score=3),))
    frame = Frame(Puzzles(), Puzzles(), edition=edition).in_edition()
    assert "This uses the printed rules" in frame.view()
    assert frame.now.board.state.options == PRINTED


@pytest.mark.parametrize("event", ["go_to:0", "go_to:9999", "next:g28-board", "option:bids=0"])
def test_bad_input_changes_nothing(event):
    after = pressed(Puzzles(), event)
    assert (after.now, bool(after.notice)) == (Puzzles(), True)
