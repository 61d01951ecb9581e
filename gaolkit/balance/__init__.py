"""Many games between bots, and what they say about the rules."""

from gaolkit.balance.censuses import Census, census
from gaolkit.balance.comparison import Comparison, compare_forces, compare_rules
from gaolkit.balance.ranking import Ranking, rank_forces
from gaolkit.balance.simulation import Result, simulate
from gaolkit.bots.intervals import Estimate

__all__ = [
    "Census",
    "Comparison",
    "Estimate",
    "Ranking",
    "Result",
    "census",
    "compare_forces",
    "compare_rules",
    "rank_forces",
    "simulate",
]
