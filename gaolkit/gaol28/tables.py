"""The game's numbers. The engine, the odds, the simulator and the rules' text all read these."""

from gaolkit.core.grid import Grid

BOARD = Grid(8)
WARBAND_SIZE = 5

RANGES = {"hunter": 6, "skirmisher": 2, "brawler": 1}
DICE = {"hunter": 6, "skirmisher": 8, "brawler": 10}
ONE_SIZE_UP = {4: 6, 6: 8, 8: 10, 10: 12, 12: 20}

STANCE_BONUS = 1
ALLY_BONUS = 1
PERK_BONUS = 1

WANDER_DIE = 8

COLLECTION_DIE = 8
SMALL_COLLECTION_DIE = 6
COLLECTION_THRESHOLD = 8
HERO_SCORE = 2

MOST_DEBTS = 999
