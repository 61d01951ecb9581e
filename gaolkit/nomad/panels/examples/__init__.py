"""Each rule's example and its what-ifs, and two more boards for the chapters."""

from typing import Any

from gaolkit.kit.play import Table
from gaolkit.kit.teaching import examples
from gaolkit.nomad.panels.examples import amendments, casualties, retreats
from gaolkit.nomad.panels.examples.scenes import board
from gaolkit.nomad.panels.samples import ARCHERS, CHIEFTAIN, LANCERS, RIDERS

__all__ = ["cornered", "marsh_edge"]

EXAMPLES = examples(casualties.EXAMPLES, retreats.EXAMPLES, amendments.EXAMPLES)


def marsh_edge() -> Table[Any]:
    """What the variant is for: too few points to kill the stack, and enough to drive it back."""
    shore = {"w": "enemy", "nw": "hill", "sw": "enemy", "e": "devils-marsh", "se": "devils-marsh"}
    return board([LANCERS, RIDERS], 9, around=shore)


def cornered(**attack: Any) -> Table[Any]:
    """A stack with one narrow way out, which gives the planner something to think about."""
    around = dict.fromkeys(("nw", "w", "sw"), "enemy")
    around |= {"ne": "mountain barred", "e": "devils-marsh friends=2", "se": "friends=3"}
    stack = [LANCERS, CHIEFTAIN, RIDERS, ARCHERS]
    return board(stack, around=around, limit=3, advised=True, **attack)
