"""For a game's own words in hints and reviews."""

from gaolkit.coach.words import CoachWords

__all__ = ["CoachWords"]
