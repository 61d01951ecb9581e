"""The game's numbers. The engine, the odds and the rules' text all read these."""

from gaolkit.core.grid import Grid

BOARD = Grid(8)
HOME_RANKS = 2
HOME = (BOARD.squares[: HOME_RANKS * BOARD.size], BOARD.squares[-HOME_RANKS * BOARD.size :])

DIE = 6
ACTIVATIONS = 2

SUCCESS = 4
SAVES = {"soft": 5, "hard": 3}

OUTNUMBER_BONUS = 1
LONG_SHOT_GAP = DIE - 1
COMMAND_SIZE = 3
"""What a leader, a banner or a musician counts for."""
KILLED_LEADER_SIZE = -3

# Limits of the program, not of the game.
MOST_FIGURES = 200
MOST_KINDS = 12
HIGHEST_VALUE = 9
LOWEST_BONUS = -3
