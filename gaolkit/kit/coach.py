"""The coach, and a game's own words and figures for it."""

from gaolkit.coach import (
    Account,
    Chances,
    Hint,
    Moment,
    Review,
    assess,
    chances,
    hint,
    rank,
    review,
)
from gaolkit.coach.advice import in_words
from gaolkit.coach.analysis import Analysis
from gaolkit.coach.prospects import Share
from gaolkit.coach.words import CoachWords

__all__ = [
    "Account",
    "Analysis",
    "Chances",
    "CoachWords",
    "Hint",
    "Moment",
    "Review",
    "Share",
    "assess",
    "chances",
    "hint",
    "in_words",
    "rank",
    "review",
]
