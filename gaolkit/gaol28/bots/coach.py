"""A coach for Gaol28: the chances, a hint with its reason, and a review of a game."""

from gaolkit.gaol28.bots.hints import Hint, hint
from gaolkit.gaol28.bots.prospects import Chances, chances, rank
from gaolkit.gaol28.bots.review import Account, Moment, Review, assess, review
from gaolkit.kit.text import only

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
__dir__ = only(__all__)
