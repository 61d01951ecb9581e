"""The stored puzzles, and goals against the engines' own dice. `gaolkit check` proves each one."""

from fractions import Fraction
from functools import cache
from itertools import groupby
from zlib import crc32

import pytest

from gaolkit import Game, Side, gaol28, gaol72, ghosts
from gaolkit.bots.plans import every_plan
from gaolkit.gaol28.engine.collection import Collecting
from gaolkit.gaol28.engine.wandering import wanderers
from gaolkit.ghosts.engine.command import Choosing
from gaolkit.ghosts.engine.steps import Activate, Fire
from gaolkit.panels.learn.puzzles import puzzles_of
from gaolkit.puzzles.miner import difficulty, flaw
from gaolkit.puzzles.solver import solver
from gaolkit.systems.registry import SYSTEMS
from tests.released.frozen import frozen

WHITE, BLACK = Side
SETS = {name: puzzles_of(SYSTEMS[name]) for name in ("gaol28", "gaol72", "ghosts")}
RELEASED = frozen("puzzles.json")


def both_plans(game, goal, every=1):
    puzzles = [puzzle for puzzle in SETS[game].puzzles if puzzle.goal == goal][::every]
    valued = SETS[game].goals[goal].valued
    return [valued(p.played(plan)) for p in puzzles for plan in (p.best, p.tempting)]


@pytest.mark.slow
@pytest.mark.parametrize("game", SETS)
def test_every_puzzle_is_tagged_with_the_rule_that_decides_it(game):
    found, system = SETS[game], SYSTEMS[game]
    assert len({puzzle.start for puzzle in found.puzzles}) == len(found.by_number) >= 40
    for puzzle in found.puzzles:
        goal = found.goals[puzzle.goal]
        plans = (goal.valued(puzzle.played(plan)) for plan in (puzzle.best, puzzle.tempting))
        assert goal.rule(*plans) == puzzle.rule in found.morals.keys() & system.rules.keys()
        assert puzzle.start.options == system.options()


@pytest.mark.slow
@pytest.mark.parametrize("game", SETS)
def test_they_are_varied_and_run_from_easy_to_hard(game):
    found = SETS[game]
    later = found.puzzles[len(RELEASED) if game == "gaol28" else 0 :]
    goals = [found.goals[puzzle.goal] for puzzle in later]
    bits = [difficulty(g, g.ranked(p.start)) for g, p in [*zip(goals, later, strict=True)][::3]]
    assert bits == sorted(bits)
    assert {puzzle.goal for puzzle in found.puzzles} == found.goals.keys()
    assert len({puzzle.rule for puzzle in later}) >= 5
    assert len(list(groupby(goals))) > len(later) / 4


def test_the_released_puzzles_keep_their_places_numbers_and_positions():
    today = [[p.number, p.rule, crc32(str(p.start).encode())] for p in SETS["gaol28"].puzzles]
    assert today[:206] == RELEASED


def test_a_wrong_answer_is_found_out():
    found = SETS["gaol72"]
    puzzle = found.puzzles[0]
    assert "is better than" in flaw(found, puzzle._replace(best=puzzle.tempting))
    assert "nearly as good" in flaw(found, puzzle._replace(tempting=puzzle.best))
    assert "no goal" in flaw(found, puzzle._replace(goal="gone"))
    assert flaw(found, puzzle._replace(best="#9"))


@cache
def played_out(state):
    """White's wins and half its draws, through every step and die of the engine itself."""
    if isinstance(state.phase, Collecting):
        result = gaol28.odds.result(*(gaol28.odds.standing(state, side) for side in Side))
        return result.get("win", 0) + Fraction(result.get("draw", 0), 2)
    if state.is_chance:
        return sum(p * played_out(state.apply(roll)) for roll, p in state.chances().items())
    values = [played_out(state.apply(step)) for step in state.actions()]
    return max(values) if state.to_act is WHITE else min(values)


@pytest.mark.slow
def test_a_last_turn_s_chances_are_those_of_playing_every_die():
    def is_small(plan):
        acting = plan.start.setup.numbered(WHITE, getattr(plan.steps[0], "number", 1))
        return len(wanderers(plan.end, acting)) < 2

    plans = [*filter(is_small, both_plans("gaol28", "last-turn", every=10))]
    assert len(plans) > 10
    assert [played_out(plan.end) for plan in plans] == [plan.worth for plan in plans]


def after_the_dice(plan, worth):
    return solver(
        WHITE, lambda state: None if state.is_chance and state.actor is not None else worth(state)
    )(plan.end)


def test_gaol72_s_attacks_are_worth_what_their_dice_give_through_any_parries():
    def lead(state):
        return len(state.on_board(WHITE)) - len(state.on_board(BLACK))

    for plan in both_plans("gaol72", "trade", every=2):
        assert after_the_dice(plan, lead) - lead(plan.start) == plan.worth
    for plan in both_plans("gaol72", "slay", every=2):
        target = plan.end.phase.target
        assert after_the_dice(plan, lambda s, at=target: s.places[at] == "slain") == plan.worth


def test_the_solver_sums_parries_to_the_end():
    attack = Game(gaol72.arrange("1/4 c3", "1/3 c4", to_play="white"), "#1 xc4").state
    dies = solver(WHITE, lambda s: None if s.is_chance else s.places[0] == "slain")
    assert dies(attack) == gaol72.odds.slain(1, attacker_speed=4, defender_speed=3)["attacker"]


def test_a_split_in_one_order_reaches_every_position_that_any_order_does():
    start = ghosts.arrange("b1: leader, 2 troopers; h1: trooper", "c2: leader, trooper", actions=2)
    ours, every = [*SETS["ghosts"].goals["trade"].plans(start)], [*every_plan(start)]
    assert {end for _, end in ours} == {end for _, end in every}
    assert len(ours) < len(every) / 2


def heads(state, side):
    return len(state.figures(side))


@pytest.mark.slow
def test_ghosts_melees_and_volleys_are_worth_what_their_dice_give():
    for plan in both_plans("ghosts", "trade", every=3):

        def gain(state, start=plan.start):
            is_done = isinstance(state.phase, Choosing) or state.turn > start.turn or state.is_over
            black, white = (heads(start, side) - heads(state, side) for side in (BLACK, WHITE))
            return black - white if is_done else None

        assert solver(WHITE, gain)(plan.end) == plan.worth
    for plan in both_plans("ghosts", "pairs", every=4):

        def wins(state):
            if len(state.phase.winners) + 1 < len(state.phase.lineup.fights):
                return state.chances().map(state.apply).mean(wins)
            return state.chances().chance(lambda r: state.phase.verdict(state, r).loser is BLACK)

        assert wins(plan.end) == plan.worth


def volleys_from(state):
    """The engine's position as each volley that the side on turn could fire is rolled."""
    picked = [state.apply(step) for step in state.actions() if isinstance(step, Activate)]
    return [s.apply(step) for s in picked for step in s.actions() if isinstance(step, Fire)]


def test_ghosts_second_volleys_and_shelter_are_those_of_the_engine():
    def dead(volley):
        return ghosts.odds.fire(volley, volley.phase.source, volley.phase.square)

    for plan in (p for p in both_plans("ghosts", "volleys") if not p.end.is_chance):
        assert max(dead(each).mean() for each in volleys_from(plan.end)) == plan.worth
    for plan in (p for p in both_plans("ghosts", "shelter") if p.end.turn > p.start.turn):
        replies = volleys_from(plan.end.apply("best1"))
        assert min(dead(each).get(0, 0) for each in replies) == plan.worth
