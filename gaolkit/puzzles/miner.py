"""Finds puzzles in bot games, and proves them: one idea is clearly best, and another tempts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import chain, zip_longest
from math import log2
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from gaolkit import bots
from gaolkit.bots.plans import STEP_COST, plan_in
from gaolkit.bots.simulation import new_game
from gaolkit.core import Game, GaolkitError, Side, TooLarge
from gaolkit.core.work import at_most
from gaolkit.puzzles.goal import Candidate, Goal
from gaolkit.puzzles.puzzle_set import Puzzle, PuzzleSet
from gaolkit.storage.positions import write_position
from gaolkit.systems.system import System

_SPARES = 2
"""It finds this many times the puzzles that it wants, and keeps the most varied."""


def _lead(ranked: Sequence[Candidate]) -> Fraction:
    """How far the best plan is ahead of the first that is not as good."""
    best = ranked[0].worth
    return next((best - plan.worth for plan in ranked if plan.worth < best), Fraction(0))


def _is_clear(goal: Goal[Any], ranked: Sequence[Candidate]) -> bool:
    ideas = {goal.idea(plan) for plan in ranked if plan.worth == ranked[0].worth}
    return len(ideas) == 1 and _lead(ranked) >= goal.clear


def _is_costly(goal: Goal[Any], best: Candidate, plan: Candidate) -> bool:
    return best.worth - plan.worth >= 2 * goal.clear


def difficulty(goal: Goal[Any], ranked: Sequence[Candidate]) -> float:
    """A rule of thumb, in bits: how many ideas there are, and how long and narrow the best is."""
    choices = len({goal.idea(plan) for plan in ranked}) * len(ranked[0].steps)
    return round(goal.hardness + log2(choices) + 2 * log2(1 + goal.clear / _lead(ranked)), 6)


def flaw(puzzles: PuzzleSet, puzzle: Puzzle) -> str:
    """Why a stored puzzle is not one under today's rules, if it is not. Every plan is tried."""
    if not (goal := puzzles.goals.get(puzzle.goal)):
        return f"There is no goal {puzzle.goal}."
    try:
        played = [puzzle.played(plan) for plan in (puzzle.best, puzzle.tempting)]
    except GaolkitError as error:
        return str(error)
    if puzzle.start.to_act is not Side.WHITE or not goal.fits(puzzle.start):
        return "Its goal does not fit its position."
    ranked, (best, tempting) = goal.ranked(puzzle.start), map(goal.valued, played)
    if best.worth != ranked[0].worth:
        return f"{ranked[0].game.notation} is better than {puzzle.best}."
    if not _is_clear(goal, ranked):
        return "No one idea is clearly best."
    return "" if _is_costly(goal, best, tempting) else f"{puzzle.tempting} is nearly as good."


class _Find(NamedTuple):
    difficulty: float
    puzzle: Puzzle
    figures: tuple[Fraction, Fraction]
    """What its two plans are worth. Puzzles that agree in both are seldom really different."""


def _found_in(puzzles: PuzzleSet, name: str, game: Game[Any], moments: range) -> _Find | None:
    """The last of some moments of a game that makes a puzzle for one goal."""
    goal = puzzles.goals[name]
    for length in reversed(moments):
        start = game.states[length]
        if start.to_act is not Side.WHITE or not goal.fits(start):
            continue
        try:
            with at_most(puzzles.work * STEP_COST, ""):
                ranked = goal.ranked(start)
        except (TooLarge, RecursionError):
            return None  # earlier positions are seldom smaller
        if not _is_clear(goal, ranked):
            continue
        best, played = ranked[0], plan_in(Game(start, game.steps[length:]))
        lures = [
            *goal.lures(ranked),
            ("What a bot played", goal.valued(played) if played else None),
        ]
        for lure, plan in lures:
            if plan and _is_costly(goal, best, plan) and (rule := goal.rule(best, plan)):
                position, plans = write_position(start), (best.game.notation, plan.game.notation)
                number = crc32(position.encode())
                puzzle = Puzzle(number, name, rule, *plans, lure, position)
                return _Find(difficulty(goal, ranked), puzzle, (best.worth, plan.worth))
    return None


def _varied(found: Sequence[_Find]) -> list[_Find]:
    """One for each rule and lure in turn, and last any whose figures have been seen."""
    kinds: dict[tuple[str, str], list[_Find]] = {}
    seen, repeats = set[object](), list[_Find]()
    for each in found:
        kind = kinds.setdefault((each.puzzle.rule, each.puzzle.lure), [])
        (repeats if each.figures in seen else kind).append(each)
        seen.add(each.figures)
    return [*filter(None, chain.from_iterable(zip_longest(*kinds.values()))), *repeats]


def mine(
    system: System,
    puzzles: PuzzleSet,
    kept: Sequence[Puzzle],
    each: int,
    seeds: Iterable[int],
    bot: str,
) -> list[Puzzle]:
    """New puzzles, easiest first, to bring those that are `kept` up to `each` for every goal."""
    player, numbers = bots.make(system.name, bot), {puzzle.number for puzzle in kept}
    wanted = Counter(dict.fromkeys(puzzles.goals, each)) - Counter(puzzle.goal for puzzle in kept)
    found: dict[str, list[_Find]] = {name: [] for name in wanted}
    for seed in seeds:
        sorts = {name: len({each.figures for each in found[name]}) for name in wanted}
        if not (short := [name for name in wanted if sorts[name] < _SPARES * wanted[name]]):
            break
        rng = Random(f"puzzles {seed}")
        start = puzzles.start(rng) if puzzles.start else new_game(system, options=system.options())
        game = bots.play(start, player, player, rng)
        moments, cut = range(len(game.steps)), rng.randint(0, len(game.steps))
        for name in short:
            finds = (
                _found_in(puzzles, name, game, part) for part in (moments[:cut], moments[cut:])
            )
            if (new := next(filter(None, finds), None)) and new.puzzle.number not in numbers:
                numbers.add(new.puzzle.number)
                found[name].append(new)
    chosen = (_varied(found[name])[:most] for name, most in wanted.items())
    return [each.puzzle for each in sorted(chain.from_iterable(chosen))]
