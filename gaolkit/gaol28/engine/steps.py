"""The choices that a player can make, with their notation. Dice are a `Roll`."""

from typing import TypeAlias

from gaolkit.kit.rules import Notation, Roll, Square, Word, written_as
from gaolkit.kit.warbands import Activate as Activate
from gaolkit.kit.warbands import Deploy as Deploy
from gaolkit.kit.warbands import Move as Move


@written_as("@{square}")
class Return:
    square: Square


@written_as("x{square}{claim}", claim={False: "", True: "+"})
class Attack:
    """`claim` takes a Hunter's or Skirmisher's stance bonus. A Brawler's needs no claim."""

    square: Square
    claim: bool = False


@written_as("take{face}")
class TakeRoll:
    """Pick one of two wander rolls."""

    face: int


class Call(Word):
    OFF = "off"
    STOP = "stop"
    PASS = "pass"
    BID = "bid"
    DECLINE = "decline"


OFF, STOP, PASS, BID, DECLINE = Call

Action: TypeAlias = Deploy | Activate | Move | Return | Attack | TakeRoll | Call
Step: TypeAlias = Action | Roll
NOTATION = Notation[Step](Action, "a Gaol28 step, such as #3, e4, xe5 or [4,2]")
