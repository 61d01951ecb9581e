"""The coach, which is `gaolkit.coach`."""

from gaolkit.kit.coach import (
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
