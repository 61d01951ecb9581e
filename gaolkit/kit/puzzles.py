"""Puzzles from bot games, and the goals that judge them and a teacher's problems."""

from gaolkit.bots.plans import Plans, every_plan
from gaolkit.panels.learn.goals import BestAttack, best_plan
from gaolkit.panels.learn.puzzles import Puzzles
from gaolkit.puzzles.goal import Candidate, Goal, Lures, Win, WinSoon, first
from gaolkit.puzzles.puzzle_set import PuzzleSet
from gaolkit.puzzles.solver import Valuer, Worth

__all__ = [
    "BestAttack",
    "Candidate",
    "Goal",
    "Lures",
    "Plans",
    "PuzzleSet",
    "Puzzles",
    "Valuer",
    "Win",
    "WinSoon",
    "Worth",
    "best_plan",
    "every_plan",
    "first",
]
