"""For a game's own bots and its coach."""

from gaolkit.bots.bot import check_choice, check_system
from gaolkit.bots.catalogue import make
from gaolkit.bots.from_scoring import expert, novice, overlooking, steady
from gaolkit.bots.lookahead import Plan, Value, after
from gaolkit.bots.scoring import Scoring, scoring_of

__all__ = [
    "Plan",
    "Scoring",
    "Value",
    "after",
    "check_choice",
    "check_system",
    "expert",
    "make",
    "novice",
    "overlooking",
    "scoring_of",
    "steady",
]
