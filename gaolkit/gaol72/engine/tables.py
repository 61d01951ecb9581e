"""The numbers of Gaol72 that no option changes."""

DIE = 6
# The stats that a roll of that die has to beat.
ATTACKS = range(1, 6)
SPEEDS = range(2, 7)
