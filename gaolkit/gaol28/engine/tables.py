"""The numbers of Gaol28 that no option changes."""

ONE_SIZE_UP = {4: 6, 6: 8, 8: 10, 10: 12, 12: 20}
WANDER_DIE = 8
"""A face for each adjacent square."""

# A limit of the program, not of the game.
MOST_DEBTS = 999
