"""The numbers of Gaol72 that no option changes."""

from gaolkit.core.grid import Grid

DIE = 6
BOARD = Grid(DIE)  # so that one die picks a file or a rank
WARBAND_SIZE = 5
ATTACKS = range(1, 6)
SPEEDS = range(2, 7)

CRITICAL_ROLL = 6
PARRY_ROLL = 6
BRUTAL_ROLL = 1
FLIGHT_ROLL = 1
