"""What an engine is made of: sides, dice, squares, options and phases."""

from gaolkit.core.dice import ROLL_OFF_DIE, Die, Roll, faces_of, roll_off_winner, rolls
from gaolkit.core.distribution import Distribution, certain, rerolling, uniform
from gaolkit.core.errors import BrokenRule, IllegalStep
from gaolkit.core.game import Game, Line, Step
from gaolkit.core.grid import DIRECTIONS, Grid, Square, check_on_board, grid, moved_onto
from gaolkit.core.phase import BaseState, DicePhase, Phase, Phased, RollingOff, remade
from gaolkit.core.rules.additions import Addable, WithPerks, WithProfile
from gaolkit.core.rules.edition_arguments import take_editions
from gaolkit.core.rules.options import YES_NO, BaseOptions, number, option
from gaolkit.core.sides import BLACK, OTHER, SIDES, WHITE, Side, ahead, side_named, turns_finished
from gaolkit.core.steps import Notation, Word, written_as

__all__ = [
    "BLACK",
    "DIRECTIONS",
    "OTHER",
    "ROLL_OFF_DIE",
    "SIDES",
    "WHITE",
    "YES_NO",
    "Addable",
    "BaseOptions",
    "BaseState",
    "BrokenRule",
    "DicePhase",
    "Die",
    "Distribution",
    "Game",
    "Grid",
    "IllegalStep",
    "Line",
    "Notation",
    "Phase",
    "Phased",
    "Roll",
    "RollingOff",
    "Side",
    "Square",
    "Step",
    "WithPerks",
    "WithProfile",
    "Word",
    "ahead",
    "certain",
    "check_on_board",
    "faces_of",
    "grid",
    "moved_onto",
    "number",
    "option",
    "remade",
    "rerolling",
    "roll_off_winner",
    "rolls",
    "side_named",
    "take_editions",
    "turns_finished",
    "uniform",
    "written_as",
]
