"""A coach for any game: the chances, a hint with its reason, and a review."""

from gaolkit.coach.advice import Hint, chances, hint, rank
from gaolkit.coach.prospects import Chances
from gaolkit.coach.reviews import Account, Moment, Review, assess, review
from gaolkit.core.text.showing import only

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
