"""The steps of the procedure and their notation. A unit is its number in the stack, from 1.

`[4]` rolls for points. `#1x`, `#2r` and `#3d` select for elimination, retreat and disruption, and
`announce` ends the selection. Then come `#2refuse` or `#2accept`, `#2lost`, the retreat `#2>ne`,
and for baggage `#4+ne` or `#4stay`.
"""

from typing import TypeAlias

from gaolkit.kit.rules import Notation, Roll, written_as
from gaolkit.nomad.engine.ground import WAYS
from gaolkit.nomad.engine.prices import Result

_LETTERS = {Result.ELIMINATE: "x", Result.RETREAT: "r", Result.DISRUPT: "d"}


@written_as("#{unit}{result}", result=_LETTERS)
class Select:
    unit: int
    result: Result


@written_as("announce")
class Announce:
    """Ends the selection."""


@written_as("#{unit}{refuses}", refuses={True: "refuse", False: "accept"})
class Answer:
    """The owner's answer for a unit that may refuse its retreat."""

    unit: int
    refuses: bool


@written_as("#{unit}lost")
class Lose:
    unit: int


@written_as("#{unit}>{way}", way={way: way for way in WAYS})
class Retreat:
    unit: int
    way: str


@written_as("#{unit}{way}", way={None: "stay"} | {way: f"+{way}" for way in WAYS})
class Carry:
    """Baggage goes after a carrier, or with no `way` it stays."""

    unit: int
    way: str | None


Action: TypeAlias = Select | Announce | Answer | Lose | Retreat | Carry
Step: TypeAlias = Action | Roll
NOTATION = Notation[Step](
    Action,
    "a step, such as #1x, #2r, #3d, announce, #2refuse, #2accept, #2lost, #2>ne, #4+ne, "
    "#4stay or [4]",
)
