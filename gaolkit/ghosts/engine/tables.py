"""The numbers of Commanding Ghosts that no option changes."""

DIE = 6
LONG_SHOT_GAP = DIE - 1

# Limits of the program, not of the game.
MOST_FIGURES = 200
MOST_KINDS = 12
HIGHEST_VALUE = 9
LOWEST_BONUS = -3
