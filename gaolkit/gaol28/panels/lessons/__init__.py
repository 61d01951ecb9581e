"""Gaol28's lessons."""

from gaolkit.gaol28.panels.lessons import attacks, debt, moving, wandering
from gaolkit.panels.learn.lessons import Course

COURSE = Course(
    (moving.STAGE, attacks.STAGE, wandering.STAGE, debt.STAGE), ("Play a game", "gaol28/play.html")
)
