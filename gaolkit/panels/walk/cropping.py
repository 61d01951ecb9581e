"""Leaves out the ranks of a small example's board that nothing in its walkthrough uses."""

import re
from functools import lru_cache

from gaolkit.panels.walk.playing import moments
from gaolkit.panels.walk.pointing import drawn
from gaolkit.panels.walk.script import Walkthrough

_RANKS = re.compile(r'--size:(\d+);--lowest:(\d+);--highest:(\d+)"')
_TAPPED_RANK = re.compile(r"\b[a-z](\d+)\b")
_FEWEST_SPARED = 2


def cropped(html: str, walk: Walkthrough) -> str:
    """A view with its board marked for cropping. It grows to hold whatever the reader does."""

    def marked(board: re.Match[str]) -> str:
        size, *used = map(int, board.groups())
        used += _ranks_used(walk)
        lowest, highest = min(used), min(max(used), size)
        if size - (highest - lowest + 1) < _FEWEST_SPARED:
            return board[0]
        return f'--size:{size};--lowest:{lowest};--highest:{highest}" data-cropped'

    return _RANKS.sub(marked, str(html))


@lru_cache(maxsize=64)
def _ranks_used(walk: Walkthrough) -> list[int]:
    boards = (board for each in moments(walk) for board in _RANKS.findall(drawn(each.panel)))
    tapped = (rank for tap in walk.taps for rank in _TAPPED_RANK.findall(tap.event))
    return [int(rank) for rank in (*(rank for board in boards for rank in board[1:]), *tapped)]
