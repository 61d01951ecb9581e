"""The findings' games that are too slow for a build. `benchmarks/findings.py` plays them."""

import json
from pathlib import Path

from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.bots.tally import Tally

__all__ = ["RESULTS", "score"]

RECORD = Path(__file__).with_name("findings.json")
RESULTS: dict[str, str] = json.loads(RECORD.read_bytes())
"""A trial's games as "W", "D" or "L" for its player, who has the first seat in even ones."""


def score(results: str) -> Estimate:
    """The player's score in such games, with its 95% interval."""
    return score_of(Tally(*map(results.count, "WDL")))
