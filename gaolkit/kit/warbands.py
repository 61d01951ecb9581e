"""For games in which two warbands of numbered figures are deployed and activated on squares."""

from gaolkit.core.danger import Danger, Threat, figure_on, worst_of_each
from gaolkit.core.muster import RESERVE, Band, Force, Muster, Mustered
from gaolkit.core.steps import Activate, Deploy, Move, moves_on

__all__ = [
    "RESERVE",
    "Activate",
    "Band",
    "Danger",
    "Deploy",
    "Force",
    "Move",
    "Muster",
    "Mustered",
    "Threat",
    "figure_on",
    "moves_on",
    "worst_of_each",
]
