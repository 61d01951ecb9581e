"""The ways in which a group can vary Commanding Ghosts."""

from dataclasses import dataclass

from gaolkit.core.options import BaseOptions, option
from gaolkit.core.words import signed
from gaolkit.ghosts.tables import KILLED_LEADER_SIZE


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    """House rules for Commanding Ghosts. The defaults are this book's rules."""

    group_bonus: str = option(
        "best", "A mixed group's bonus", "gh-outnumbered", {"best": "best", "worst": "worst"}
    )
    equal_losses: str = option(
        "stay", "With equal losses", "gh-loser", {"stay": "both stay", "again": "fight again"}
    )
    killed_leader: int = option(
        KILLED_LEADER_SIZE,
        "A killed leader counts",
        "gh-size",
        {KILLED_LEADER_SIZE: signed(KILLED_LEADER_SIZE), 0: "nothing"},
    )
    turns: int = option(8, "Turns each", "gh-victory", range(1, 21))


PRINTED = Options()
