"""The numbers of Gaol72 that no option changes."""

from typing import TYPE_CHECKING

from gaolkit._moved import moved_names

DIE = 6
# The stats that a roll of that die has to beat.
ATTACKS = range(1, 6)
SPEEDS = range(2, 7)

if not TYPE_CHECKING:  # so that mypy refuses the old names inside the package
    __getattr__ = moved_names(__name__)
