"""For a game's place in the simulator, and for bot games of its own that back up its numbers."""

from gaolkit.bots.contests import SEATS
from gaolkit.bots.contrasts import ONCE, Contrast, allowance, head_to_head, judged
from gaolkit.bots.intervals import Estimate, score_of
from gaolkit.bots.seats import seated_winner
from gaolkit.bots.simulation import Batch, Batches, Measure, Measures, Simulation
from gaolkit.bots.tally import Tally

__all__ = [
    "ONCE",
    "SEATS",
    "Batch",
    "Batches",
    "Contrast",
    "Estimate",
    "Measure",
    "Measures",
    "Simulation",
    "Tally",
    "allowance",
    "head_to_head",
    "judged",
    "score_of",
    "seated_winner",
]
