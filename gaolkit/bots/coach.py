"""A coach for Gaol28: the chances, a hint with its reason, and a review of a game."""

from gaolkit.bots.gaol28.hints import Hint, hint
from gaolkit.bots.gaol28.prospects import Chances, chances, rank
from gaolkit.bots.gaol28.review import Account, Moment, Review, assess, review

__all__ = [
    "Account",
    "Chances",
    "Hint",
    "Moment",
    "Review",
    "assess",
    "chances",
    "hint",
    "rank",
    "review",
]
