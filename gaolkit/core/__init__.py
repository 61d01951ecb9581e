"""What every system shares: odds, dice, squares, the game protocol, rules and errors."""

from gaolkit.core.dice import Die, Roll
from gaolkit.core.distribution import Distribution
from gaolkit.core.errors import BrokenRule, GaolkitError, IllegalStep, MalformedInput, TooLarge
from gaolkit.core.game import Game, GameState, Line, Step
from gaolkit.core.rules.rulebook import Rule, Rulebook
from gaolkit.core.sides import Side

__all__ = [
    "BrokenRule",
    "Die",
    "Distribution",
    "Game",
    "GameState",
    "GaolkitError",
    "IllegalStep",
    "Line",
    "MalformedInput",
    "Roll",
    "Rule",
    "Rulebook",
    "Side",
    "Step",
    "TooLarge",
]
