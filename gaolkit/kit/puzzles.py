"""Puzzles from bot games, and the goals that judge them and a teacher's problems."""

from gaolkit.bots.plans import Plans, every_plan, plan_in
from gaolkit.panels.learn.goals import BestAttack, best_plan
from gaolkit.puzzles.goal import Candidate, Goal, Win, WinSoon
from gaolkit.puzzles.solver import Valuer, Worth

__all__ = [
    "BestAttack",
    "Candidate",
    "Goal",
    "Plans",
    "Valuer",
    "Win",
    "WinSoon",
    "Worth",
    "best_plan",
    "every_plan",
    "plan_in",
]
