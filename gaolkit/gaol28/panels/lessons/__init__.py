"""Gaol28's lessons."""

from gaolkit.gaol28.panels.lessons import attacks, debt, moving, wandering
from gaolkit.kit.teaching import Course

COURSE = Course(
    (moving.STAGE, attacks.STAGE, wandering.STAGE, debt.STAGE),
    ("Solve puzzles", "gaol28/lessons.html#puzzles"),
)
