"""Gaol28's lessons."""

from gaolkit.gaol28.panels.lessons import attacks, debt, moving, wandering
from gaolkit.kit.teaching import Course, Stage

COURSE = Course(
    (
        Stage("Moves and targets", "gaol28/lessons", moving.LESSONS),
        Stage("Attacks", "gaol28/lessons", attacks.LESSONS),
        Stage("Wandering", "gaol28/lessons", wandering.LESSONS),
        Stage("Debt and the ending", "gaol28/lessons", debt.LESSONS),
    ),
    ("Solve puzzles", "gaol28/lessons.html#puzzles"),
)
