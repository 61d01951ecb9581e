"""One pair of a melee: gh-fight, gh-outnumbered, gh-long-shot."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from gaolkit.ghosts.engine.options import Options
from gaolkit.ghosts.engine.tables import DIE, LONG_SHOT_GAP

FACES = tuple(product(range(1, DIE + 1), repeat=2))


def group_bonus(bonuses: Sequence[int], options: Options) -> int:
    """What a group adds to its one die."""
    own = max(bonuses) if options.group_bonus == "best" else min(bonuses)
    return own + options.outnumber_bonus * (len(bonuses) - 1)


def is_long_shot(ours: int, theirs: int, lead: int) -> bool:
    """Whether a side that could not otherwise win has rolled its 6 against a 1."""
    return lead <= -LONG_SHOT_GAP and (ours, theirs) == (DIE, 1)


def we_win(ours: int, theirs: int, lead: int) -> bool | None:
    """Judge two faces, when our bonus is `lead` more than theirs. None is a tie."""
    if is_long_shot(ours, theirs, lead):
        return True
    if is_long_shot(theirs, ours, -lead):
        return False
    return None if ours + lead == theirs else ours + lead > theirs


@cache
def ways(lead: int) -> tuple[int, int]:
    """How many of the rolls we win, and how many we lose."""
    results = [we_win(ours, theirs, lead) for ours, theirs in FACES]
    return results.count(True), results.count(False)
